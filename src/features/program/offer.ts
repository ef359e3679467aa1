import { oneOf, type Reader } from '../../core/options.js';
import type { Offer } from '../../element/session/behaviour.js';
import { optional, type Traits, type ValuesOf } from '../../element/settings/setting.js';

const carried: Traits = { decides: ['look'], link: 'changed' };
const text = (keeps?: unknown[]) => optional(String as Reader<string>, { ...carried, keeps });

const settings = {
  /** The source in the `program` panel. It outranks a child `<pre slot="program">`, and never runs by itself. @default the solver's listing */
  program: text(['']),
  /** `python` or `javascript`. @default guessed from the source */
  programLanguage: optional(oneOf('python', 'javascript'), carried),
  /** The program's command line. */
  programArgs: text(),
  /** The program's standard input. @default the maze's text */
  programInput: text(),
  /** What a program printed. It is played in place of the solver. */
  trace: text(),
};

declare module '../../element/settings/values.js' {
  interface Values extends ValuesOf<typeof settings> {}
}

export const offer: Offer = {
  name: 'program',
  settings,
  panel: { name: 'program', role: 'desk' },
  needs: ['solvers', 'reader'],
  isWanted: ({ values, runRequest }) => Boolean(values.trace ?? runRequest) || values.exercise === 'program',
};
