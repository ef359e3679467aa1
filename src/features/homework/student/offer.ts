import type { Offer } from '../../../element/session/behaviour.js';
import { readText } from '../../../element/settings/readers.js';
import { optional, type ValuesOf } from '../../../element/settings/setting.js';

const settings = {
  /** A name. With `seed` it fixes a maze that is as hard as each classmate's. `ask` prompts for it. */
  student: optional(readText, { decides: ['source'], link: 'changed', keeps: [0] }),
};

declare module '../../../element/settings/values.js' {
  interface Values extends ValuesOf<typeof settings> {}
}

export const offer: Offer = {
  name: 'student',
  settings,
  isWanted: ({ values }) => Boolean(values.student || (values.quiz && !values.seed)),
};
