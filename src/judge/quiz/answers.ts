// A quiz's answers as whole numbers, and where a list of them leaves the student. Result codes hold these numbers.
import { featureErrorMessage } from '../../lang/en/feature-errors.js';
import { MazeError } from '../../core/errors.js';
import type { Answer, Question } from './questions.js';

const SHOW_ME = 0;
const VALUES = [undefined, false, true];

/** No guess means that the student asked to be shown. */
export const numberOf = (guess: Answer | undefined): number =>
  guess ? 1 + guess.cell * VALUES.length + VALUES.indexOf(guess.value) : SHOW_ME;

function guessOf(number: number): Answer | undefined {
  if (number === SHOW_ME) return undefined;
  const [cell, value] = [Math.floor((number - 1) / VALUES.length), VALUES[(number - 1) % VALUES.length]];
  return value === undefined ? { cell } : { cell, value };
}

export interface Try {
  question: Question;
  /** The question's, counted from 1. */
  number: number;
  /** None if the student asked to be shown. */
  guess: Answer | undefined;
  isCorrect: boolean;
  isFirst: boolean;
}

export interface Standing {
  tries: Try[];
  /** How many questions are behind the student. */
  done: number;
  /** Only first tries score. */
  score: number;
}

/** A question is asked until it is answered rightly, or the student asks to be shown. */
export function standingAfter(answers: readonly number[], questions: readonly Question[], cellCount: number): Standing {
  const tries: Try[] = [];
  let done = 0;
  for (const answer of answers) {
    const [question, guess] = [questions.at(done), guessOf(answer)];
    const isPossible =
      Number.isInteger(answer) &&
      answer >= 0 &&
      (!guess || (guess.cell < cellCount && (guess.value === undefined) === (question?.answer.value === undefined)));
    if (!question || !isPossible) throw new MazeError('bad-option', featureErrorMessage('answersNotOfQuiz'));
    const isCorrect = answer === numberOf(question.answer);
    tries.push({ question, number: done + 1, guess, isCorrect, isFirst: tries.at(-1)?.question !== question });
    if (isCorrect || !guess) done++;
  }
  return { tries, done, score: tries.filter(({ isCorrect, isFirst }) => isCorrect && isFirst).length };
}
