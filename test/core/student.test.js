import assert from 'node:assert/strict';
import { test } from 'node:test';
import { exerciseOf } from '../../src/judge/homework/trace-exercise/exercise.ts';
import { workOf } from '../../src/judge/homework/work.ts';
import { formatMaze, generateMaze, MazeError, solveMaze, solveSteps } from '../../src/entries/core.ts';
import { possibleQuestions } from '../../src/judge/quiz/questions.ts';
import { startSolve } from '../../src/core/solve.ts';
import { record } from '../../src/core/trace/recorder.ts';
import { attributesOf } from '../../src/element/session/attributes.ts';
import { build, solve } from '../../src/element/session/player.ts';
import { sessionWith } from '../support/session.js';

const TASK = { rows: '5', cols: '5', seed: '28', quiz: '5' };
const NAMES = ['Ada Lovelace', 'José Núñez', '王小明'];
/** A stored format: these may never change. */
const GOLDEN = [
  [{ rows: '5', cols: '5', seed: '28', quiz: '5' }, ['95923775', '74275837', '99802726']],
  [{ rows: '5', cols: '5', exercise: 'trace' }, ['78738021', '58058549', '64966606']],
  [
    { rows: '8', cols: '8', seed: 'week 3', solver: 'astar', loops: '0.2', traps: '0.1', quiz: '' },
    ['63489584', '41417377', '50808485'],
  ],
  [
    { rows: '6', cols: '6', seed: '7', solver: 'bfs', generator: 'prim', exercise: 'walk' },
    ['34545152', '32598489', '24696763'],
  ],
  [{ rows: '60', cols: '60', seed: '7', quiz: '5' }, ['34545152', '32598489', '12075814']],
];

const textOf = (maze) => formatMaze(maze, 'json');
const momentsIn = (maze, search) => possibleQuestions(record(startSolve(maze, search)), false).length;
const propertiesOf = (attributes) =>
  Object.fromEntries(
    Object.entries(attributes).map(([name, value]) => [name.replace(/-(.)/g, (_, next) => next.toUpperCase()), value]),
  );
function shownBy(attributes) {
  const driver = sessionWith(propertiesOf(attributes));
  driver.session.prepare();
  driver.finishWork();
  return driver;
}

test('students’ mazes are those of version 1', () => {
  for (const [task, seeds] of GOLDEN)
    assert.deepEqual(
      NAMES.map((name) => workOf(task, name).seed),
      seeds,
    );
});

test('a name gives one maze however it is typed', () => {
  const spellings = [
    ['José Núñez', '  JOSÉ   núñez', 'José Núñez'.normalize('NFD'), 'Núñez, José', 'Ｊosé\u00a0Núñez\u200b'],
    ['Strauß', 'STRAUSS'],
    ['İpek Işık', 'ipek işik', 'IPEK IŞIK'],
    ['O’Neil', "o'neil"],
    ['Οδυσσέας Π', 'ΟΔΥΣΣΈΑΣ Π'],
  ];
  const seeds = spellings.map((names) => new Set(names.map((name) => workOf(TASK, name).seed)));
  assert.deepEqual(
    seeds.map(({ size }) => size),
    [1, 1, 1, 1, 1],
  );
  assert.equal(new Set(seeds.flatMap((each) => [...each])).size, 5);
});

test('a class’s mazes are matched, and few are shared', () => {
  for (const solver of ['dfs', 'bfs', 'astar']) {
    const works = Array.from({ length: 30 }, (_, index) => workOf({ ...TASK, solver }, `Student ${index}`));
    const lengths = works.map(({ maze, search }) => {
      const steps = [...solveSteps(maze, search)];
      const tries = steps.filter(({ type }) => type === 'SOLVE_TRY').length;
      assert.ok(tries > solveMaze(maze, search).path.length, 'it leaves the path');
      assert.ok(momentsIn(maze, search) >= 5);
      return steps.length;
    });
    assert.ok(Math.max(...lengths) <= 1.11 * Math.min(...lengths), `${solver}: ${lengths}`);
    assert.ok(new Set(works.map(({ maze }) => formatMaze(maze, 'ascii'))).size >= 28);
  }
});

test('a trace by hand asks each student as many questions', () => {
  for (const solver of ['dfs', 'bfs', 'astar']) {
    const task = { rows: '5', cols: '5', exercise: 'trace', solver };
    const counts = Array.from({ length: 15 }, (_, index) => exerciseOf(workOf(task, `S${index}`)).questions.length);
    assert.equal(new Set(counts).size, 1, `${solver}: ${counts}`);
  }
});

test('the element shows the maze of workOf, and its attributes give it again', () => {
  const tasks = [
    ...GOLDEN.slice(0, 4).map(([task]) => task),
    { ...TASK, randomize: '', run: '3', order: 'wens', start: '2,2', 'build-from': 'random' },
    { ...TASK, solver: 'dijkstra', traps: '0.3', 'trap-cost': '4', mark: 'pop', 'goal-test': 'push', levels: '2' },
    { ...TASK, rows: '1', cols: '1' },
    { ...TASK, generator: 'scatter', 'wall-count': '14' },
    { quiz: '2', text: 'S.#\n..T' },
  ];
  for (const task of tasks) {
    const work = workOf(task, 'Ada');
    const { state } = shownBy({ ...task, student: 'Ada' });
    assert.equal(textOf(state.shown.maze), textOf(work.maze), JSON.stringify(task));
    assert.deepEqual(
      [...solveSteps(work.maze, work.search)],
      [...solveSteps(state.shown.maze, state.plan.searches[0])],
    );
    assert.equal(textOf(shownBy(attributesOf(state)).state.shown.maze), textOf(work.maze));
  }
});

test('Build Maze and Solve Maze leave a student’s maze as it is', () => {
  const driver = shownBy({ rows: 5, cols: 5, randomize: true, student: 'Ada' });
  const before = textOf(driver.state.shown.maze);
  assert.equal(textOf(driver.do(build, solve, solve).state.shown.maze), before);
});

test('a seed with no student keeps its maze, and a quiz with neither gets all its questions', () => {
  const plain = textOf(generateMaze({ rows: 5, cols: 5, seed: 28 }));
  assert.deepEqual([textOf(workOf(TASK, '').maze), textOf(shownBy(TASK).state.shown.maze)], [plain, plain]);
  for (let first = 0; first < 30; first++) {
    const driver = shownBy({ ...TASK, seed: first }).do({ seed: undefined }, build);
    assert.ok(momentsIn(driver.state.shown.maze, {}) >= 5, driver.state.source.seed);
  }
});

test('a search whose work explodes still gets a maze', () => {
  assert.match(workOf({ ...TASK, rows: '12', cols: '12', loops: '1', solver: 'all-paths' }, 'Ada').seed, /^\d{8}$/);
});

test('a bad task is refused', () => {
  const faults = [
    { rows: 'x' },
    { solver: 'no' },
    { generator: 'no' },
    { quiz: '101' },
    { src: 'a.txt' },
    { goal: '9,9' },
  ];
  for (const fault of faults) assert.throws(() => workOf({ ...TASK, ...fault }, 'Ada'), MazeError);
  assert.throws(() => workOf({ seed: '1' }, 'Ada'), /neither a quiz/);
  assert.throws(() => workOf({ quiz: '5' }, ''), /neither a seed/);
  assert.throws(() => workOf(TASK, 'a'.repeat(201)), /up to 200/);
});
