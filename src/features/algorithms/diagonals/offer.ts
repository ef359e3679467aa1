import { MazeError } from '../../../core/errors.js';
import { readDiagonals } from '../../../core/runs/search-run.js';
import type { Offer } from '../../../element/session/behaviour.js';
import { setting, type ValuesOf } from '../../../element/settings/setting.js';

/** It looks like a switch, but there are two rules to choose from. */
const readRule: typeof readDiagonals = (value, name) => {
  if (value === true) throw new MazeError('bad-option', 'diagonals needs a value: safe or any.');
  return readDiagonals(value, name);
};

const settings = {
  /** Moves across corners, at √2 times the cell's cost: `none`, `safe` (both cells beside the move are open) or `any`. @default none */
  diagonals: setting(readRule, 'none', { bare: true, decides: ['search'], link: 'changed', field: { place: 39 } }),
};

declare module '../../../element/settings/values.js' {
  interface Values extends ValuesOf<typeof settings> {}
}

export const offer: Offer = {
  name: 'diagonals',
  settings,
  needs: ['solvers', 'shapes'],
  isWanted: ({ values }) => values.diagonals !== 'none',
};
