// What the element and the teacher's page must agree on: which questions are asked, and what the answers earn.
import type { Marking } from '../homework/attempt.js';
import { randomStream } from '../../core/maze/random.js';
import { Playhead } from '../../core/trace/playhead.js';
import type { Trace } from '../../core/trace/trace.js';
import type { Standing } from './answers.js';
import { mistakeIn } from './mistakes.js';
import { chooseQuestions, momentsOf, type Question } from './questions.js';

export const questionsOn = (trace: Trace, isShuffled: boolean, count: number, seed: string): Question[] =>
  chooseQuestions(momentsOf(trace, isShuffled), count, randomStream(seed, 'quiz'));

/** Each point lost is one slip: the first thing that went wrong at its question. */
export function markingOf(trace: Trace, questions: readonly Question[], { tries, done, score }: Standing): Marking {
  const playhead = new Playhead(trace);
  const slips = tries
    .filter(({ isFirst, isCorrect }) => isFirst && !isCorrect)
    .map(({ question, number, guess }) => {
      playhead.seek(question.step);
      return { kind: `Quiz${guess ? mistakeIn(guess, question, playhead)!.kind : 'Shown'}`, question: number };
    });
  return { score, outOf: questions.length, isFinished: done === questions.length, slips };
}
