import { oneOf, wholeNumber } from '../../core/options.js';
import type { Offer } from '../../element/session/behaviour.js';
import { linked, setting, type ValuesOf } from '../../element/settings/setting.js';

const settings = {
  /** How cells are named to the reader: `row-col`, `x-y`, or `x-y-up` (y grows upward). @default row-col */
  coordinates: setting(
    oneOf('row-col', 'x-y', 'x-y-up'),
    'row-col',
    linked('look', {
      link: 'changed',
      field: { place: 91, choices: { 'row-col': 'rowCol', 'x-y': 'xy', 'x-y-up': 'xyUp' } },
    }),
  ),
  /** The number, 0 or 1, that the reader sees for the first row, column and floor. @default 0 */
  countFrom: setting(
    wholeNumber(0, 1),
    0,
    linked('look', { link: 'changed', field: { place: 92, choices: { 0: 'fromZero', 1: 'fromOne' } } }),
  ),
};

declare module '../../element/settings/values.js' {
  interface Values extends ValuesOf<typeof settings> {}
}

export const offer: Offer = {
  name: 'coordinates',
  settings,
  isWanted: ({ values }) => values.coordinates !== 'row-col' || values.countFrom > 0,
};
