import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { generateMaze, solveSteps } from '../../src/entries/core.ts';
import { mistakeIn } from '../../src/judge/quiz/mistakes.ts';
import { asksReturn, possibleQuestions } from '../../src/judge/quiz/questions.ts';
import { startSolve } from '../../src/core/solve.ts';
import { solvers } from '../../src/core/solvers/index.ts';
import { Playhead } from '../../src/core/trace/playhead.ts';
import { record } from '../../src/core/trace/recorder.ts';
import { forAll, loopyMazes, tamed } from '../support/arbitrary.js';
import { allCells } from '../support/reference.js';
import { neededBy } from '../support/needs.js';

/** What the steps say happens after a question. */
function truth(steps, question) {
  const ahead = steps.slice(question.step);
  if (!asksReturn(question)) return { cell: ahead.find(({ type }) => type === 'SOLVE_TRY').cell };
  const { cell, from } = steps[question.step - 1];
  const { type } = ahead.find((step) => step.cell === cell && ['BACKTRACK', 'SOLVE_RETURN'].includes(step.type));
  return { cell: from, value: type === 'SOLVE_RETURN' };
}

const SEARCHES = [
  ...[...solvers.keys()].map((solver) => ({ solver, ...neededBy(solver) })),
  ...['dfs', 'bfs', 'astar'].map((solver) => ({ solver, diagonals: 'any' })),
];

for (const search of SEARCHES) {
  const { structure, unmarks } = solvers.get(search.solver);
  if (!structure.hasCalls && !structure.frontier) continue;
  test(`a question on ${Object.values(search).join(', ')} accepts what the trace does next, and nothing else`, () => {
    let asked = 0;
    forAll(
      fc.tuple(loopyMazes, fc.boolean()),
      ([options, randomize]) => {
        const maze = generateMaze(
          tamed({ ...options, levels: search.diagonals ? 1 : Math.min(2, options.levels) }, { unmarks }),
        );
        const steps = [...solveSteps(maze, { ...search, randomize })];
        const playhead = new Playhead(record(startSolve(maze, { ...search, randomize })));
        for (const question of possibleQuestions(playhead.trace, randomize).slice(0, 30)) {
          playhead.seek(question.step);
          const right = truth(steps, question);
          const values = question.answer.value === undefined ? [undefined] : [true, false];
          const guesses = allCells(maze).flatMap((cell) => values.map((value) => ({ cell, value })));
          const accepted = guesses.filter((guess) => !mistakeIn(guess, question, playhead));
          assert.deepEqual(accepted, [{ cell: right.cell, value: values.length > 1 ? right.value : undefined }]);
          asked++;
        }
      },
      30,
    );
    assert.ok(asked > 20);
  });
}

for (const solver of ['dijkstra', 'astar', 'greedy', 'dstar-lite']) {
  test(`the rule given for a lost tie in ${solver} is one that the right answer wins by`, () => {
    const maze = generateMaze({ rows: 7, cols: 7, seed: 3, loops: 0.5, traps: 0.2 });
    const steps = [...solveSteps(maze, { solver })];
    const playhead = new Playhead(record(startSolve(maze, { solver })));
    let ties = 0;
    for (const question of possibleQuestions(playhead.trace, false)) {
      playhead.seek(question.step);
      const joined = (cell) => steps.slice(0, question.step).findLastIndex((step) => step.cell === cell);
      for (const cell of allCells(maze)) {
        const by = { Tie: 'estimate', TieByCost: 'cost' }[mistakeIn({ cell }, question, playhead)?.kind];
        if (!by) continue;
        const [winner, loser] = [joined(question.answer.cell), joined(cell)];
        assert.ok(((steps[winner][by] ?? 0) - (steps[loser][by] ?? 0) || winner - loser) < 0);
        ties++;
      }
    }
    assert.ok(ties > 0);
  });
}
