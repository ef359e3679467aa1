// The commands of the quiz, and what it hides and limits while a question is open.
import type { AnswerDetail } from '../../element/events.js';
import { encodeGuess } from '../../judge/quiz/marking.js';
import { type Answer, asksReturn } from '../../judge/quiz/questions.js';
import { addAnswers, attemptOf, handIn, isReplay, retake } from '../homework/attempt.js';
import type { SessionFeature } from '../../element/session/features.js';
import { Command, emit, focusOn } from '../../element/session/commands.js';
import { solve } from '../../element/session/player.js';
import { isQuiz, quizSlice, markingFor, quizOf, isUnderWay } from './state.js';
import type { Activity, Secret } from '../../element/session/activity.js';
import type { State } from '../../element/session/state.js';

/** Moves the focus to the control for the missing half of the answer. */
const askForRest = ({ cell }: Partial<Answer>) => focusOn(cell === undefined ? '.stage' : '[part~=true-button]');

/** Takes a cell, a value or both, and gives the answer once it is complete. */
export const answerPart = (part: Partial<Answer>) =>
  new Command('prepared', (state) => {
    const quiz = quizOf(state);
    if (!quiz?.openQuestion || isReplay(state)) return;
    const half = { ...quiz.draft, ...part };
    const { cell, value } = half;
    if (cell !== undefined && (value === undefined) === (quiz.openQuestion.answer.value === undefined))
      return [addAnswers(encodeGuess({ cell, value })), afterAnswer];
    return [quizSlice.change({ draft: { answers: attemptOf(state).answers, half } }), askForRest(half)];
  });

export const showAnswer = new Command(
  'prepared',
  (state) => quizOf(state)?.openQuestion && !isReplay(state) && [addAnswers(encodeGuess(undefined)), afterAnswer],
);

/** Emits `maze-answer` for the answer just given, and moves the focus to what the student must do next. */
const afterAnswer = new Command('now', (state) => {
  const quiz = quizOf(state);
  if (!quiz?.feedback) return;
  const { question, number, guess, mistake, isCorrect, isFirst } = quiz.feedback;
  const detail: AnswerDetail = {
    number,
    count: quiz.questions.length,
    kind: question.kind,
    step: question.step,
    answer: guess ?? null,
    expected: question.answer,
    correct: isCorrect,
    firstTry: isFirst,
    score: quiz.score,
    seed: state.shown!.source.seed,
  };
  return [
    quizSlice.change({ draft: undefined }),
    emit({ type: 'maze-answer', detail: structuredClone(detail) }),
    quiz.isFinished && handIn(markingFor(state, quiz)),
    mistake ? askForRest(quiz.draft) : focusOn('[part~=continue-button]'),
  ];
});

/** Solve Maze begins a new attempt, if this one has had an answer. */
export const replaceEffect: SessionFeature['replaceEffect'] = (command, usual, state) =>
  command === solve && isQuiz(state) && attemptOf(state).answers.length > 0 && !isReplay(state)
    ? [retake, usual]
    : undefined;

/** Clicks on the maze are answers for as long as a question or its feedback is shown. */
export function quizActivity(state: State): Partial<Activity> | undefined {
  const quiz = quizOf(state);
  if (!quiz) return isUnderWay(state) ? { conceals: new Set(['solution']) } : undefined;
  const { questions, done, openQuestion, feedback, draft, isFinished } = quiz;
  const hidesCaller = openQuestion && asksReturn(openQuestion);
  const secrets: Secret[] = openQuestion ? ['solution', 'verdict', 'next'] : isFinished ? [] : ['solution'];
  const marks = [
    { kind: 'chosen', cell: openQuestion && draft.cell },
    { kind: 'wrong', cell: feedback?.mistake && draft.cell === undefined ? feedback.guess?.cell : undefined },
    { kind: 'chosen', cell: feedback && !feedback.mistake ? feedback.question.answer.cell : undefined },
  ] as const;
  return {
    maxStep: questions[done]?.step,
    // The student cannot step back, because the previous step would reveal the caller.
    minStep: hidesCaller ? openQuestion.step : undefined,
    conceals: new Set(hidesCaller ? [...secrets, 'callers'] : secrets),
    pointerTool:
      openQuestion || feedback
        ? { name: 'answer', takesArrows: true, choose: ({ cell }) => answerPart({ cell }) }
        : undefined,
    marks: marks.flatMap(({ kind, cell }) => (cell === undefined ? [] : { kind, cell })),
  };
}
