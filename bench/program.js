// Students' programs in headless Chromium, from disk.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { runnerHead } from '../test/support/runner.js';
import { launch, pageOf } from '../test/support/site.js';
import { median, ms, table } from './measure.js';

// Each program walks the whole maze, so that its work is in proportion to the cells.
const DFS = {
  python: `import sys
sys.setrecursionlimit(50000)
seen = set()
def explore(cell):
    seen.add(cell)
    for step in passages(cell):
        if step not in seen:
            explore(step)
explore(start)`,
  javascript: `const seen = new Set([start]);
const stack = [start];
while (stack.length > 0) {
  const cell = stack.pop();
  for (const step of passages(cell)) {
    if (seen.has(step)) continue;
    seen.add(step);
    stack.push(step);
  }
}`,
};

const folder = mkdtempSync(join(tmpdir(), 'maze-bench-'));
const address = pathToFileURL(join(folder, 'page.html'));
const dist = pathToFileURL('dist').href;
writeFileSync(address, pageOf('', `${runnerHead(dist)}<script src="${dist}/maze-animator.js"></script>`));
const browser = await launch();
const page = await browser.newPage();
await page.goto(address.href);

/** What pressing Run costs: loading, running, finding the position and checking. */
async function timeButton(language, program) {
  const settings = { rows: 20, cols: 20, seed: 1, panels: 'controls program', programLanguage: language, program };
  const element = document.body.appendChild(Object.assign(document.createElement('maze-animator'), settings));
  await element.updateComplete;
  const times = [];
  for (let run = 0; run < 6; run++) {
    const start = performance.now();
    await element.runProgram();
    times.push(performance.now() - start);
  }
  element.remove();
  return times;
}

async function timeRunner(language, source, options) {
  const task = window.taskOf(language, source, options);
  const times = [];
  for (let run = 0; run < 3; run++) {
    const start = performance.now();
    const { ending } = await window.runTask(task);
    if (ending.kind !== 'finished') throw new Error(JSON.stringify(ending));
    times.push(performance.now() - start);
  }
  return times;
}

try {
  let row = table('Run, on 20×20', 'language', 'first', 'later (under a second)');
  for (const [language, source] of Object.entries(DFS)) {
    const [first, ...later] = await page.evaluate(timeButton, language, source);
    row(language, ms(first), ms(median(later)));
  }

  row = table('DFS of every cell', 'language', 'maze', 'untraced', 'traced', 'traced, for 1,000 cells');
  for (const [language, source] of Object.entries(DFS)) {
    for (const size of [25, 50, 100]) {
      const time = async (isTraced) => median(await page.evaluate(timeRunner, language, source, { size, isTraced }));
      const [plain, traced] = [await time(false), await time(true)];
      row(language, `${size}×${size}`, ms(plain), ms(traced), ms((1000 * traced) / size ** 2));
    }
  }
} finally {
  await browser.close();
  rmSync(folder, { recursive: true });
}
