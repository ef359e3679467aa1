// What the quiz asks of a frontier, and each reason it gives for a wrong answer, against a plain account of the search.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { generateMaze, registerSolver } from '../../src/entries/core.ts';
import { mistakeIn } from '../../src/judge/quiz/mistakes.ts';
import { possibleQuestions } from '../../src/judge/quiz/questions.ts';
import { startSolve } from '../../src/core/solve.ts';
import { Playhead } from '../../src/core/trace/playhead.ts';
import { record } from '../../src/core/trace/recorder.ts';
import { translator } from '../../src/element/text/translator.ts';
import { feedbackText, questionText } from '../../src/features/quiz/text.ts';
import { SOLVERS, VARIANTS } from '../support/accounts/families/frontier.js';
import { OWN_SOLVERS } from '../support/accounts/registered.js';
import { accountOfSearch } from '../support/accounts/solvers.js';
import { allCells } from '../support/reference.js';
import { FEATURES } from '../support/session.js';

const t = translator(Object.values(FEATURES));

const isTie = ({ mine, right }) => mine?.rank !== undefined && mine.rank === right.rank;
const isLater = ({ mine, right }) => mine.joined > right.joined;

/** `mine` is the foremost entry of the cell guessed, `right` the one that leaves, and `m` the moment at which it does. */
const REASONS = [
  [/is not in the queue/, ({ m, hasJoined }) => !hasJoined && !m.isOnStack],
  [/is not on the stack/, ({ m, hasJoined }) => !hasJoined && m.isOnStack],
  [/already removed from the queue/, ({ m, mine, hasJoined }) => hasJoined && !mine && !m.isOnStack],
  [/already popped from the stack/, ({ m, mine, hasJoined }) => hasJoined && !mine && m.isOnStack],
  [/its entry is stale/, ({ mine }) => mine.isStale],
  [/added before it. A queue is first in/, (x) => !x.m.isOnStack && !x.m.isRanked && isLater(x)],
  [/pushed after it. A stack is last in/, (x) => x.m.isOnStack && !isLater(x)],
  [/has a lower value/, ({ mine, right }) => mine.rank - right.rank > 1e-6],
  [/In a tie, the older entry wins/, (x) => isTie(x) && x.m.ties === 'fifo' && isLater(x)],
  [/In a tie, the newer entry wins/, (x) => isTie(x) && x.m.ties === 'lifo' && !isLater(x)],
  [
    /lower estimate wins, then the older/,
    (x) =>
      isTie(x) && x.m.ties === 'estimate' && (x.mine.estimate - x.right.estimate || x.mine.joined - x.right.joined) > 0,
  ],
];

/** Calls `check` with the feedback on every wrong answer to every question, and with what was true just then. */
function eachMistake(maze, settings, account, check) {
  const { moments } = accountOfSearch(account, maze, settings);
  const playhead = new Playhead(record(startSolve(maze, settings)));
  const questions = possibleQuestions(playhead.trace, false);
  const choicesAt = (step) => new Set(moments[step - 1].queue.filter((e) => !e.isStale).map((e) => e.cell)).size;
  assert.deepEqual(
    questions.map(({ step, answer }) => [step, answer.cell]),
    moments.flatMap(({ type, cell }, step) => (type === 'SOLVE_TRY' && choicesAt(step) > 1 ? [[step, cell]] : [])),
  );
  for (const question of questions) {
    const { step } = question;
    const [m, { queue }] = [moments[step], moments[step - 1]];
    playhead.seek(step);
    assert.match(questionText(t, { playhead }, question), m.isOnStack ? /stack/ : /queue/);
    for (const cell of allCells(maze).filter((other) => other !== m.cell)) {
      const mistake = mistakeIn({ cell }, question, playhead);
      const text = feedbackText(t, { playhead }, { question, guess: { cell }, mistake });
      const [mine, right] = [cell, m.cell].map((each) => queue.find((entry) => entry.cell === each));
      const hasJoined = moments.slice(0, step).some((earlier) => earlier.cell === cell);
      check(text, { m, queue, mine, right, hasJoined });
    }
  }
}

const maze = generateMaze({ rows: 6, cols: 6, seed: 3, loops: 0.8, traps: 0.15, goal: '4,5' });

test('under every option, a question offers a choice, and the reason given for a mistake is true', () => {
  const used = new Set();
  for (const [solver, variants] of Object.entries(VARIANTS)) {
    for (const variant of variants) {
      eachMistake(maze, { solver, ...variant }, SOLVERS[solver], (text, facts) => {
        const reason = REASONS.find(([words]) => words.test(text));
        assert.ok(reason?.[1](facts), `${solver} ${JSON.stringify(variant)}: ${text}`);
        used.add(reason);
      });
    }
  }
  assert.deepEqual(
    REASONS.filter((reason) => !used.has(reason)),
    [],
  );
});

test('a registered solver that takes from the middle is not said to be first in, first out', () => {
  const { run, options, account } = OWN_SOLVERS['from-the-middle'];
  registerSolver('from-the-middle', run, options);
  const said = [];
  eachMistake(maze, { solver: 'from-the-middle' }, account, (text, { queue, mine, right }) => {
    if (mine && queue.indexOf(mine) < queue.indexOf(right)) said.push(text);
  });
  assert.ok(said.length > 0);
  for (const text of said) assert.match(text, /in its own order/);
});

test('ranks that differ only by rounding are not said to be higher and lower', () => {
  const corridor = generateMaze({ rows: 1, cols: 5, start: '0,2', goal: '0,4' });
  const heuristic = (cell) => (cell === 1 ? 0.1 + 0.2 : 0.3);
  const said = [];
  eachMistake(corridor, { solver: 'greedy', heuristic }, SOLVERS.greedy, (text, { mine }) => mine && said.push(text));
  assert.match(said[0], /^\(0, 1\) seems to tie at priority 0.3, but a rounding error/);
});

test('the quiz does not state an order that a registered solver ignores', () => {
  registerSolver('contrary', (grid, { moves }) =>
    OWN_SOLVERS['own-dfs'].run(grid, { moves: (cell) => moves(cell).toReversed() }),
  );
  const playhead = new Playhead(record(startSolve(maze, { solver: 'contrary' })));
  const question = possibleQuestions(playhead.trace, false).find(({ kind }) => kind === 'fork');
  playhead.seek(question.step);
  assert.match(
    questionText(t, { playhead }, question),
    /^The search is at \(\d, \d\)\. Which cell does it visit next\?$/,
  );
  const said = maze.passages(playhead.head).map((cell) => {
    const mistake = mistakeIn({ cell }, question, playhead);
    return feedbackText(t, { playhead }, { question, guess: { cell }, mistake });
  });
  assert.match(said.join(), /visits another cell first/);
  assert.doesNotMatch(said.join(), /comes after/);
});
