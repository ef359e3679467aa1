import { readDiagonals } from '../../core/runs/search-run.js';
import type { Offer } from '../../element/session/behaviour.js';
import { setting, type ValuesOf } from '../../element/settings/setting.js';

const settings = {
  /** Moves across corners, at √2 times the cell's cost: `none`, `safe` (both cells beside the move are open) or `any`. @default none */
  diagonals: setting(readDiagonals, 'none', { decides: ['search'], link: 6, field: { place: 39 } }),
};

declare module '../../element/settings/values.js' {
  interface Values extends ValuesOf<typeof settings> {}
}

export const offer: Offer = {
  name: 'diagonals',
  settings,
  needs: ['solvers', 'shapes'],
  isWanted: ({ values }) => values.diagonals !== 'none',
};
