import type { Grid } from '../../core/maze/grid.js';
import type { Cell } from '../../core/maze/maze.js';
import { type FindingMessage, inEnglish } from './wording.js';

export type FindingKind =
  | 'through-wall'
  | 'outside'
  | 'jump'
  | 'revisit'
  | 'missed-move'
  | 'wrong-result'
  | 'not-shortest'
  | 'diverges'
  | 'error'
  | 'timeout';

export interface Finding {
  kind: FindingKind;
  /** The number of the step that shows the mistake, counted from 1. */
  step: number;
  message: string;
  /** The cells that the finding is about, such as those of a loop. */
  cells: Cell[];
}

/** A finding, with what is needed to say it in another language. */
export type DetailedFinding = Finding & FindingMessage;

/** `places` are the cells that the finding is about, by the names of their slots in the message. */
export function createFinding(
  grid: Grid,
  kind: FindingKind,
  step: number,
  key: FindingMessage['key'],
  places: Record<string, Cell> = {},
  others: FindingMessage['slots'] = {},
): DetailedFinding {
  const slots = { ...others };
  for (const [name, cell] of Object.entries(places)) slots[name] = { place: grid.position(cell) };
  return { kind, step, message: inEnglish(grid, { key, slots }), cells: Object.values(places), key, slots };
}
