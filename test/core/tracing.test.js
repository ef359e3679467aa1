// Tracing a search by hand, against a student who works from the textbook.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { exerciseOf } from '../../src/judge/homework/trace-exercise/exercise.ts';
import { markTrace, progressOf, mistakeOf } from '../../src/judge/homework/trace-exercise/marking.ts';
import { TRACEABLE_SOLVERS } from '../../src/judge/homework/trace-exercise/rules.ts';
import { generateMaze, solveSteps } from '../../src/entries/core.ts';
import { translator } from '../../src/element/text/translator.ts';
import { feedbackText, questionText, rulesText, stateText } from '../../src/features/homework/trace-exercise/text.ts';
import { forAll, orders } from '../support/arbitrary.js';
import { RECURSIVE, turnsOf } from '../support/tracing-student.js';
import { homeworkStrings as strings } from '../../src/lang/en/homework.ts';

const t = translator([{ strings }]);
const maybe = (...values) => fc.constantFrom(undefined, ...values);
const answersOf = ({ maze, search }) => Array.from(turnsOf(maze, search), ({ answer }) => answer);

/** Mazes with loops, traps and floors; some with no path, two goals, or the start on the goal. */
const mazes = (size) =>
  fc
    .record({
      rows: fc.integer({ min: 2, max: size }),
      cols: fc.integer({ min: 2, max: size }),
      seed: fc.nat(),
      loops: fc.constantFrom(0, 0.3, 0.6),
      traps: fc.constantFrom(0, 0.3),
      twist: fc.constantFrom('none', 'none', 'none', 'floors', 'cut off', 'two goals', 'on the goal'),
    })
    .map(({ twist, ...options }) => {
      const maze = generateMaze({ ...options, ...(twist === 'floors' && { rows: 2, cols: 2, levels: 2 }) }).copy();
      const [goal] = maze.goals;
      if (twist === 'cut off')
        for (const next of maze.passages(goal)) maze.setPassage(goal, maze.sideToward(goal, next), false);
      if (twist === 'two goals') maze.goals = [goal, maze.cols - 1];
      if (twist === 'on the goal') maze.start = goal;
      return maze.seal();
    });

function works(solver) {
  const isRanked = ['dijkstra', 'astar', 'greedy'].includes(solver);
  const search = fc.record({
    solver: fc.constant(solver),
    order: orders,
    ...(!RECURSIVE.includes(solver) && { mark: maybe('push', 'pop'), goalTest: maybe('push') }),
    ...(isRanked && { ties: maybe('fifo', 'lifo') }),
    ...(isRanked &&
      solver !== 'dijkstra' && {
        heuristic: maybe('euclidean', 'octile', 'chebyshev', 'zero'),
        weight: maybe(0, 1.5, 5),
      }),
  });
  return fc.record({ maze: mazes(['dfs-unmark', 'all-paths'].includes(solver) ? 3 : 5), search });
}

const kindsMet = new Set();

for (const solver of TRACEABLE_SOLVERS) {
  test(`${solver}: the textbook scores full marks, and one slip costs one point`, () =>
    forAll(
      fc.tuple(works(solver), fc.nat()),
      ([work, chance]) => {
        const answers = answersOf(work);
        const outOf = answers.length;
        assert.deepEqual(markTrace(work, answers), { score: outOf, outOf, isFinished: true, mistakes: [] });
        const at = chance % outOf;
        const { score, mistakes } = markTrace(work, answers.with(at, answers[at] === 1 ? 0 : 1));
        assert.deepEqual([score, mistakes.map(({ question }) => question)], [outOf - 1, [at + 1]]);
      },
      80,
    ));

  test(`${solver}: every wrong answer gets its true reason, and no step is shown early`, () =>
    forAll(
      works(solver),
      (work) => {
        const exercise = exerciseOf(work);
        const steps = [...solveSteps(work.maze, work.search)];
        const questions = exercise.questions.values();
        assert.doesNotMatch(rulesText(t, exercise).join(), /[{}]|trace|undefined/);
        for (const { kind, answer, why } of turnsOf(work.maze, work.search)) {
          const question = questions.next().value;
          assert.equal(question.kind, kind);
          if (kind !== 'cost' && answer > 1) {
            const next = steps.slice(question.cursor).find(({ type }) => type !== 'SOLVE_REFUSE');
            assert.equal(next.cell, answer - 2);
          }
          const said = new Set();
          for (let given = 0; given < work.maze.cellCount + 2; given++) {
            if (given === answer || question.alsoRight.includes(given)) continue;
            const mistake = mistakeOf(exercise, question, given);
            assert.equal(mistake, why(given));
            kindsMet.add(`slipTrace${mistake}`);
            if (said.has(mistake)) continue;
            said.add(mistake);
            assert.doesNotMatch(feedbackText(t, exercise, { question, given, mistake }), /[{}]|trace|undefined| {2}/);
          }
        }
      },
      30,
    ));
}

test('those tests met every kind of slip', () =>
  assert.deepEqual(
    [...kindsMet].sort(),
    Object.keys(strings)
      .filter((key) => key.startsWith('slipTrace'))
      .sort(),
  ));

test('a listener can trace a shuffled depth-first search from the words alone', () =>
  forAll(mazes(5), (maze) => {
    const exercise = exerciseOf({ maze, search: { solver: 'dfs', randomize: true } });
    const answers = exercise.questions.map((question) => {
      if (questionText(t, exercise, question).includes('the goal')) return 1;
      const state = stateText(t, exercise, question);
      const order = /order here is (.*)\./.exec(state)[1].split(', ');
      const side = order.find((side) => new RegExp(`${side} to [^;.]*\\)[;.]`).test(state));
      return side ? maze.neighbor(question.cell, side[0].toUpperCase()) + 2 : 0;
    });
    assert.deepEqual(progressOf(exercise, answers).marking.mistakes, []);
  }));

test('a corridor is one click, at either end', () => {
  const work = { maze: generateMaze({ rows: 1, cols: 9, seed: 1 }), search: { solver: 'dfs' } };
  for (const cell of [1, 8])
    assert.deepEqual(markTrace(work, [cell + 2, 1]), { score: 2, outOf: 2, isFinished: true, mistakes: [] });
});

test('stored answers keep their meaning', () => {
  const maze = generateMaze({ rows: 3, cols: 4, seed: 28, loops: 0.3, traps: 0.3 });
  const golden = {
    dfs: '3 11 12 4 1',
    'dfs-iterative': '3 11 12 4 1',
    'dfs-call-first': '3 11 12 4 1',
    'dfs-unmark': '3 11 12 4 1',
    'all-paths': '3 11 12 4 1 0 10 0 0 8 4 1 12 10 0 0 0 6 12 4 1 0 0 0 0',
    bfs: '3 0 11 8 6 0 11 12 10 0 8 4 0 6 0 12 0 10 0 1',
    'dfs-stack': '3 0 11 8 6 0 6 12 0 12 4 0 4 1',
    greedy: '3 0 11 8 6 0 11 12 10 0 12 0 8 4 0 10 0 4 5 9 13 1',
    dijkstra: '3 10 0 11 12 8 12 6 12 0 11 12 22 10 13 0 8 4 13 0 6 0 10 0 4 23 12 0 33 1',
    astar: '3 10 0 11 12 8 12 6 12 0 11 12 22 10 13 0 8 4 13 0 10 0 4 23 6 0 12 0 33 1',
  };
  for (const [solver, text] of Object.entries(golden)) {
    const { isFinished, mistakes } = markTrace({ maze, search: { solver } }, text.split(' ').map(Number));
    assert.deepEqual([solver, isFinished, mistakes], [solver, true, []]);
  }
});

test('what cannot be traced, or cannot have been answered, is refused with the way out', () => {
  const maze = generateMaze({ rows: 4, cols: 4, seed: 1 });
  const fractional = maze.copy();
  fractional.setCost(1, 2.1);
  const sized = (size, more) => generateMaze({ rows: size, cols: size, seed: 1, ...more });
  for (const [search, message, other = maze] of [
    [{ solver: 'iddfs' }, /one of dfs, /],
    [{ solver: 'dfs', maxDepth: 3 }, /remove max-depth/],
    [{ solver: 'astar', changes: 2 }, /remove changes/],
    [{ solver: 'astar', heuristic: () => 0 }, /by name/],
    [{ solver: 'astar', weight: 1.1 }, /multiple of 0.25/],
    [{ solver: 'dijkstra' }, /whole number/, fractional],
    [{ solver: 'bfs' }, /2,500 cells/, sized(51)],
    [{ solver: 'bfs' }, /400 questions/, sized(30, { loops: 0.3 })],
    [{ solver: 'all-paths' }, /steps, so use a smaller/, sized(9, { loops: 0.9 })],
  ])
    assert.throws(() => exerciseOf({ maze: other, search }), { code: 'unsupported', message });

  const work = { maze, search: { solver: 'dfs' } };
  for (const answers of [[18], [-1], [0.5], [...answersOf(work), 0]])
    assert.throws(() => markTrace(work, answers), /does not belong/);
});
