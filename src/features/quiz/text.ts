import { isStack } from '../../core/search-structure.js';
import { asksReturn, type Question } from '../../judge/quiz/questions.js';
import type { Feedback, Quiz } from './state.js';
import type { StringKey, Translate } from '../../element/text/translator.js';
import { placeName, sideName, tidy, series } from '../../element/text/words.js';

const PROMPTS: Record<Question['kind'], StringKey> = {
  fork: 'askFork',
  'dead-end': 'askReturn',
  'base-case': 'askBaseCase',
  unwind: 'askUnwind',
  queue: 'askQueue',
};

/** The keys to use if the frontier is a stack. */
const OF_A_STACK: Partial<Record<StringKey, StringKey>> = {
  askQueue: 'askStack',
  wrongTried: 'wrongPopped',
  wrongNotQueued: 'wrongNotPushed',
};

/** The keys to use if a registered solver does not follow the order that it was given. */
const IN_OWN_ORDER: Partial<Record<StringKey, StringKey>> = {
  askFork: 'askForkPlain',
  wrongOrder: 'wrongElsewhere',
  wrongDeeper: 'wrongElsewhere',
};

/** The keys to use if the moves from a cell are tried in order of least f. */
const BY_TOTAL: Partial<Record<StringKey, StringKey>> = { askFork: 'askForkByTotal', wrongOrder: 'wrongTotal' };

const keyForSolver = (key: StringKey, { playhead: { trace } }: Quiz): StringKey =>
  (isStack(trace.frontier) && OF_A_STACK[key]) ||
  (trace.findings?.hasOwnOrder && IN_OWN_ORDER[key]) ||
  (trace.run.algorithm.roundsBy === 'f' && BY_TOTAL[key]) ||
  key;

function slotsFor(t: Translate, { playhead }: Quiz) {
  const { grid, trace, head = grid.start } = playhead;
  const cell = placeName(t, grid, head);
  const order = trace.run.order(head).map((side) => sideName(t, side));
  return { cell, call: t('solveCall', { cell }), order: series(t, order) };
}

export function questionText(t: Translate, quiz: Quiz, question: Question): string {
  const isValueless = asksReturn(question) && question.answer.value === undefined;
  return t(isValueless ? 'askReturnWhere' : keyForSolver(PROMPTS[question.kind], quiz), slotsFor(t, quiz));
}

export function feedbackText(t: Translate, quiz: Quiz, { question, guess, mistake, isCorrect }: Feedback): string {
  const { grid } = quiz.playhead;
  const slots = slotsFor(t, quiz);
  if (guess && mistake) {
    const [guessed, earlier] = mistake.sides?.map((side) => sideName(t, side)) ?? ['', ''];
    const key =
      mistake.kind === 'Value' && question.answer.value ? 'wrongValueAtGoal' : (`wrong${mistake.kind}` as const);
    return t(keyForSolver(key, quiz), {
      ...slots,
      guess: placeName(t, grid, guess.cell),
      guessed,
      earlier,
      rank: tidy(mistake.rank ?? 0),
    });
  }
  const { cell, value } = question.answer;
  const key = !asksReturn(question) ? 'answerNext' : value === undefined ? 'answerReturnWhere' : 'answerReturn';
  const answer = t(key, { ...slots, answer: placeName(t, grid, cell), value: t(value ? 'true' : 'false') });
  return isCorrect ? t('right', { answer }) : answer;
}

export const scoreText = (t: Translate, { score, questions }: Quiz): string =>
  t('score', { score, count: questions.length });

/** How to answer a question. */
export const hintText = (t: Translate, { answer }: Question): string =>
  t(answer.value === undefined ? 'answerHint' : 'answerBothHint');

/** Asks for the missing half of an answer, if one half has been given. */
function restText(t: Translate, { draft: { cell, value }, playhead }: Quiz): string | undefined {
  if (cell !== undefined) return t('answerValueNext', { cell: placeName(t, playhead.grid, cell) });
  return value === undefined ? undefined : t('answerCellNext', { value: t(value ? 'true' : 'false') });
}

/** What a screen reader says of the feedback or the question at the cursor, if there is one. */
export function quizText(t: Translate, quiz: Quiz | undefined): string | undefined {
  if (quiz?.feedback) return feedbackText(t, quiz, quiz.feedback);
  if (!quiz?.openQuestion) return undefined;
  const { openQuestion, done, questions } = quiz;
  const number = t('questionNumber', { number: done + 1, count: questions.length });
  return restText(t, quiz) ?? `${number}. ${questionText(t, quiz, openQuestion)} ${hintText(t, openQuestion)}`;
}
