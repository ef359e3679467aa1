import type { Grid } from '../../core/maze/grid.js';
import type { Cell } from '../../core/maze/maze.js';
import type { Finding, FindingKind } from './finding.js';
import { inEnglish, type Phrased } from './wording.js';

/** A finding, with what is needed to say it in another language. */
export type Detailed = Finding & Phrased;

/** `places` are the cells that it is about, by the names of their slots. */
export function fault(
  grid: Grid,
  kind: FindingKind,
  step: number,
  key: Phrased['key'],
  places: Record<string, Cell> = {},
  others: Phrased['slots'] = {},
): Detailed {
  const slots = { ...others };
  for (const [name, cell] of Object.entries(places)) slots[name] = { place: grid.position(cell) };
  return { kind, step, message: inEnglish(grid, { key, slots }), cells: Object.values(places), key, slots };
}
