// A quiz is marked from its answers alone. The student here is a plain account of the search, which knows no trace.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { codeOf, readCode } from '../../src/judge/homework/result-code.ts';
import { markQuiz } from '../../src/judge/homework/marking.ts';
import { generateMaze, solveSteps } from '../../src/entries/core.ts';
import { encodeGuess, questionsOn } from '../../src/judge/quiz/marking.ts';
import { asksReturn } from '../../src/judge/quiz/questions.ts';
import { startSolve } from '../../src/core/solve.ts';
import { solvers } from '../../src/core/solvers/index.ts';
import { record } from '../../src/core/trace/recorder.ts';
import { gathered } from '../support/accounts/families.js';
import { accountOfSearch, SOLVERS } from '../support/accounts/solvers.js';
import { forAll, loopyMazes, orders, tamed } from '../support/arbitrary.js';
import { neededBy } from '../support/needs.js';
import { quizStrings as strings } from '../../src/lang/en/quiz.ts';

const ACCOUNTS = { ...SOLVERS, ...gathered((family) => family.SOLVERS) };
const VARIANTS = gathered((family) => family.VARIANTS);

const workOn = (options, search, questionCount) => ({
  kind: 'quiz',
  maze: generateMaze(options),
  seed: String(options.seed),
  search,
  questionCount,
});

const questionsOf = ({ maze, search, questionCount, seed }) =>
  questionsOn(record(startSolve(maze, search)), Boolean(search.randomize), questionCount, seed);

/** Of a question, the student sees only when it is asked and what it asks for. */
function answerFrom(moments, question) {
  const ahead = moments.slice(question.step);
  if (!asksReturn(question)) return { cell: ahead.find(({ type }) => type === 'SOLVE_TRY').cell };
  const { cell, from } = moments[question.step - 1];
  const { type } = ahead.find((moment) => moment.cell === cell && ['BACKTRACK', 'SOLVE_RETURN'].includes(moment.type));
  return { cell: from, value: question.answer.value === undefined ? undefined : type === 'SOLVE_RETURN' };
}

for (const [solver, { structure, unmarks, options: taken }] of solvers) {
  if (!structure.hasCalls && !structure.frontier) continue;
  test(`a plain ${solver} scores full marks under every option, and a code gives back the score`, () => {
    const limited = taken.includes('maxDepth') ? [{ maxDepth: 6 }] : [];
    let asked = 0;
    for (const variant of [{}, { randomize: true }, ...limited, ...(VARIANTS[solver] ?? [])]) {
      forAll(
        fc.tuple(loopyMazes, orders, fc.integer({ min: 1, max: 20 })),
        ([options, order, count]) => {
          const search = { solver, order, ...neededBy(solver), ...variant };
          const levels = search.diagonals ? 1 : Math.min(2, options.levels);
          const work = workOn(tamed({ ...options, levels }, { unmarks }), search, count);
          // No account can foresee a shuffle, so there the student reads the bare steps.
          const moments = variant.randomize
            ? [...solveSteps(work.maze, search)]
            : accountOfSearch(ACCOUNTS[solver], work.maze, search).moments;
          const right = questionsOf(work).map((question) => encodeGuess(answerFrom(moments, question)));
          const outOf = right.length;
          assert.deepEqual(markQuiz(work, right), { score: outOf, outOf, isFinished: true, mistakes: [] });

          const answers = right.map((answer, index) => (index % 2 ? encodeGuess(undefined) : answer));
          const code = codeOf({ task: { quiz: String(count), solver }, student: 'Ada', number: 1, answers });
          assert.equal(markQuiz(work, readCode(code).answers).score, Math.ceil(outOf / 2));
          asked += outOf;
        },
        8,
      );
    }
    assert.ok(asked > 10);
  });
}

// Its questions: from (0, 0) to (1, 0); false to (1, 0); on to (0, 1); true to (0, 2).
const KNOWN = workOn({ rows: 2, cols: 3, seed: 3, buildFrom: 'random' }, { solver: 'dfs' }, 10);

test('the numbers in a code keep their meaning, and each point lost is one slip with a name', () => {
  assert.equal(markQuiz(KNOWN, [10, 11, 4, 9]).score, 4);
  const marking = markQuiz(KNOWN, [4, 16, 10, 12, 11, 0, 9]);
  assert.deepEqual(marking, {
    score: 1,
    outOf: 4,
    isFinished: true,
    mistakes: [
      { kind: 'QuizOrder', question: 1 },
      { kind: 'QuizValue', question: 2 },
      { kind: 'QuizShown', question: 3 },
    ],
  });
  for (const { kind } of marking.mistakes) assert.ok(strings[`slip${kind}`], kind);
  assert.deepEqual(markQuiz(KNOWN, [10]), { score: 1, outOf: 4, isFinished: false, mistakes: [] });
});

test('answers that nobody could have given are refused', () => {
  for (const answers of [[19], [11], [10, 10], [-1], [1.5], [0, 0, 0, 0, 0]])
    assert.throws(() => markQuiz(KNOWN, answers), { name: 'MazeError', message: /do not fit/ }, String(answers));
});
