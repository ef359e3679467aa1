// The mazes on which a program is tested.
import type { Grid } from '../../core/maze/grid.js';

/** A maze, and each form in which a program may get it. */
export interface TestMaze {
  maze: Grid;
  /** The program's input, and the content of its maze file. Only a maze of squares has one. */
  text?: string;
  /** The provided name `grid`: one symbol for each cell of `maze`. */
  rows?: string[][];
  /** For a program that holds its maze as a literal: its source, with this maze in place of its own. */
  source?: string;
  /** For a program whose maze is typed into its input: that input, with this maze in place of its own. */
  input?: string;
  /** For a program whose maze is in another of its files: that file, with this maze in place of its own. */
  files?: Record<string, string>;
}

/** Result codes store a group's place in this list, so only add to its end. */
export const GROUP_NAMES = [
  'teacher',
  'small',
  'openEdges',
  'wideAndTall',
  'endsAnywhere',
  'noPath',
  'everyDirection',
  'loops',
  'costs',
  'diagonals',
  'likeOwn',
] as const;
export type GroupName = (typeof GROUP_NAMES)[number];

/** A group is worth one point, for right answers on all of its mazes. */
export interface TestGroup {
  name: GroupName;
  mazes: TestMaze[];
}

export interface TestPlan {
  groups: TestGroup[];
  /**
   * Looks for the simplest maze of the same form on which the program still fails. `stillFails` runs the program, and
   * is called a limited number of times.
   */
  shrink(failing: TestMaze, stillFails: (candidate: TestMaze) => Promise<boolean>): Promise<TestMaze>;
}
