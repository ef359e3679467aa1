import { EXERCISES } from '../../judge/homework/attempt.js';
import { oneOf } from '../../core/options.js';
import type { Offer } from '../../element/session/behaviour.js';
import { readText } from '../../element/settings/readers.js';
import { optional, type ValuesOf } from '../../element/settings/setting.js';

const settings = {
  /** Work to do by hand: `trace` the search, `walk` the maze, or write a `program`. */
  exercise: optional(oneOf(...EXERCISES), { decides: ['look'], link: 'changed' }),
  /** A result code, or one from `maze-progress`. An unfinished attempt is resumed, and a finished one replayed. */
  attemptCode: optional(readText),
  /** The learner's ID at a host that keeps the record; empty if unknown. The attempt then comes only from `attempt-code`. */
  learner: optional(readText, { keeps: ['', 0], isPrivate: true }),
};

declare module '../../element/settings/values.js' {
  interface Values extends ValuesOf<typeof settings> {}
}

export const offer: Offer = {
  name: 'homework',
  settings,
  isWanted: ({ values }) => Boolean(values.exercise || values.quiz || values.attemptCode),
};
