import { type Reader } from '../../core/options.js';
import { readShape } from '../../core/runs/build-run.js';
import type { Offer } from '../../element/session/behaviour.js';
import { optional, setting, type ValuesOf } from '../../element/settings/setting.js';

const settings = {
  /** The cells: `square`, `hex`, `triangle`, or `circle`, which has `rows` rings. @default square */
  shape: setting(readShape, 'square', { decides: ['build'], link: 'changed', field: { place: 19 } }),
  /** An outline for the maze: rows of text in which a space or `.` is outside. It settles `rows` and `cols`. */
  mask: optional(String as Reader<string>, { decides: ['build'], link: 'changed', field: { place: 85 } }),
};

declare module '../../element/settings/values.js' {
  interface Values extends ValuesOf<typeof settings> {}
}

export const offer: Offer = {
  name: 'shapes',
  settings,
  isWanted: ({ values, shown }) => values.shape !== 'square' || !!values.mask || shown?.maze.isRectangle === false,
};
