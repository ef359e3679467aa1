import { asksReturn } from '../../judge/quiz/questions.js';
import type { Activity, Secret } from '../../element/session/activity.js';
import type { State } from '../../element/session/state.js';
import { offerAnswer } from './commands.js';
import { isUnderWay, quizOf } from './progress.js';

/** A question, until the student moves on, has the clicks. */
export function quizActivity(state: State): Partial<Activity> | undefined {
  const quiz = quizOf(state);
  if (!quiz) return isUnderWay(state) ? { conceals: new Set(['solution']) } : undefined;
  const { questions, done, open, feedback, draft, isFinished } = quiz;
  const hidesCaller = open && asksReturn(open);
  const secrets: Secret[] = open ? ['solution', 'verdict', 'next'] : isFinished ? [] : ['solution'];
  const marks = [
    { kind: 'chosen', cell: open && draft.cell },
    { kind: 'wrong', cell: feedback?.mistake && draft.cell === undefined ? feedback.guess?.cell : undefined },
    { kind: 'chosen', cell: feedback && !feedback.mistake ? feedback.question.answer.cell : undefined },
  ] as const;
  return {
    limit: questions[done]?.step,
    // The step before shows the caller at work.
    floor: hidesCaller ? open.step : undefined,
    conceals: new Set(hidesCaller ? [...secrets, 'callers'] : secrets),
    hand:
      open || feedback ? { name: 'answer', takesArrows: true, choose: ({ cell }) => offerAnswer({ cell }) } : undefined,
    marks: marks.flatMap(({ kind, cell }) => (cell === undefined ? [] : { kind, cell })),
  };
}
