import type { Cell } from '../../core/maze/maze.js';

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
  /** The number of the step that shows it, counted from 1. */
  step: number;
  message: string;
  /** The cells that it is about, such as a loop's. */
  cells: Cell[];
}
