// The part of a feature that needs no DOM.
import type { MazeError } from '../../core/errors.js';
import type { ReaderOptions } from '../../core/formats/reader.js';
import type { Reading } from '../../core/formats/parse.js';
import type { Grid } from '../../core/maze/grid.js';
import type { Activity } from './activity.js';
import type { Catalog } from './catalog.js';
import type { Command, Effect } from './command.js';
import type { Job } from './jobs.js';
import type { Plan } from './plan.js';
import type { Picked, Shown, Source, State } from './state.js';

/** What a side panel holds, which settles its card and its place among the tabs. A desk has a place of its own. */
export const PANEL_ROLES = ['memory', 'form', 'record', 'figures', 'listing', 'desk'] as const;

export interface SidePanel {
  name: string;
  role: (typeof PANEL_ROLES)[number];
  /** It may stay while the maze is concealed, since it then gives none of it away. */
  isDiscreet?: boolean;
}

/** What the element knows of a feature before it has the feature's code. */
export interface Offer {
  name: string;
  panel?: SidePanel;
  /** When it is needed, besides when `panels` names its panel. */
  isWanted?(state: State): boolean;
  /** Other features, by name, that are fetched with it if the entry has them. */
  needs?: readonly string[];
}

export type Deal = Pick<Source, 'seed' | 'classSeed'>;

export interface Behaviour extends Offer, Partial<Catalog> {
  readMaze?(text: string, options: ReaderOptions): Reading;
  /** Chooses the number of a generated maze. `picked` is the element's own. */
  deal?(state: State, picked: Picked): Deal | undefined;
  /** Refuses a maze before it is built or searched. Only its shape and size are known by then. */
  refuseMaze?(maze: Grid, state: State): MazeError | undefined;
  /** Runs something else in place of one plain search. */
  plan?(state: State, plain: Plan): Plan | undefined;
  /** Long work that must be done before this is shown. */
  study?(shown: Shown, state: State): Job<Command | undefined>;
  /** What a command does, given what it would do. */
  amend?(command: Command, usual: Effect, state: State): Effect;
  activity?(state: State): Partial<Activity> | undefined;
  errors?(state: State): readonly MazeError[];
}

export const LOG_PANEL: SidePanel = { name: 'log', role: 'record' };
