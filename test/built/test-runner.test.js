// Untraced runs in a browser.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { outcomeOf } from '../support/record-of.js';
import { runIn, runnerHead } from '../support/runner.js';
import { pageOf, useSite } from '../support/site.js';
import { CHANCE, ENDLESS } from '../support/untraced-programs.js';

const site = useSite();
const open = () => site.open(pageOf('', runnerHead()));

/** The outcomes of these sources, all in one runner. */
const outcomesIn = (page, language, sources) =>
  page.evaluate(
    async (language, sources) => {
      const runner = await window.openTestRunner(language);
      const outcomes = await Promise.all(sources.map((source) => runner.run(window.taskOf(language, source), 300_000)));
      runner.close();
      return outcomes;
    },
    language,
    sources,
  );

/** Recursion through a built-in uses the browser's own stack. No test maze has a path this long. */
const DEEP = {
  python: 'def f(n): return not n or any(f(m) for m in [n - 1])\nprint(f(250))',
  javascript: 'const f = (n) => !n || [n - 1].some((m) => f(m)); console.log(f(250))',
};

for (const language of ['python', 'javascript']) {
  test(`${language}: a browser gives the outcomes that Node gives`, async () => {
    const page = await open();
    const sources = [CHANCE[language], DEEP[language], CHANCE[language]];
    const expected = await Promise.all(sources.map((source) => outcomeOf({ language, source }, 300_000)));
    assert.deepEqual(await outcomesIn(page, language, sources), expected);
    assert.equal(expected[1].ending.kind, 'finished');
    assert.equal((await runIn(page, language, CHANCE[language])).output, expected[0].output);
  });

  test(`${language}: endless programs meet the limit before the clock`, async () => {
    const outcomes = await outcomesIn(await open(), language, ENDLESS[language]);
    outcomes.forEach(({ ending }, index) => assert.equal(ending.kind, 'too-long', ENDLESS[language][index]));
  });

  test(`${language}: Stop ends the running task and those that wait`, async () => {
    const page = await open();
    const stuck = { python: 'import re\nre.match("(a*)*b", "a" * 99)', javascript: '/(a*)*b/.test("a".repeat(99))' };
    const kinds = await page.evaluate(
      async (language, stuck) => {
        const stop = new AbortController();
        const runner = await window.openTestRunner(language, { signal: stop.signal });
        const runs = ['1', stuck, '1'].map((source) => runner.run(window.taskOf(language, source), 1000));
        void runs[0].then(() => setTimeout(() => stop.abort(), 100));
        return (await Promise.all(runs)).map(({ ending }) => ending.kind);
      },
      language,
      stuck[language],
    );
    assert.deepEqual(kinds, ['finished', 'stopped', 'stopped']);
    assert.equal((await runIn(page, language, '1')).ending.kind, 'finished');
  });
}

test('JavaScript leaves nothing to the next run or the next program', async () => {
  const page = await open();
  const outputs = async (...sources) => (await outcomesIn(page, 'javascript', sources)).map(({ output }) => output);
  const usual = 'console.log(self.a, [].b, typeof c); self.a = Array.prototype.b = c = 1';
  const lasting = 'console.log([].b); Object.defineProperty(Array.prototype, "b", { value: 1 })';
  assert.deepEqual(await outputs(usual, usual), Array(2).fill('undefined undefined undefined\n'));
  assert.deepEqual(await outputs(lasting, lasting), Array(2).fill('undefined\n'));
  const unusual = 'console.log(Intl.Collator.prototype.d); Intl.Collator.prototype.d = 1';
  for (let round = 0; round < 2; round++) assert.deepEqual(await outputs(unusual), ['undefined\n']);
  assert.equal((await runIn(page, 'javascript', unusual)).output, 'undefined\n');
});
