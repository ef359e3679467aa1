import { featureErrorMessage } from '../../../lang/en/feature-errors.js';
import { MazeError } from '../../../core/errors.js';
import type { Marker, Marking } from '../attempt.js';
import { type Exercise, exerciseOf } from './exercise.js';
import { type MistakeKind, mistakeOf } from './mistakes.js';
import { cellAnswer, MAX_COST, type Question } from './question.js';

export interface Answered {
  question: Question;
  given: number;
  /** Undefined if it was right. */
  mistake: MistakeKind | undefined;
}

export interface Progress {
  /** Undefined once all are answered. */
  open: Question | undefined;
  /** How many of the search's steps may be shown. */
  cursor: number;
  last: Answered | undefined;
  marking: Marking;
}

/** Whether a student could give this answer, right or wrong. */
export function isPossible({ grid, rules }: Exercise, { kind }: Question, given: number): boolean {
  const highest = kind === 'cost' ? MAX_COST * rules.unit : cellAnswer(grid.cellCount - 1);
  return Number.isInteger(given) && given >= 0 && given <= highest;
}

/** Each question takes one answer. After a wrong one the search goes on as it should, so a slip costs one point. */
export function progressOf(exercise: Exercise, answers: readonly number[]): Progress {
  const { questions } = exercise;
  const answered = answers.map((given, index): Answered => {
    const question = questions.at(index);
    if (!question || !isPossible(exercise, question, given))
      throw new MazeError('bad-option', featureErrorMessage('answerNotOfExercise', { answer: index + 1 }));
    return { question, given, mistake: mistakeOf(exercise, question, given) };
  });
  const slips = answered.flatMap(({ mistake }, index) =>
    mistake ? [{ kind: `Trace${mistake}`, question: index + 1 }] : [],
  );
  const open = questions.at(answers.length);
  return {
    open,
    cursor: open?.cursor ?? exercise.length,
    last: answered.at(-1),
    marking: { score: answers.length - slips.length, outOf: questions.length, isFinished: !open, slips },
  };
}

export const markTrace: Marker = (work, answers) => progressOf(exerciseOf(work), answers).marking;
