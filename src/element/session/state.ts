import type { MazeError } from '../../core/errors.js';
import type { Reading } from '../../core/formats/parse.js';
import type { Grid } from '../../core/maze/grid.js';
import type { Cell } from '../../core/maze/maze.js';
import { freshSeed } from '../../core/maze/random.js';
import type { Playhead } from '../../core/trace/playhead.js';
import type { Side } from '../../core/maze/sides.js';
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

/** The seed that the element chooses when the page gives none. */
export interface AutoSeed {
  seed: string;
  /** The size and shape that the seed was chosen for. Until this is set, `seed` is only the first one to try. */
  size?: string;
  /** The previous seed, which must not be chosen again. */
  excluded?: string;
}

/** Everything needed to make the same maze again, as Undo does. */
export interface MazeSettings {
  values: Partial<Values>;
  autoSeed: AutoSeed;
  ignoresChild: boolean;
}

/** A maze, and the settings or text that it was made from. */
export interface Source {
  /** This object stays the same for as long as the maze does. */
  recordings: Recordings;
  mazeSettings: MazeSettings;
  /** The options of the generator or text reader as JSON, to detect when they change. */
  key: string;
  /** The seed in effect. */
  seed: string;
  /** The page's `seed`, if a student's own seed was derived from it. */
  classSeed?: string;
  /** What a new trap costs. */
  trapCost: number;
  /** Set if the maze was read from a text, and not generated. */
  given: (Reading & { text: string }) | undefined;
  /** Set only on a temporary maze: the page's own maze, which comes back afterwards. */
  pageSource?: Source;
}

/** A maze that a feature shows in place of the page's, until Build Maze, Reset, or a change of the page's maze. */
export interface TemporaryMaze extends Pick<Source, 'recordings' | 'given'> {
  /** The settings that would make this maze, for share links. */
  values: Partial<Values>;
  /** The recordings of the page's maze when the temporary maze was made, to detect when the page's maze changes. */
  pageRecordings: Recordings | undefined;
}

/** What is on screen. It is replaced as a whole, once all its runs are recorded. */
export interface Shown {
  source: Source;
  /** The settings that the maze and the runs were made from. */
  values: Values;
  maze: Grid;
  phase: Phase;
  /** Undefined for a given maze. */
  build: Playhead | undefined;
  timeline: Timeline;
  solution: Solution | undefined;
}

/** What `testProgram()` resolves to. */
export interface TestSummary {
  /** The number of groups of mazes on which every answer was right. */
  score: number;
  outOf: number;
  /** The smallest maze that the program gets wrong, as text, with a right answer and the program's own. */
  failure?: { maze: string; expected: unknown; got: unknown };
}

export interface CursorPosition {
  phase: Phase;
  step: number;
}

export const END_OF_BUILD: CursorPosition = { phase: 'build', step: Infinity };
export const START_OF_SEARCH: CursorPosition = { phase: 'solve', step: 0 };

/** The whole state of one element. It is never changed in place: see commands.ts. */
export type State = Readonly<{
  // What the page and the user have asked for.
  values: Readonly<Values>;
  /** The values that the page itself last set, whatever a control or a link has set since. */
  fromPage: Readonly<Partial<Values>>;
  badValues: Readonly<Partial<Record<SettingName, MazeError>>>;
  /** Undefined until the page's parser has passed the element. */
  textChildren: readonly TextChild[] | undefined;
  /** True once the user has asked for a generated maze in place of the one in a child element. */
  ignoresChild: boolean;
  autoSeed: AutoSeed;
  temporaryMaze?: TemporaryMaze;
  /** Where the cursor is, or will be when the current job is done. */
  target: CursorPosition;
  /** The `phase` and `step` that were set, until they are shown. They are kept when the maze changes. */
  requestedPosition: Partial<CursorPosition> | undefined;
  /** The last `requestedPosition`, for as long as the cursor stays there. */
  lastRequestedPosition: Partial<CursorPosition> | undefined;
  /**
   * The debugger shows a step that returns in two parts: first the call returns, and then its caller resumes with
   * the result. This is true during the second part.
   */
  isResumed: boolean;
  /** Whether reaching the end emits `maze-built` or `maze-solved`. False on load and after Reset. */
  emitsEndEvents: boolean;
  /** The last call of `runProgram()`. The program feature sets `done` to the promise of the run. */
  runRequest?: { done?: Promise<void> };
  /** The last call of `testProgram()`. The program feature sets `done` when it starts the test. */
  testRequest?: { done?: Promise<TestSummary | MazeError> };
  /** What has changed since the session last prepared `shown`. */
  dirty: 'settings' | 'cursor' | undefined;

  // Playback.
  isPlaying: boolean;
  /** The fraction of a step that has passed since the cursor last moved. */
  stepFraction: number;
  solvesAfterBuild: boolean;
  /** Counts the times that the run on screen was cleared, as by Build Maze, Reset and View Solution. */
  restartCount: number;
  /** The maze that was last solved, and the recent plans that were run on it, latest first. */
  lastSolve: { maze: Grid | undefined; plans: readonly Plan[] } | undefined;

  // What the session has prepared from the settings.
  /** True while the maze's text or a feature is being fetched. */
  isWaiting: boolean;
  catalog: Catalog;
  /** The last maze that could be made. It stays while the settings ask for one that cannot. */
  source: Source | undefined;
  /** The last maze text that was given, even if it could not be read. */
  requestedText: string | undefined;
  /** Why the settings make no maze. `key` is the `Source.key` that failed. */
  refusedMaze: { error: MazeError; key?: string } | undefined;
  plan: Plan;
  /** Why the search cannot start. The maze is still shown. */
  refusedSearch: MazeError | undefined;
  /** From 0 to 1 while a long job runs. */
  progress: number | undefined;
  shown: Shown | undefined;

  // The user's interaction. None of it changes the maze or the run.
  /** In a race, the lane that the panels and the view follow. Undefined until the user chooses one. */
  lane: number | undefined;
  /** The cell of the log line or frame under the pointer. */
  hovered: Cell | undefined;
  /** The keyboard's cell cursor. */
  cellCursor: Cell | undefined;
  /** The tabs that the user has opened, latest first. */
  tabs: readonly string[];
  isFullScreen?: boolean;
  /** True while a drag is changing the maze. */
  isMidStroke: boolean;
  /** What a screen reader says in answer to the user's last action. */
  spoken: StringKey | { key: 'cursorAtEdge'; side: Side } | { key: 'speedSpoken'; speed: number } | undefined;
  /** A request to move the focus. Each new object moves it once. */
  focus: { selector: string } | undefined;
  /** Why the user's last action failed. It is cleared when the user next changes a setting. */
  notice: MazeError | undefined;

  /** Events to dispatch after the next render. */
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
  target: START_OF_SEARCH,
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
