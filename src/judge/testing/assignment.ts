// What a teacher asks of a program. The element's attributes state it.
import type { Solver } from '../../core/algorithm.js';
import type { ParseOptions } from '../../core/formats/symbol-key.js';
import type { Grid } from '../../core/maze/grid.js';

export const ANSWER_KINDS = ['found', 'moves', 'path'] as const;
export type AnswerKind = (typeof ANSWER_KINDS)[number];

export interface Assignment extends Pick<Grid, 'shape' | 'diagonals'> {
  /** An expression whose value is the answer. Without one, the whole program runs. */
  call?: string;
  /** Without this, the way in which the program answers is learnt from its runs. */
  answer?: AnswerKind;
  /** What the path must have the least of. */
  minimizes: Solver['minimizes'];
  /** The teacher's mazes as they were written: the page's given maze, and then those of `program-tests`. */
  mazeTexts: readonly string[];
  /** How those texts are read. */
  reading: ParseOptions;
}
