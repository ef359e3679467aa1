import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, test } from 'node:test';
import { generators } from '../../src/core/generators/index.ts';
import { generateMaze, parseMaze } from '../../src/entries/core.ts';
import { listingsOf } from '../../src/core/listings/index.ts';
import { LANGUAGES } from '../../src/core/listings/listing.ts';
import { markedLines } from '../../src/core/listings/marks.ts';
import { startSolve } from '../../src/core/solve.ts';
import { estimatorFor } from '../../src/core/solvers/estimates.ts';
import { solvers } from '../../src/core/solvers/index.ts';
import { Playhead } from '../../src/core/trace/playhead.ts';
import { record } from '../../src/core/trace/recorder.ts';
import { translator } from '../../src/element/text/translator.ts';
import { placeName, tidy } from '../../src/element/text/words.ts';
import { variablesAt } from '../../src/features/code/variables.ts';
import { isInstalled, NOTHING, runListings, tableOf } from '../support/listing-harness.js';
import { allCells } from '../support/reference.js';
import { panelStrings as strings } from '../../src/lang/en/panels.ts';

const t = translator([{ strings }]);

const mazes = [
  { rows: 4, cols: 5, loops: 0.6, traps: 0.3, trapCost: 3 },
  { rows: 4, cols: 4, loops: 0.7, start: '2,1', goal: '0,3; 3,3' },
  { rows: 2, cols: 3, levels: 2, loops: 0.4, traps: 0.2 },
].flatMap((options) => [1, 2].map((seed) => generateMaze({ ...options, seed })));
const startIsGoal = generateMaze({ rows: 1, cols: 1, seed: 1 });
const noPath = parseMaze('######\n#S #G#\n#  ###\n######');

/** So uneven that a search must come back to cells it has tried. */
const erratic = (cell) => (cell * 7) % 11;
const CHOICES = {
  mark: [undefined, 'push', 'pop'],
  goalTest: ['pop', 'push'],
  ties: ['estimate', 'fifo', 'lifo'],
  weight: [1, 0, 2.5],
  heuristic: ['manhattan', 'euclidean', 'octile', 'chebyshev', 'zero', erratic],
};

function combinationsFor({ options }) {
  return Object.entries(CHOICES)
    .filter(([name]) => options.includes(name))
    .reduce((all, [name, values]) => all.flatMap((some) => values.map((value) => ({ ...some, [name]: value }))), [{}]);
}

/** Every combination runs on some maze, and those with the usual estimate on several. */
const searches = [...solvers]
  .filter(([, algorithm]) => listingsOf(algorithm).python)
  .flatMap(([solver, algorithm]) =>
    [{}, { weight: 2 }, ...combinationsFor(algorithm)].flatMap((options, index) => {
      const { heuristic = 'manhattan', weight = 1 } = options;
      const isUsual = heuristic === 'manhattan' && weight === 1;
      const one = mazes[Math.floor(index / 7) % mazes.length];
      const several = index === 0 ? mazes : mazes.filter((_, place) => place % 2 === index % 2);
      return (isUsual ? [...several, startIsGoal, noPath] : [one]).map((maze) => ({
        label: `${solver} ${JSON.stringify(options)}`,
        maze,
        trace: record(startSolve(maze, { solver, ...options })),
        table: tableOf(maze, estimatorFor(maze, heuristic, solver === 'greedy' ? 1 : undefined)),
      }));
    }),
  );

const forDiagonals = generateMaze({ rows: 3, cols: 4, loops: 0.6, traps: 0.2, seed: 2 });
for (const [solver, algorithm] of solvers) {
  if (!listingsOf(algorithm).python || solver === 'wall-follower') continue;
  const trace = record(startSolve(forDiagonals, { solver, diagonals: 'any' }));
  const maze = trace.run.grid;
  const table = tableOf(maze, estimatorFor(maze, 'octile', solver === 'greedy' ? 1 : undefined));
  searches.push({ label: `${solver} with diagonals`, maze, trace, table });
}

/** Puts a statement where a line has just done its work, or is about to leave. */
function withProbe(line, probe, language) {
  const leaving = /\b(return|continue)\b.*$/;
  if (language === 'python') return leaving.test(line) ? line.replace(leaving, `${probe}; $&`) : `${line}; ${probe}`;
  if (line === '}') return `${probe}; }`;
  return leaving.test(line) ? line.replace(leaving, `{ ${probe}; $& }`) : `${line} ${probe};`;
}

/** The panel's own figures, which no listing has a variable for. */
const FIGURES = Object.entries(strings).flatMap(([key, text]) => (key.endsWith('Variable') ? text : []));

/** What the panel shows at each step: the marked line, and the variables with cells as their numbers. */
function panelsOf({ maze, trace }, listing) {
  const cells = new Map(allCells(maze).map((cell) => [placeName(t, maze, cell), cell]));
  const playhead = new Playhead(trace);
  return Array.from({ length: trace.length }, (_, index) => {
    playhead.seek(index + 1);
    const line = markedLines(listing, playhead).current;
    assert.ok(line, `${playhead.type} marks a line`);
    // Before the loop, the panel's `cell` is the listing's `start`.
    const shown = line === listing.lines.FIRST ? [] : variablesAt(t, playhead, listing.code);
    const variables = shown.filter(([name]) => !FIGURES.includes(name));
    return { line, values: new Map(variables.map(([name, value]) => [name, cells.get(value) ?? value])) };
  });
}

/** Each marked line notes its number and the variables that the panel shows there. So must the steps, in order. */
function probed(searchesAlike, listing, language) {
  const panels = searchesAlike.map((search) => panelsOf(search, listing));
  const namesAt = new Map(
    Object.entries(listing.lines).flatMap(([mark, line]) => (mark === 'CALL' ? [] : [[line, []]])),
  );
  for (const { line, values } of panels.flat())
    namesAt.set(line, [...new Set([...namesAt.get(line), ...values.keys()])]);
  const code = listing.code
    .split('\n')
    .map((text, index) => {
      const names = namesAt.get(index + 1);
      return names ? withProbe(text, `note(${[index + 1, ...names]})`, language) : text;
    })
    .join('\n');
  const entry = /\bsearch\(/.test(code) ? 'search' : 'solve';
  return searchesAlike.map(({ label, trace, table }, index) => {
    const notes = panels[index].flatMap(({ line, values }) => [
      line,
      ...namesAt.get(line).map((name) => values.get(name) ?? NOTHING),
    ]);
    return { label, code, entry, table, expected: [...notes, ...(trace.count('SOLVE_PATH') ? trace.result.path : [])] };
  });
}

/** For listings that call on places outside the maze, or pop frames of their own: the visits, on the line marked for them. */
function visiting({ label, trace, table }, { code, lines }, language) {
  const { isIterative } = trace.run.algorithm;
  const next = language === 'python' ? 'nxt' : 'next';
  const names = isIterative ? { [lines.FIRST]: 'start', [lines.SOLVE_TRY]: next } : { [lines.SOLVE_TRY]: 'cell' };
  const noted = code
    .split('\n')
    .map((text, index) => (names[index + 1] ? withProbe(text, `note(${names[index + 1]})`, language) : text));
  const visits = [...trace.visits].map((index) => trace.cell(index));
  const path = (isIterative && trace.result.path) || [];
  return { label, code: noted.join('\n'), entry: 'solve', table, expected: [...visits, ...path] };
}

function runsIn(language) {
  const alike = new Map();
  for (const search of searches) {
    const { code, lines } = listingsOf(search.trace.run.algorithm)[language];
    // Many differ only in a comment, and need compiling only once.
    const bare = code.replace(/ +(#|\/\/) .*/g, '');
    if (!alike.has(bare)) alike.set(bare, { listing: { code: bare, lines }, group: [] });
    alike.get(bare).group.push(search);
  }
  return [...alike.values()].flatMap(({ listing, group }) =>
    listing.lines.OUTSIDE || listing.lines.TOP
      ? group.map((search) => visiting(search, listing, language))
      : probed(group, listing, language),
  );
}

function assertPerfect(maze, walls) {
  const reached = new Set([maze.start]);
  for (let at = 0; at < walls.length; at += 2) {
    const [from, to] = walls.slice(at);
    assert.ok(reached.has(from) && !reached.has(to) && maze.neighbors(from).includes(to));
    reached.add(to);
  }
  assert.equal(reached.size, maze.cellCount);
}

describe('run in their own language', { concurrency: true }, () => {
  for (const language of ['java', 'python', 'javascript']) {
    const skip = !isInstalled(language) && `${language} is not installed`;
    test(
      `the ${language} listings do what the panel shows, and the carver's makes a perfect maze`,
      { skip },
      async () => {
        const { code } = listingsOf(generators.get('dfs'))[language];
        const carvings = mazes.map((maze) => ({ code, entry: 'carve', table: tableOf(maze) }));
        const runs = runsIn(language);
        const notes = await runListings(language, [...runs, ...carvings]);
        runs.forEach(({ label, code, expected }, index) =>
          assert.deepEqual(notes[index].map(tidy), expected, `${label}\n${code}\n${notes[index]}\n${expected}`),
        );
        mazes.forEach((maze, index) => assertPerfect(maze, notes[runs.length + index]));
      },
    );
  }
});

test('pseudocode has a line for every step that the Python has one for', () => {
  for (const { label, trace } of searches) {
    const { pseudocode, python } = listingsOf(trace.run.algorithm);
    assert.deepEqual(Object.keys(pseudocode.lines).sort(), Object.keys(python.lines).sort(), label);
  }
});

const listingsFor = (options) => listingsOf(startSolve(mazes[0], options).algorithm);

test('with no option set, the released listings are as they were', () => {
  const released = JSON.parse(readFileSync(new URL('../fixtures/released-listings.json', import.meta.url), 'utf8'));
  for (const [solver, listings] of Object.entries(released)) {
    for (const [language, listing] of Object.entries(listings)) {
      const { code, lines } = listingsFor({ solver })[language];
      assert.deepEqual({ code, lines }, listing);
    }
  }
});

test('given the same mark and goal test, depth-first and breadth-first search differ in one line', () => {
  for (const options of combinationsFor(solvers.get('bfs')).filter(({ mark }) => mark)) {
    for (const language of LANGUAGES) {
      const [deep, broad] = ['dfs-stack', 'bfs'].map((solver) =>
        listingsFor({ solver, ...options })[language].code.split('\n'),
      );
      assert.equal(deep.length, broad.length);
      assert.equal(deep.filter((line, index) => line !== broad[index]).length, 1);
    }
  }
});

test('a listing names any heuristic but the usual one', () => {
  for (const solver of ['astar', 'greedy', 'ida-star']) {
    for (const language of LANGUAGES) {
      assert.match(listingsFor({ solver, heuristic: 'octile' })[language].code, /octile/);
      assert.match(listingsFor({ solver, heuristic: erratic })[language].code, /custom/);
    }
  }
});
