import assert from 'node:assert/strict';
import { test } from 'node:test';
import { runIn, runnerHead } from '../support/runner.js';
import { onMaze, pageOf, partOf, useSite } from '../support/site.js';

// Chrome gives a sandboxed frame a process of its own. Puppeteer turns that off unless this is set.
process.env.PUPPETEER_TEST_EXPERIMENTAL_CHROME_FEATURES = 'true';
// With a small heap, the frame dies before the program has taken gigabytes.
const site = useSite('chrome', ['--js-flags=--max-old-space-size=256']);

const HOGS = {
  javascript: 'const a = []; while (true) a.push(new Array(1e6).fill(0))',
  python: 'a = []\nwhile True: a.append(bytes(10 ** 8))',
};
const HELLO = { javascript: 'console.log(42)', python: 'print(42)' };

for (const [language, source] of Object.entries(HOGS)) {
  test(`a ${language} program that takes all the memory is told so, and the next one runs`, async () => {
    const page = await site.open(pageOf('', runnerHead()));
    assert.equal((await runIn(page, language, source)).ending.kind, 'out-of-memory');
    assert.equal((await runIn(page, language, HELLO[language])).output, '42\n');
  });
}

test('in an exercise it loses that maze, and is tested on the rest', async () => {
  const source = `if (grid[0].join('') === 'S..#T') { ${HOGS.javascript} }
function solve(cell) {
  visited.add(cell);
  if (goals.has(cell)) return true;
  for (const next of passages(cell)) if (!visited.has(next) && solve(next)) return true;
  return false;
}
console.log(solve(start));`;
  const page = await site.open(
    pageOf(`<maze-animator exercise="program" seed="28" program-language="javascript">
      <pre slot="test">S..#T\n.#...</pre>
    </maze-animator>`),
  );
  await onMaze(page, (element, text) => void (element.program = text), source);
  const { score, outOf } = await onMaze(page, (element) => element.testProgram());
  const marks = await page.$$eval(partOf('test-maze'), (rows) => rows.map(({ dataset }) => dataset.mark));
  assert.deepEqual([score, marks], [outOf - 1, ['failed', ...Array(outOf - 1).fill('passed')]]);
  assert.match(await page.$eval(partOf('test-result'), (node) => node.textContent), /ran out of memory/);
});
