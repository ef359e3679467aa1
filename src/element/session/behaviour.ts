// The hooks of a feature that need no DOM. element/feature.ts has the others, and the rule of precedence.
import type { MazeError } from '../../core/errors.js';
import type { Grid } from '../../core/maze/grid.js';
import type { Activity } from './activity.js';
import type { Catalog } from './catalog.js';
import type { Command, Effect } from './command.js';
import type { Job } from './jobs.js';
import type { Plan } from './plan.js';
import type { AutoSeed, Shown, Source, State } from './state.js';

export type AssignedSeed = Pick<Source, 'seed' | 'classSeed'>;

export interface SessionFeature {
  /** The feature's name in entries/features.ts. */
  name: string;
  /** The features whose hooks, strings or styles this one relies on. They are loaded with it. */
  requires?: readonly SessionFeature[];
  /** Algorithms, shapes and readers that the bare tag lacks. */
  catalog?: Partial<Catalog>;
  /** Chooses the seed of a generated maze. `picked` is the element's own choice. */
  assignSeed?(state: State, autoSeed: AutoSeed): AssignedSeed | undefined;
  /** Refuses a maze before it is built or searched. Only the maze's shape and size are known by then. */
  refuseMaze?(maze: Grid, state: State): MazeError | undefined;
  /** Runs something else in place of one plain search. */
  plan?(state: State, plain: Plan): Plan | undefined;
  /** Long work that must be done before `shown` goes on screen. The result is applied to the state. */
  precompute?(shown: Shown, state: State): Job<Effect>;
  /** Replaces what a command does. */
  replaceEffect?(command: Command, usual: Effect, state: State): Effect;
  /** Limits the cursor, conceals answers, takes the clicks on the maze, or marks cells. */
  activity?(state: State): Partial<Activity> | undefined;
  /** Messages to show above the maze. */
  errors?(state: State): readonly MazeError[];
}
