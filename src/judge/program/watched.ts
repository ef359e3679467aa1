// A record, read as a search of a maze.
import type { Step } from '../../core/trace/steps.js';

/** Variables that may hold the program's position. */
export interface Position {
  /** The same for the same variables in another run. */
  id: string;
  /** As the program writes them, such as `x` and `y`, or `node.state` alone. */
  names: string[];
  /** The function that has them. Empty for the top level. */
  within: string;
  isRowFirst: boolean;
}

export interface Watched {
  /** The best first. */
  candidates: Position[];
  /** The one that `steps` follow. None if no variables move as a position does. */
  position: Position | undefined;
  /** If not, the steps are shown and nothing is claimed of them. The reader's own choice counts as sure. */
  isSure: boolean;
  /** Whether the steps nest as calls do. */
  hasCalls: boolean;
  /** They end in `SOLVE_END`. */
  steps: Step[];
  /** For each step, the index of the moment at which it happens. They never fall. */
  moments: number[];
}
