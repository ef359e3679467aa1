// Each reason that the quiz gives for a wrong answer about calls, against a plain account of the search.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { generateMaze } from '../../src/entries/core.ts';
import { mistakeIn } from '../../src/judge/quiz/mistakes.ts';
import { asksReturn, possibleQuestions } from '../../src/judge/quiz/questions.ts';
import { startSolve } from '../../src/core/solve.ts';
import { Playhead } from '../../src/core/trace/playhead.ts';
import { record } from '../../src/core/trace/recorder.ts';
import { translator } from '../../src/element/text/translator.ts';
import { feedbackText } from '../../src/features/quiz/text.ts';
import { accountOfSearch, SOLVERS } from '../support/accounts/solvers.js';
import { nameOf, WORDS } from '../support/accounts/witness.js';
import { allCells } from '../support/reference.js';
import { FEATURES } from '../support/session.js';
import { SHAPED } from '../support/shapes.js';
import { quizStrings as strings } from '../../src/lang/en/quiz.ts';

const t = translator(Object.values(FEATURES));

/** `stack` holds the cells of the calls still running, and `frameFor` the highest of them that leads to a cell. */
const REASONS = {
  wrongValue: (x) => x.guess === x.stack.at(-2) && x.value && !x.w.isGoal(x.top),
  wrongValueAtGoal: (x) => x.guess === x.stack.at(-2) && !x.value && x.w.isGoal(x.top),
  wrongSelf: (x) => x.isReturn && x.guess === x.top,
  wrongStart: (x) => x.guess === x.w.maze.start && (!x.isReturn || x.guess !== x.stack.at(-2)),
  wrongSkipped: (x) => x.isReturn && x.stack.slice(0, -2).includes(x.guess),
  wrongNotWaiting: (x) => x.isReturn && !x.stack.includes(x.guess),
  wrongFar: (x) => x.w.apart(x.top, x.guess) > 1,
  wrongWall: (x) => x.w.apart(x.top, x.guess) === 1 && !x.w.moves(x.top).includes(x.guess),
  wrongVisited: (x) => x.marked.has(x.guess),
  wrongUnreachable: (x) => x.frameFor(x.guess) < 0,
  wrongDeeper: (x) => !x.marked.has(x.guess) && x.frameFor(x.guess) >= 0 && x.frameFor(x.guess) < x.frameFor(x.next),
  wrongOrder: ({ w, stack, frameFor, guess, next, text }) => {
    const [mine, right] = [guess, next].map((cell) => w.wayTo(stack[frameFor(next)], cell));
    const order = w.waysAt(stack[frameFor(next)]);
    return order.indexOf(mine) > order.indexOf(right) && text.endsWith(`${WORDS[right]} before ${WORDS[mine]}.`);
  },
};

const patternOf = (key) => new RegExp(`^${strings[key].replace(/[.?]/g, '\\$&').replace(/\{\w+\}/g, '.+')}$`);
const PATTERNS = Object.keys(REASONS).map((key) => [key, patternOf(key)]);

/** The reason given for every wrong answer to every question, with what was true just then. */
function* mistakesOn(maze, search) {
  const w = accountOfSearch(SOLVERS[search.solver], maze, search);
  const playhead = new Playhead(record(startSolve(maze, search)));
  for (const question of possibleQuestions(playhead.trace, false)) {
    playhead.seek(question.step);
    const { stack: frames, marked } = w.moments[question.step - 1];
    const stack = frames.map(({ cell }) => cell);
    const frameFor = (cell) => stack.findLastIndex((frame) => w.moves(frame).includes(cell));
    const next = w.moments.slice(question.step).find(({ type }) => type === 'SOLVE_TRY')?.cell;
    const isReturn = asksReturn(question);
    for (const cell of allCells(maze)) {
      for (const value of isReturn ? [true, false] : [undefined]) {
        const mistake = mistakeIn({ cell, value }, question, playhead);
        if (!mistake) continue;
        const text = feedbackText(t, { playhead }, { question, guess: { cell, value }, mistake });
        yield { w, stack, top: stack.at(-1), marked, frameFor, next, isReturn, guess: cell, value, text };
      }
    }
  }
}

test('every reason given for a mistake about calls is true, names the cell guessed, and comes up', () => {
  const used = new Set();
  for (const solver of ['dfs', 'dfs-call-first', 'dfs-iterative']) {
    const cases = [
      ...['NSEW', 'WENS', 'ESWN', 'SNWE'].map((order) => ({ rows: 6, cols: 6, order })),
      ...(solver === 'dfs' ? SHAPED.map(({ outline }) => ({ ...outline, loops: 0.1 })) : []),
    ];
    for (const [seed, { order, ...size }] of cases.entries()) {
      const maze = generateMaze({ seed, loops: seed / 10, buildFrom: 'random', ...size });
      for (const facts of mistakesOn(maze, { solver, order })) {
        const [key] = PATTERNS.find(([, pattern]) => pattern.test(facts.text)) ?? [];
        assert.ok(REASONS[key]?.(facts), `${solver} ${seed}: ${facts.text}`);
        assert.equal(facts.text.includes(nameOf(maze, facts.guess)), strings[key].includes('{guess}'));
        used.add(key);
      }
    }
  }
  assert.deepEqual([...used].sort(), Object.keys(REASONS).sort());
});

test('D* Lite’s lost ties are put down to the cost', () => {
  const maze = generateMaze({ rows: 7, cols: 7, seed: 3, loops: 0.5, traps: 0.2 });
  const { moments } = accountOfSearch(SOLVERS['dstar-lite'], maze, {});
  const playhead = new Playhead(record(startSolve(maze, { solver: 'dstar-lite' })));
  let ties = 0;
  for (const question of possibleQuestions(playhead.trace, false)) {
    playhead.seek(question.step);
    const [right, ...others] = moments[question.step - 1].queue;
    for (const { cell, rank, cost } of others) {
      const mistake = mistakeIn({ cell }, question, playhead);
      const text = feedbackText(t, { playhead }, { question, guess: { cell }, mistake });
      assert.match(text, patternOf(rank === right.rank ? 'wrongTieByCost' : 'wrongRank'));
      assert.ok(rank > right.rank || cost >= right.cost);
      if (rank === right.rank) ties++;
    }
  }
  assert.ok(ties > 0);
});
