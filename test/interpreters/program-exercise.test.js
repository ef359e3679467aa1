import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { test } from 'node:test';
import { generateMaze } from '../../src/core/build.ts';
import { review } from '../../src/judge/checks/check-run.ts';
import { withDiagonals } from '../../src/core/diagonals/grid.ts';
import { writeJson } from '../../src/core/formats/json.ts';
import { answersOf, runsIn } from '../../src/judge/homework/program-exercise/answers.ts';
import { runTests } from '../../src/judge/homework/program-exercise/run-tests.ts';
import { markProgram } from '../../src/judge/homework/program-exercise/marking.ts';
import { testMazes } from '../../src/judge/homework/program-exercise/test-mazes.ts';
import { listingsOf } from '../../src/core/listings/index.ts';
import { mazeTextFor } from '../../src/judge/program/own-maze.ts';
import { taskFor } from '../../src/judge/program/task-for.ts';
import { PROGRAM_LIMITS } from '../../src/judge/program/task.ts';
import { inferSearch } from '../../src/judge/program/infer-search.ts';
import { solvers } from '../../src/core/solvers/index.ts';
import { readPrograms, recordOf } from '../support/programs.js';
import { results } from '../../src/lang/en/results.ts';

const REAL_MOMENTS = PROGRAM_LIMITS.moments;
/** So that an endless program soon ends. */
const FEW_MOMENTS = 30_000;
PROGRAM_LIMITS.moments = FEW_MOMENTS;

const programs = Object.fromEntries(readPrograms().map((program) => [program.name, program]));
const workOn = (seed, solver = 'dfs', shape = 'square') => ({
  kind: 'program',
  seed,
  maze: { shape },
  search: { solver },
});
const script = (source) => ({ source, language: 'javascript' });
const digestOf = (text) => createHash('sha256').update(text).digest('hex').slice(0, 16);

function finish(job) {
  for (let next = job.next(); ; next = job.next()) if (next.done) return next.value;
}

function listing(solver, language = 'javascript', options = {}) {
  const algorithm = solvers.get(solver);
  const { code } = listingsOf(algorithm.vary?.(options) ?? algorithm)[language];
  const call = `${/^(def|function) search\(/m.test(code) ? 'search' : 'solve'}(start)`;
  return { language, source: `${code}\n${language === 'python' ? 'print' : 'console.log'}(${call})\n` };
}

async function answersBy({ source, language, args }, work) {
  const runs = await runTests(work, {
    async run({ maze }) {
      const task = taskFor(
        maze,
        { source, language, args, mazeText: mazeTextFor(source, maze, undefined) },
        work.search,
      );
      return { task, record: await recordOf(task) };
    },
    finish: async (job) => finish(job),
  });
  return answersOf(runs);
}

/** Such as "3 Revisit", for each maze that it fails. */
async function mistakesOf(program, work = workOn('7')) {
  const { mistakes, score, outOf, isFinished } = markProgram(work, await answersBy(program, work));
  assert.deepEqual([score + mistakes.length, outOf, isFinished], [5, 5, true]);
  for (const { kind } of mistakes) assert.ok(results[`slipP${kind.slice(1)}`], kind);
  return mistakes.map(({ question, kind }) => `${question} ${kind.replace('program', '')}`);
}

const everywhere = (kind) => [1, 2, 3, 4, 5].map((maze) => `${maze} ${kind}`);

function factsOf(maze) {
  const depths = new Map([[maze.start, 0]]);
  for (const [cell, depth] of depths)
    for (const next of maze.passages(cell)) if (!depths.has(next)) depths.set(next, depth + 1);
  const ways = [...depths.keys()].map((cell) => maze.passages(cell).length);
  const loops = ways.reduce((sum, count) => sum + count) / 2 - ways.length + 1;
  return { moves: depths.get(maze.goals[0]), loops, forks: ways.some((count) => count > 2) };
}

test('each maze is what its name says', () => {
  for (let seed = 0; seed < 60; seed++) {
    const facts = testMazes(String(seed), seed % 2 === 1).map(({ maze }) => factsOf(maze));
    const [plain, loops, noPath, near, corridor] = facts;
    assert.ok(plain.moves >= 16 && plain.loops === 0);
    assert.ok(loops.moves >= 16 && loops.loops === 4);
    assert.ok(noPath.moves === undefined && noPath.loops > 0);
    assert.equal(near.moves, seed % 2);
    assert.ok(corridor.moves >= 40 && !corridor.forks);
  }
});

for (const name of [
  'read-file.js',
  'stdin-bfs.py',
  'class-frontier-file.py',
  'stdin-head-index.js',
  'csv-levels.py',
  'tried-and-dead-end.py',
]) {
  test(`${name} reads our mazes and gets full marks`, async () => {
    for (const seed of ['1', '2', '3']) assert.deepEqual(await mistakesOf(programs[name], workOn(seed)), [], seed);
  });
}

const CHOICES = {
  mark: ['push', 'pop'],
  goalTest: ['push', 'pop'],
  ties: ['estimate', 'fifo', 'lifo'],
};
const STEERINGS = [{ weight: 2.5 }, { heuristic: 'chebyshev' }];
/** These try every path. With diagonal moves, the exercise's mazes can have more paths than a run's limits allow. */
const EXPONENTIAL = ['all-paths', 'iddfs', 'ida-star'];

/** The defaults, every combination of the options that change a listing's lines, other estimates, and diagonal moves. */
function variationsOf({ options }) {
  const combinations = Object.entries(CHOICES)
    .filter(([name]) => options.includes(name))
    .reduce((all, [name, values]) => all.flatMap((some) => values.map((value) => ({ ...some, [name]: value }))), [{}]);
  return [
    {},
    { diagonals: 'safe' },
    ...(combinations.length > 1 ? combinations : []),
    ...(options.includes('heuristic') ? STEERINGS : []),
  ];
}

for (const [solver, algorithm] of solvers) {
  for (const language of listingsOf(algorithm).python ? ['javascript', 'python'] : []) {
    test(`each ${language} listing of ${solver} passes its own check, and gets full marks`, async (context) => {
      PROGRAM_LIMITS.moments = REAL_MOMENTS;
      context.after(() => (PROGRAM_LIMITS.moments = FEW_MOMENTS));
      const faults = [];
      for (const [seed, options] of variationsOf(algorithm).entries()) {
        const search = { solver, ...options };
        const program = listing(solver, language, options);
        const maze = withDiagonals(generateMaze({ rows: 4, cols: 4, loops: 0.2, traps: 0.2, seed }), search);
        const record = await recordOf(taskFor(maze, program, search));
        const { steps, isSure } = finish(inferSearch(record, maze, undefined, program.source));
        const { findings, remark } = finish(review(maze, steps, search));
        const work = { ...workOn(solver + seed), search, maze: { shape: 'square', diagonals: maze.diagonals } };
        const mistakes = options.diagonals && EXPONENTIAL.includes(solver) ? [] : await mistakesOf(program, work);
        const found = [...findings.map(({ message }) => message), ...mistakes];
        if (!isSure || remark || found.length > 0) faults.push(JSON.stringify({ options, isSure, remark, found }));
      }
      assert.deepEqual(faults, []);
    });
  }
}

for (const shape of ['hex', 'triangle', 'circle']) {
  test(`on ${shape}, each maze is what its name says`, () => {
    for (let seed = 0; seed < 20; seed++) {
      const mazes = testMazes(String(seed), false, { shape }).map(({ maze }) => maze);
      const [plain, loops, noPath, near, corridor] = mazes.map(factsOf);
      assert.ok(mazes.every((maze) => maze.shape === shape));
      assert.ok(plain.moves >= 6 && plain.loops === 0);
      assert.ok(loops.moves >= 6 && loops.loops === 4);
      assert.ok(noPath.moves === undefined && noPath.loops > 0);
      assert.equal(near.moves, 0);
      assert.ok(corridor.moves >= 24 && !corridor.forks);
    }
  });

  test(`on ${shape}, the listings get full marks, and a fault costs its maze`, async () => {
    for (let seed = 0; seed < Number(process.env.SEEDS ?? 1); seed++)
      for (const solver of ['dfs', 'dfs-call-first', 'dfs-iterative', 'dfs-stack', 'bfs', 'astar'])
        assert.deepEqual(await mistakesOf(listing(solver), workOn(solver + seed, solver, shape)), [], solver + seed);
    const work = workOn('7', 'dfs', shape);
    const alwaysSolved = script(listing('dfs').source.replace('log(solve(start))', 'log(solve(start) || true)'));
    assert.deepEqual(await mistakesOf(alwaysSolved, work), ['3 WrongResult']);
    assert.deepEqual(await mistakesOf(programs['read-file.js'], work), everywhere('Error'));
  });
}

test('with diagonals, the listings get full marks, and the loops have a corner to cut', async () => {
  for (const diagonals of ['safe', 'any']) {
    const { maze } = testMazes('7', false, { shape: 'square', diagonals })[1];
    assert.equal(maze.passages(maze.cellAt(5, 5)).length, 8);
    for (const solver of ['dfs', 'dfs-call-first', 'bfs'])
      assert.deepEqual(await mistakesOf(listing(solver), { ...workOn('7', solver), maze }), [], solver);
  }
});

test('a faulty program loses the mazes that show its fault', async () => {
  const changed = ({ source }, from, to) => (assert.ok(source.includes(from)), script(source.replace(from, to)));
  const dfs = listing('dfs');
  assert.ok((await mistakesOf(changed(programs['read-file.js'], '[-1, 0], ', ''))).includes('5 MissedMove'));
  const alwaysSolved = changed(programs['read-file.js'], "'no path'", "'solved'");
  assert.deepEqual(await mistakesOf(alwaysSolved), ['3 WrongResult']);
  const testsNeighbours = changed(
    changed(dfs, 'if (goals.has(cell)) return true;', ''),
    'if (solve(next))',
    'if (goals.has(next) || solve(next))',
  );
  assert.deepEqual(await mistakesOf(testsNeighbours), ['4 WrongResult']);
  const onlyAvoidsParent = script(`function solve(cell, parent) {
    if (goals.has(cell)) return true;
    for (const next of passages(cell)) if (next !== parent && solve(next, cell)) return true;
    return false;
  }
  console.log(solve(start, null));`);
  assert.deepEqual(
    (await mistakesOf(onlyAvoidsParent)).filter((mistake) => mistake !== '2 Revisit'),
    ['3 Revisit'],
  );
  assert.ok((await answersBy(onlyAvoidsParent, workOn('7'))).length < 1200);
});

test('a program that searches nothing, or a maze of its own, earns nothing', async () => {
  assert.deepEqual(await mistakesOf(script('console.log("found")')), everywhere('NoSearch'));
  for (const result of ['true', 'false', '[start]']) {
    const idle = script(`function solve(cell) { goals.has(cell); return ${result}; }\nconsole.log(solve(start));`);
    assert.equal((await mistakesOf(idle)).length, 5);
  }
  assert.deepEqual(await mistakesOf(script('solve(')), everywhere('Error'));
  assert.deepEqual(await mistakesOf(programs['bfs-objects.js']), everywhere('OwnMaze'));
});

test('the mazes and the meaning of the answers stay as released', async () => {
  const mazes = [false, true].flatMap((readsText) => testMazes('28', readsText).map(({ maze }) => writeJson(maze)));
  assert.equal(digestOf(mazes.join('')), '3c602f6630255ff4');
  const shaped = ['hex', 'triangle', 'circle'].flatMap((shape) => testMazes('28', false, { shape }));
  assert.equal(digestOf(shaped.map(({ maze }) => writeJson(maze)).join('')), '0759db4ce77e65dd');
  const rest = [1, 10, 0, 2, 10, 0, 0, 6, 12, 10, 1, 0, 10, 4];
  const answers = [0, 0, 6, 12, 2, 1, 4, 3, 0, 8, 2, 1, 2, 5, 7, 12, 60, 9, 3, 16, 2, 64, 10, 2, ...rest];
  const runs = runsIn(workOn('28'), answers);
  const tried = (cell, from) => ({ type: 'SOLVE_TRY', cell, from });
  assert.deepEqual(runs[0].steps, [
    ...[tried(12, null), tried(13, 12), tried(24, 13), { type: 'BACKTRACK', cell: 24 }, tried(12, 13), tried(1, 12)],
    { type: 'SOLVE_OUTSIDE', from: 1, row: -1, col: 1 },
    ...[{ type: 'SOLVE_RETURN', cell: 1 }, tried(60, 12), { type: 'SOLVE_PATH', cells: [12, 13, 60] }],
    { type: 'SOLVE_END', claim: 'not-found' },
  ]);
  assert.deepEqual(
    runs.map(({ ambiguity }) => ambiguity),
    [undefined, 'ownMaze', 'unsure', undefined, undefined],
  );
  assert.deepEqual(answersOf(runs), answers);
  assert.equal(markProgram(workOn('28'), answers).score, 1);
  assert.deepEqual(markProgram(workOn('28'), []), { score: 0, outOf: 5, isFinished: false, mistakes: [] });
  for (const wrong of [answers.slice(0, -1), [...answers, 0], [2], [0, 0, 4], [0, 0, 6, 121], [0, 0, 9, 1e9]])
    assert.throws(() => markProgram(workOn('28'), wrong), { name: 'MazeError' });
});
