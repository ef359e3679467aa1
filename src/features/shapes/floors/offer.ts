import { oneOf } from '../../../core/options.js';
import type { Offer } from '../../../element/session/behaviour.js';
import { linked, setting, type ValuesOf } from '../../../element/settings/setting.js';
import type { KeysOf } from '../../../element/text/strings.js';
import { MAX_DRAWN_FLOORS } from '../../../view/floor-views.js';

const settings = {
  /** How floors are drawn: `floors` (side by side) or `stacked`. @default floors */
  view: setting(
    oneOf('floors', 'stacked'),
    'floors',
    linked('look', {
      field: { place: 90, choices: { floors: 'viewFloors', stacked: 'viewStacked' }, needsFloors: true },
    }),
  ),
};

const labels = { view: 'View', viewFloors: 'side by side', viewStacked: 'stacked' };

declare module '../../../element/settings/values.js' {
  interface Values extends ValuesOf<typeof settings> {}
}
declare module '../../../element/text/strings.js' {
  interface StringKeys extends KeysOf<typeof labels> {}
}

export const offer: Offer = {
  name: 'floors',
  settings,
  labels,
  needs: ['zoom'],
  isWanted: ({ values, shown }) =>
    values.view === 'stacked' || Math.max(values.levels, shown?.maze.levels ?? 1) > MAX_DRAWN_FLOORS,
};
