// Students' programs in headless Chromium, from disk.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { runnerHead } from '../test/support/runner.js';
import { launch, pageOf } from '../test/support/site.js';
import { detail, median, ms, table } from './measure.js';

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

// The same walk over the maze's tiles, so that each look at a neighbour is a recorded read.
const GRID_DFS = {
  python: `seen = [[False] * len(row) for row in grid]
stack = [(start[0], start[1])]
while stack:
    row, col = stack.pop()
    for r, c in [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)]:
        if 0 <= r < len(grid) and 0 <= c < len(grid[0]) and grid[r][c] != "#" and not seen[r][c]:
            seen[r][c] = True
            stack.append((r, c))`,
  javascript: `const seen = grid.map((row) => Array(row.length).fill(false));
const stack = [[start[0], start[1]]];
while (stack.length > 0) {
  const [row, col] = stack.pop();
  for (const [r, c] of [[row - 1, col], [row + 1, col], [row, col - 1], [row, col + 1]]) {
    if ((grid[r]?.[c] ?? '#') === '#' || seen[r][c]) continue;
    seen[r][c] = true;
    stack.push([r, c]);
  }
}`,
};

// A typical answer to "the fewest moves". Each bug is one edit.
const BFS = {
  python: `from collections import deque
def solve(grid, start, goal):
    queue = deque([(start[0], start[1], 0)])
    seen = {(start[0], start[1])}
    while queue:
        row, col, moves = queue.popleft()
        if (row, col) == goal:
            return moves
        for r, c in [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)]:
            if 0 <= r < len(grid) and 0 <= c < len(grid[0]) and grid[r][c] != "#" and (r, c) not in seen:
                seen.add((r, c))
                queue.append((r, c, moves + 1))
    return -1`,
  javascript: `function solve(grid, start, goal) {
  const queue = [[start[0], start[1], 0]];
  const seen = new Set([start[0] + ',' + start[1]]);
  while (queue.length > 0) {
    const [row, col, moves] = queue.shift();
    if (row === goal[0] && col === goal[1]) return moves;
    for (const [r, c] of [[row - 1, col], [row + 1, col], [row, col - 1], [row, col + 1]]) {
      if ((grid[r]?.[c] ?? '#') === '#' || seen.has(r + ',' + c)) continue;
      seen.add(r + ',' + c);
      queue.push([r, c, moves + 1]);
    }
  }
  return -1;
}`,
};

const VERSIONS = [
  ['correct', 3000, (source) => source],
  ['stack for queue', 3000, (source) => source.replace(/popleft|shift/, 'pop')],
  ['never north', 3000, (source) => source.replace('row - 1', 'row + 1')],
  ['no marking', 10_000, (source) => source.replace('seen.add', '')],
  ['endless loop', 10_000, (source) => source.replace('queue.popleft()', 'queue[0]').replace('.shift()', '[0]')],
];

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

/** What a whole test costs once the language is loaded: every maze, shrinking, and the run on the smallest failure. */
async function timeTest(language, program) {
  const assignment = { solver: 'bfs', programCall: 'solve(grid, start, goal)', programAnswer: 'moves' };
  const settings = { ...assignment, panels: 'controls program', programLanguage: language, program };
  const element = document.body.appendChild(Object.assign(document.createElement('maze-animator'), settings));
  await element.updateComplete;
  const times = [];
  let result;
  for (let run = 0; run < 3; run++) {
    const start = performance.now();
    result = await element.testProgram();
    times.push(performance.now() - start);
  }
  element.remove();
  return { times, score: result.score, outOf: result.outOf };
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

const inBothLanguages = async (measure) => [await measure('python'), await measure('javascript')];

try {
  const row = table('work', 'Python', 'JavaScript', 'target');
  const runs = await inBothLanguages((language) => page.evaluate(timeButton, language, DFS[language]));
  row('first Run', ...runs.map(([first]) => ms(first)), '');
  row('later Run', ...runs.map(([, ...later]) => ms(median(later))), 1000);

  for (const [name, target, edit] of VERSIONS) {
    const tests = await inBothLanguages(async (language) => {
      const { times, score, outOf } = await page.evaluate(timeTest, language, edit(BFS[language]));
      if ((score === outOf) !== (name === 'correct')) throw new Error(`${language}, ${name}: ${score} of ${outOf}`);
      detail(language, name, `scores ${score} of ${outOf}`);
      return ms(median(times));
    });
    row(`test: ${name}`, ...tests, target);
  }

  for (const [name, sources] of Object.entries({ passages: DFS, grid: GRID_DFS })) {
    const largest = await inBothLanguages(async (language) => {
      const time = async (size, isTraced) =>
        ms(median(await page.evaluate(timeRunner, language, sources[language], { size, isTraced })));
      let figures;
      for (const size of [25, 50, 100]) {
        figures = `${await time(size, true)} (${await time(size, false)})`;
        detail(language, name, `${size}×${size}`, `traced (untraced) ${figures} ms`);
      }
      return figures;
    });
    row(`DFS by \`${name}\``, ...largest, '');
  }
} finally {
  await browser.close();
  rmSync(folder, { recursive: true });
}
