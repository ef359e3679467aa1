import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { runIn } from '../support/runner.js';
import { testSandbox } from '../support/sandbox.js';
import { pageOf, SCRIPT, solveByClick, useSite } from '../support/site.js';

const site = useSite();
const { open, assertRuns, expectComplaints, ENDLESS } = testSandbox(site);

/** So that a test need not wait out a limit. */
const hurryLongTimers = (page) =>
  page.evaluate(() => {
    const { setTimeout } = window;
    window.setTimeout = (action, delay) => setTimeout(action, delay > 10_000 ? 200 : delay);
  });

test('the time limit ends a program that is stuck', async () => {
  const page = await open();
  await hurryLongTimers(page);
  assert.equal((await runIn(page, 'javascript', ENDLESS.javascript)).ending.kind, 'timeout');
});

test('a frame that has died between runs is replaced, and the next program is not blamed', async () => {
  const page = await open();
  await assertRuns(page, 'javascript');
  await page.$eval('iframe', (frame) =>
    new Promise((onload) => Object.assign(frame, { onload, src: 'about:blank' })).then(() => {}),
  );
  await assertRuns(page, 'javascript');
});

test('a program that goes on after its ending does not hold up the next', async () => {
  const page = await open();
  const source = `import re\ntry: print("a" * 300000)\nfinally: re.match("(a*)*b", "a" * 99)`;
  const asModule = (source) => window.runTask(window.taskOf('python', 'import loud', { files: { 'loud.py': source } }));
  assert.equal((await page.evaluate(asModule, source)).ending.kind, 'too-loud');
  await assertRuns(page, 'python');
});

test('Stop works while Python loads, and two runs at once do not mix', async () => {
  const page = await open();
  const { ending } = await page.evaluate(() => {
    const stop = new AbortController();
    const onLoading = (share) => share > 0 && stop.abort();
    return window.runTask(window.taskOf('python', 'print(1)'), { signal: stop.signal, onLoading });
  });
  assert.equal(ending.kind, 'stopped');
  const runs = await Promise.all([1, 2].map((number) => runIn(page, 'javascript', `console.log(${number})`)));
  assert.deepEqual(
    runs.map(({ output }) => output),
    ['1\n', '2\n'],
  );
});

test('a missing file is named, and is looked for again at the next run', async () => {
  for (const file of ['program/javascript.worker.js', 'program/runner.html']) {
    site.routes.set(`/dist/${file}`, (response) => response.writeHead(404).end());
    const page = await open();
    await assert.rejects(runIn(page, 'javascript', ''), {
      message: new RegExp(`${file} could not be loaded from ${site.origin}/dist/${file}`),
    });
    site.routes.delete(`/dist/${file}`);
    await assertRuns(page, 'javascript');
  }
  expectComplaints();
});

test('a page that drops the frame can still run programs', async () => {
  const page = await open();
  await assertRuns(page, 'javascript');
  await page.$eval('iframe', (frame) => frame.remove());
  await assertRuns(page, 'javascript');
});

test('a page without the panel fetches none of it', async () => {
  for (const head of [SCRIPT, '<script type="module" src="/dist/lazy/maze-animator.js"></script>']) {
    const fetched = [];
    const prepare = (page) => page.on('request', (request) => fetched.push(request.url()));
    const page = await site.open(pageOf('<maze-animator seed="7"></maze-animator>', head), { prepare });
    await solveByClick(page);
    assert.ok(fetched.length > 0);
    assert.deepEqual(
      fetched.filter((address) => address.includes('program')),
      [],
    );
  }
});

test('the files keep the licences of what they bundle', () => {
  assert.match(readFileSync('dist/program/python/LICENSES.txt', 'utf8'), /Mozilla Public License/);
  for (const file of ['editor.js', 'javascript.worker.js'])
    assert.match(readFileSync(`dist/program/${file}`, 'utf8'), /^\/\*![^]*?Permission is hereby granted/);
});
