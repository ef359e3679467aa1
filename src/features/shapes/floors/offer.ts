import type { Offer } from '../../../element/session/behaviour.js';
import { MAX_DRAWN_FLOORS } from '../../../view/floor-views.js';

export const offer: Offer = {
  name: 'floors',
  isWanted: ({ values, shown }) =>
    values.view === 'stacked' || Math.max(values.levels, shown?.maze.levels ?? 1) > MAX_DRAWN_FLOORS,
};
