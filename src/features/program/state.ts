// The reader's program, its last run, and which of the two ways in is open.
import type { MazeError } from '../../core/errors.js';
import type { ProgramLanguage } from '../../judge/program/languages.js';
import type { ProgramRecord } from '../../judge/program/record.js';
import { isReplay } from '../homework/attempt.js';
import { Slice } from '../../element/session/command.js';
import { namesPanel } from '../../element/session/graded.js';
import { hasPanel, laneOf } from '../../element/session/queries.js';
import type { State } from '../../element/session/state.js';
import type { ProgramFinding } from './findings.js';
import { isProgramExercise } from './exercise/state.js';
import { studentStepsOf } from './student-steps.js';
import type { AnalysisOptions, Analysis, ProgramRun } from './program-run.js';
import type { SolveOptions } from '../../core/runs/search-run.js';
import { namesFor, subset } from '../../element/settings/values.js';

export interface AnalyzedRun extends Analysis {
  /** New for each run, and for each choice of position. */
  id: number;
  source: string;
  record: ProgramRecord;
  output: string;
  /** What it takes to read the run again. */
  programRun: ProgramRun;
  choices: Pick<AnalysisOptions, 'position' | 'roles'>;
}

export type PanelTab = 'program' | 'trace';

interface PanelState {
  /** The reader's choice holds until a new trace is given. */
  tab?: { name: PanelTab; trace: string | undefined };
  /** Set from Run until the run is on the timeline. `share` is how much of Python has loaded. */
  busy?: { stage: 'loading' | 'running' | 'reading'; share?: number };
  run?: AnalyzedRun;
  /** The press of Solve Maze before the run was put on the timeline. The next one takes it off. */
  onTimeline?: { after: State['lastSolve'] };
  /** Why the last Run or Open came to nothing. */
  failure?: MazeError;
  /** The finding that the reader turned to, and where that put the cursor. */
  selected?: { finding: ProgramFinding; step: number };
  /** What Reset or a file took the place of, for as long as `by` is untouched. */
  replaced?: { source: string; language: ProgramLanguage | undefined; by: string };
  /** The source that came back from storage, and when it was saved. */
  restored?: { source: string; savedAt: number };
  /** New whenever the editor is given to someone else, or to another task. Undo does not go back beyond that. */
  editSession?: object;
}

export const panelState = new Slice<PanelState>({});

/** The panel changes the whole layout, so `all` brings it only where there is something to put in it. */
export function hasProgramPanel(state: State): boolean {
  // A result code does not hold the source.
  if (isProgramExercise(state)) return !isReplay(state);
  const { program, trace } = state.values;
  if (!hasPanel(state, 'program')) return false;
  if (namesPanel(state, 'program')) return true;
  const isGiven = (program ?? trace ?? panelState.of(state).tab) !== undefined;
  return isGiven || Boolean(state.blocks?.some(({ slot }) => slot === 'program'));
}

export function tabOf(state: State): PanelTab {
  const { tab } = panelState.of(state);
  const { trace } = state.values;
  return tab && tab.trace === trace ? tab.name : trace ? 'trace' : 'program';
}

/** The last run, unless its maze has gone. */
export function lastRunOf(state: State): AnalyzedRun | undefined {
  const { run } = panelState.of(state);
  return run?.maze === state.source?.recordings.maze && tabOf(state) === 'program' ? run : undefined;
}

/** The program's run that is on the timeline now. */
export function shownRunOf(state: State): AnalyzedRun | undefined {
  const run = lastRunOf(state);
  const lane = laneOf(state);
  return run && lane && studentStepsOf(lane.trace)?.steps === run.inferred.steps ? run : undefined;
}

// The search that the reader's own is given, and checked against.

export const searchOptionsOf = ({ values, source }: State): SolveOptions => ({
  ...subset(values, namesFor('search')),
  seed: source?.seed,
  changes: 0,
});

/** A solver is the reference only if the page named it. */
export const referenceOptionsOf = (state: State): SolveOptions => ({
  ...searchOptionsOf(state),
  solver: state.fromPage.solver,
});
