// The words for a test's results. The student's panel and the teacher's results page both use them.
import type { Grid } from '../../core/maze/grid.js';
import { testingMessage as message } from '../../lang/en/testing.js';
import type { Message } from '../../lang/message.js';
import { capitalized } from '../../lang/phrase.js';
import type { Data } from '../program/outcome.js';
import type { Failure, MistakeKind } from './report.js';
import type { GroupName } from './test-plan.js';

const MAX_ANSWER_LENGTH = 80;

const MISTAKE_KEYS = {
  'no-answer': 'mistakeNoAnswer',
  'same-answer': 'mistakeSameAnswer',
  'missed-path': 'mistakeMissedPath',
  'false-path': 'mistakeFalsePath',
  'wrong-length': 'mistakeWrongLength',
  'not-shortest': 'mistakeNotShortest',
  'broken-path': 'mistakeBrokenPath',
  'no-length': 'mistakeNoLength',
  error: 'mistakeError',
  'too-much-work': 'mistakeTooMuchWork',
} as const satisfies Record<MistakeKind, string>;

/** What the sentence needs. A result code may not hold the program's answer. */
export type FailureFacts = Pick<Failure, 'kind' | 'best'> &
  Partial<Pick<Failure, 'got' | 'length' | 'neverStops'>> & { test: { maze: Grid } };

export const groupTitle = (name: GroupName): Message => message(`group${capitalized(name)}`);

/** A few words, such as "Misses a path". */
export const mistakeTitle = (kind: MistakeKind): Message => message(MISTAKE_KEYS[kind]);

/** A program's value on one short line. It is empty if the program gave nothing. */
export function answerText(got: Data | undefined): string {
  const text = typeof got === 'string' ? got.trim() : got === null || got === undefined ? '' : JSON.stringify(got);
  return text.length > MAX_ANSWER_LENGTH ? `${text.slice(0, MAX_ANSWER_LENGTH)}…` : text;
}

const movesOf = (count: number) => (count === 1 ? message('failureOneMove') : message('failureMoves', { count }));

/** Diagonal moves make costs irrational. */
const rounded = (cost: number) => Number(cost.toFixed(2));

function truthOf({ kind, best }: FailureFacts): Message {
  if (!best) return message('truthNoPath');
  const moves = movesOf(best.moves);
  if (kind !== 'wrong-length' && kind !== 'not-shortest') return message('truthPath', { moves });
  if (best.cost === undefined) return message('truthShortest', { moves });
  return message('truthCheapest', { cost: rounded(best.cost) });
}

function claimOf({ kind, best, length, ...failure }: FailureFacts): Message {
  const got = answerText(failure.got ?? length);
  switch (kind) {
    case 'no-answer':
      return got ? message('claimUnreadable', { got }) : message('claimNoAnswer');
    case 'same-answer':
      return message('claimSameAnswer');
    case 'missed-path':
      return message('claimNone');
    case 'false-path':
      return message('claimOne');
    case 'wrong-length':
      return got ? message('claimNumber', { got }) : message('claimWrongNumber');
    case 'not-shortest':
      if (length === undefined) return message('claimWorse');
      if (best?.cost === undefined) return message('claimLonger', { moves: movesOf(length) });
      return message('claimDearer', { cost: rounded(length) });
    case 'broken-path':
      return message('claimBrokenPath');
    case 'no-length':
      return message('claimNoLength');
    case 'error':
      return message('claimError');
    case 'too-much-work':
      return message(failure.neverStops ? 'claimNeverStops' : 'claimTooMuchWork');
  }
}

/** "On this 2×3 maze there is a path of 3 moves, and your program says there is none." */
export function failureMessage(failure: FailureFacts, reader: 'student' | 'teacher' = 'student'): Message {
  const { rows, cols, isRectangle } = failure.test.maze;
  const program = message(reader === 'student' ? 'failureYourProgram' : 'failureTheProgram');
  const parts = { truth: truthOf(failure), program, claim: claimOf(failure) };
  return isRectangle ? message('failureOnSized', { rows, cols, ...parts }) : message('failureOn', parts);
}
