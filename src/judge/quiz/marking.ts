// Chooses a quiz's questions, encodes its answers and marks them. The element and the results page both use this file.
// Result codes hold the encoded answers, so the encoding must never change.
import type { Marking } from '../homework/attempt.js';
import { randomStream } from '../../core/maze/random.js';
import { Playhead } from '../../core/trace/playhead.js';
import type { Trace } from '../../core/trace/trace.js';
import { mistakeIn } from './mistakes.js';
import { chooseQuestions, possibleQuestions, type Question, type Answer } from './questions.js';
import { featureErrorMessage } from '../../lang/en/feature-errors.js';
import { MazeError } from '../../core/errors.js';

export const questionsOn = (trace: Trace, isShuffled: boolean, count: number, seed: string): Question[] =>
  chooseQuestions(possibleQuestions(trace, isShuffled), count, randomStream(seed, 'quiz'));

const SHOW_ME = 0;
const VALUES = [undefined, false, true];

/** No guess means that the student asked to be shown. */
export const encodeGuess = (guess: Answer | undefined): number =>
  guess ? 1 + guess.cell * VALUES.length + VALUES.indexOf(guess.value) : SHOW_ME;

function decodeGuess(number: number): Answer | undefined {
  if (number === SHOW_ME) return undefined;
  const [cell, value] = [Math.floor((number - 1) / VALUES.length), VALUES[(number - 1) % VALUES.length]];
  return value === undefined ? { cell } : { cell, value };
}

export interface Try {
  question: Question;
  /** The question's number, counted from 1. */
  number: number;
  /** Undefined if the student asked to be shown the answer. */
  guess: Answer | undefined;
  isCorrect: boolean;
  isFirst: boolean;
}

export interface Progress {
  tries: Try[];
  /** How many questions are finished. */
  done: number;
  /** Only first tries score. */
  score: number;
}

/** A question is asked until the student answers it correctly, or asks to be shown the answer. */
export function progressAfter(answers: readonly number[], questions: readonly Question[], cellCount: number): Progress {
  const tries: Try[] = [];
  let done = 0;
  for (const answer of answers) {
    const [question, guess] = [questions.at(done), decodeGuess(answer)];
    const isPossible =
      Number.isInteger(answer) &&
      answer >= 0 &&
      (!guess || (guess.cell < cellCount && (guess.value === undefined) === (question?.answer.value === undefined)));
    if (!question || !isPossible) throw new MazeError('bad-option', featureErrorMessage('answersNotOfQuiz'));
    const isCorrect = answer === encodeGuess(question.answer);
    tries.push({ question, number: done + 1, guess, isCorrect, isFirst: tries.at(-1)?.question !== question });
    if (isCorrect || !guess) done++;
  }
  return { tries, done, score: tries.filter(({ isCorrect, isFirst }) => isCorrect && isFirst).length };
}

/** Each lost point has one mistake: the one made on the first try at its question. */
export function markingOf(trace: Trace, questions: readonly Question[], { tries, done, score }: Progress): Marking {
  const playhead = new Playhead(trace);
  const mistakes = tries
    .filter(({ isFirst, isCorrect }) => isFirst && !isCorrect)
    .map(({ question, number, guess }) => {
      playhead.seek(question.step);
      return { kind: `Quiz${guess ? mistakeIn(guess, question, playhead)!.kind : 'Shown'}`, question: number };
    });
  return { score, outOf: questions.length, isFinished: done === questions.length, mistakes };
}
