import type { MazeError } from '../../core/errors.js';
import type { Reading } from '../../core/formats/parse.js';
import type { Grid } from '../../core/maze/grid.js';
import type { Cell } from '../../core/maze/maze.js';
import { freshSeed } from '../../core/maze/random.js';
import type { Playhead } from '../../core/trace/playhead.js';
import type { Phase } from '../../core/trace/run.js';
import type { PendingEvent } from '../events.js';
import { DEFAULTS, type SettingName, type Values } from '../settings/table.js';
import type { StringKey } from '../text/translator.js';
import { type Catalog, catalogOf } from './catalog.js';
import { type Plan, plainPlan } from './plan.js';
import type { Recordings, Solution } from './recordings.js';
import type { Timeline } from './timeline.js';

/** A `<pre>` or `<script type="text/plain">` among the element's children. */
export interface TextChild {
  slot: string;
  text: string;
  data: Readonly<Record<string, string | undefined>>;
}

/** The element's own maze number. Until it has a `size` that it was picked for, it is only the first to try. */
export interface AutoSeed {
  seed: string;
  size?: string;
  /** The number that it is to replace. */
  excluded?: string;
}

/** All that it takes to bring a maze back. */
export interface MazeSettings {
  values: Partial<Values>;
  autoSeed: AutoSeed;
  ignoresChild: boolean;
}

/** A maze that could be made, and what it was made from. */
export interface Source {
  /** The same object for as long as the maze is the same. */
  recordings: Recordings;
  mazeSettings: MazeSettings;
  /** The options of its generator or reader, to tell whether new ones differ. */
  key: string;
  /** The maze number: the one given, or else the element's own. */
  seed: string;
  /** The `seed` that a student's own number was drawn from. */
  classSeed?: string;
  /** What a new trap costs. */
  trapCost: number;
  given: (Reading & { text: string }) | undefined;
  /** If this one is on loan from a feature: the page's own, which comes back afterwards. */
  pageSource?: Source;
}

/** A maze that a feature shows in place of the page's, until Build Maze, Reset, or a change of the page's maze. */
export interface TemporaryMaze extends Pick<Source, 'recordings' | 'given'> {
  /** The settings that would give it, for links. */
  values: Partial<Values>;
  /** Those of the page's maze when it began. */
  pageRecordings: Recordings | undefined;
}

/** What is on screen. It is replaced whole, once all that it needs has been worked out. */
export interface Shown {
  source: Source;
  /** The settings that it was worked out from. */
  values: Values;
  maze: Grid;
  phase: Phase;
  /** None for a given maze. */
  build: Playhead | undefined;
  timeline: Timeline;
  solution: Solution | undefined;
}

export interface CursorPosition {
  phase: Phase;
  step: number;
}

export type State = Readonly<{
  // What the page and the reader have asked for.
  values: Readonly<Values>;
  /** As the page itself last set them, whatever a control or a link has written since. */
  fromPage: Readonly<Partial<Values>>;
  badValues: Readonly<Partial<Record<SettingName, MazeError>>>;
  /** Undefined until the page's parser has passed the element. */
  textChildren: readonly TextChild[] | undefined;
  /** The reader has asked for a generated maze in place of the child's. */
  ignoresChild: boolean;
  autoSeed: AutoSeed;
  temporaryMaze?: TemporaryMaze;
  /** Where the cursor is, or will be once the work in hand is done. */
  target: CursorPosition;
  /** The `phase` and `step` that were set, until they are shown. They outlast a change of maze. */
  requestedPosition: Partial<CursorPosition> | undefined;
  /** The same, once taken up, for as long as the cursor stays there. */
  lastRequestedPosition: Partial<CursorPosition> | undefined;
  /** On the second beat of a step that returns: the frame has gone, and its caller has the result. */
  isResumed: boolean;
  /** Whether reaching the end is news. It is not on load, nor on Reset. */
  emitsEndEvents: boolean;
  /** The last call of `runProgram()`. Whoever carries it out says what to wait for. */
  runRequest?: { done?: Promise<void> };
  /** What `prepare` has yet to catch up with. */
  dirty: 'settings' | 'cursor' | undefined;

  // Play.
  isPlaying: boolean;
  /** The part of a step that the clock has earned and not yet taken. */
  stepFraction: number;
  solvesAfterBuild: boolean;
  /** Counts the presses of Build Maze and Reset. */
  restartCount: number;
  /** The last press of Solve Maze, with what was lately run on that maze, the latest first. */
  lastSolve: { maze: Grid | undefined; plans: readonly Plan[] } | undefined;

  // What `prepare` has made of that.
  /** The maze's text, or a feature, is still on its way. */
  isWaiting: boolean;
  catalog: Catalog;
  /** The last maze that could be made. It stays while the settings ask for one that cannot. */
  source: Source | undefined;
  /** The text last offered, good or bad. */
  requestedText: string | undefined;
  /** Why the settings make no maze. */
  refusedMaze: { error: MazeError; key?: string } | undefined;
  plan: Plan;
  /** Why the search cannot start. The maze is shown all the same. */
  refusedSearch: MazeError | undefined;
  /** From 0 to 1 while long work is in hand. */
  progress: number | undefined;
  shown: Shown | undefined;

  // Where the reader is looking. None of it changes the maze or the run.
  /** Of several runs side by side, the one that the panels and the view follow. Undefined until the reader turns to one. */
  lane: number | undefined;
  /** The cell of the log line or frame under the pointer. */
  hovered: Cell | undefined;
  /** The keyboard's cell cursor. */
  cellCursor: Cell | undefined;
  /** The tabs that the reader has opened, the latest first. */
  tabs: readonly string[];
  /** A drag is changing the maze. */
  isMidStroke: boolean;
  /** Said to a screen reader in answer to what the reader just did. */
  spoken: StringKey | undefined;
  /** Each new one moves the focus once. */
  focus: { selector: string } | undefined;
  /** Why what the reader asked for was not done. It goes when they next change something. */
  notice: MazeError | undefined;

  /** Events that the page has yet to hear. */
  pendingEvents: readonly PendingEvent[];
  /** The state of each feature that has any. */
  slices: ReadonlyMap<object, unknown>;
}>;

export const initialState = (): State => ({
  values: DEFAULTS,
  fromPage: {},
  badValues: {},
  textChildren: undefined,
  ignoresChild: false,
  autoSeed: { seed: freshSeed() },
  target: { phase: 'build', step: Infinity },
  requestedPosition: undefined,
  lastRequestedPosition: undefined,
  isResumed: false,
  emitsEndEvents: false,
  dirty: 'settings',
  isPlaying: false,
  stepFraction: 0,
  solvesAfterBuild: false,
  restartCount: 0,
  lastSolve: undefined,
  isWaiting: false,
  catalog: catalogOf([]),
  source: undefined,
  requestedText: undefined,
  refusedMaze: undefined,
  plan: plainPlan({ solver: 'dfs' }),
  refusedSearch: undefined,
  progress: undefined,
  shown: undefined,
  lane: undefined,
  hovered: undefined,
  cellCursor: undefined,
  tabs: [],
  isMidStroke: false,
  spoken: undefined,
  focus: undefined,
  notice: undefined,
  pendingEvents: [],
  slices: new Map(),
});
