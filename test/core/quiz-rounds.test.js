// What the quiz says of the searches that go in rounds.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { generateMaze, solveSteps } from '../../src/entries/core.ts';
import { mistakeIn } from '../../src/judge/quiz/mistakes.ts';
import { possibleQuestions } from '../../src/judge/quiz/questions.ts';
import { startSolve } from '../../src/core/solve.ts';
import { Playhead } from '../../src/core/trace/playhead.ts';
import { record } from '../../src/core/trace/recorder.ts';
import { translator } from '../../src/element/text/translator.ts';
import { feedbackText, questionText } from '../../src/features/quiz/text.ts';
import { FEATURES } from '../support/session.js';

const t = translator(Object.values(FEATURES));
const maze = generateMaze({ rows: 5, cols: 7, seed: 5, loops: 0.4, traps: 0.2 });
const questionsOf = (trace, kind) => possibleQuestions(trace, false).filter((question) => question.kind === kind);

test('a call that is said to be about to return does so at the next step', () => {
  const steps = [...solveSteps(maze, { solver: 'iddfs' })];
  const questions = questionsOf(record(startSolve(maze, { solver: 'iddfs' })), 'dead-end');
  assert.ok(questions.length > 0);
  for (const { step } of questions) assert.equal(steps[step].type, 'BACKTRACK');
});

test('a fork of IDA* is put down to f, and not to the order of directions', () => {
  const playhead = new Playhead(record(startSolve(maze, { solver: 'ida-star' })));
  const f = (cell) => maze.cost(cell) + maze.distance(cell, maze.goals[0]);
  let reasons = 0;
  for (const question of questionsOf(playhead.trace, 'fork')) {
    playhead.seek(question.step);
    assert.match(questionText(t, { playhead }, question), /lowest f/);
    for (const cell of maze.passages(playhead.head)) {
      const mistake = mistakeIn({ cell }, question, playhead);
      if (mistake?.kind !== 'Order') continue;
      assert.match(feedbackText(t, { playhead }, { question, guess: { cell }, mistake }), /lower f/);
      assert.ok(f(question.answer.cell) <= f(cell));
      reasons++;
    }
  }
  assert.ok(reasons > 0);
});
