import type { Offer } from '../../../element/session/behaviour.js';
import type { KeysOf } from '../../../element/text/strings.js';
import { MAX_DRAWN_FLOORS } from '../../../view/floor-views.js';

const labels = { view: 'View', viewFloors: 'side by side', viewStacked: 'stacked' };

declare module '../../../element/text/strings.js' {
  interface StringKeys extends KeysOf<typeof labels> {}
}

export const offer: Offer = {
  name: 'floors',
  labels,
  needs: ['zoom'],
  isWanted: ({ values, shown }) =>
    values.view === 'stacked' || Math.max(values.levels, shown?.maze.levels ?? 1) > MAX_DRAWN_FLOORS,
};
