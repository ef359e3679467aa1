// The state of the program panel: the open tab, and the program's last run.
import type { MazeError } from '../../core/errors.js';
import type { SolveOptions } from '../../core/runs/search-run.js';
import { Slice } from '../../element/session/commands.js';
import { namesPanel } from '../../element/session/graded.js';
import { hasPanel, laneOf, recordTextOf } from '../../element/session/queries.js';
import type { State } from '../../element/session/state.js';
import { namesFor, subset } from '../../element/settings/table.js';
import type { Choices } from '../../judge/program/analyze.js';
import type { SourceLanguage } from '../../judge/program/languages.js';
import type { ProgramRecord } from '../../judge/program/record.js';
import type { MoveRule } from '../../judge/testing/report.js';
import { isReplay } from '../homework/attempt.js';
import type { StudentFiles } from '../homework/storage.js';
import type { SearchSummary } from './choices/answers.js';
import { isProgramExercise } from './exercise/state.js';
import type { ProgramFinding } from './findings.js';
import type { AnyRun, RunAnalysis } from './program-run.js';
import { studentStepsOf } from './student-steps.js';

export interface AnalyzedRun extends RunAnalysis {
  /** The id changes with each analysis, also when the same run is analyzed again. */
  id: number;
  source: string;
  record: ProgramRecord;
  output: string;
  /** The run and the student's choices are kept, so that the run can be analyzed again. */
  programRun: AnyRun;
  choices: Choices;
  /** One for each search. */
  summaries: SearchSummary[];
}

export type Stage = 'loading' | 'running' | 'testing' | 'shrinking' | 'reading';

export type PanelTab = 'program' | 'trace';

interface PanelState {
  /** The tab that the student chose. The choice lasts until the `trace` setting changes. */
  tab?: { name: PanelTab; trace: string | undefined };
  /** The progress from Run until the run is on the timeline. `share` is how much of the stage is done. */
  busy?: { stage: Stage; share?: number };
  run?: AnalyzedRun;
  /** Set while the run is on the timeline. `after` is the last press of Solve Maze: a later press removes the run. */
  onTimeline?: { after: State['lastSolve'] };
  /** The error of the last Run or Open. */
  failure?: MazeError;
  /** The finding that the student selected, and the step to which that moved the cursor. */
  selected?: { finding: ProgramFinding; step: number };
  /** What Reset, Open or Remove replaced. Undo restores it while the editor still holds `by`. */
  replaced?: {
    source: string;
    language: SourceLanguage | undefined;
    files: StudentFiles;
    by: { source: string; files: StudentFiles };
  };
  /** The source that was restored from storage, and when it was saved. */
  restored?: { source: string; savedAt: number };
  /** A new object for each new student or task. The editor's Undo does not go back past such a change. */
  editSession?: object;
}

export const panelState = new Slice<PanelState>({});

/** The panel changes the whole layout, so `panels="all"` shows it only if there is a program or a printed trace. */
export function hasProgramPanel(state: State): boolean {
  // A result code does not hold the source.
  if (isProgramExercise(state)) return !isReplay(state);
  if (recordTextOf(state)) return true;
  const { program, trace } = state.values;
  if (!hasPanel(state, 'program')) return false;
  if (namesPanel(state, 'program')) return true;
  const isGiven = (program ?? trace ?? panelState.of(state).tab) !== undefined;
  return isGiven || Boolean(state.textChildren?.some(({ slot }) => slot === 'program'));
}

export function tabOf(state: State): PanelTab {
  const { tab } = panelState.of(state);
  const { trace } = state.values;
  return tab && tab.trace === trace ? tab.name : trace ? 'trace' : 'program';
}

/** The program's last run, if the program tab is open and the run's maze is still shown. */
export function lastRunOf(state: State): AnalyzedRun | undefined {
  const { run } = panelState.of(state);
  return run?.maze === state.source?.recordings.maze && tabOf(state) === 'program' ? run : undefined;
}

/** The program's last run, if it is on the timeline. */
export function shownRunOf(state: State): AnalyzedRun | undefined {
  const run = lastRunOf(state);
  const lane = laneOf(state);
  return run && lane && studentStepsOf(lane.trace)?.steps === run.inferred.steps ? run : undefined;
}

export const searchOptionsOf = ({ values, source }: State): SolveOptions => ({
  ...subset(values, namesFor('search')),
  seed: source?.seed,
  changes: 0,
});

/** A random order of `passages` must be the same for every student who is tested. */
export const testSearchOf = (state: State): SolveOptions => ({
  ...searchOptionsOf(state),
  seed: '0',
  run: undefined,
  randomize: undefined,
});

/** Other moves by which a program may pass a test. Homework has none. */
export const moveRulesOf = (state: State): MoveRule[] =>
  isProgramExercise(state) ? [] : ['down-and-right', 'eight-way'];

/** The options of the reference search. A run is compared with a solver only if the page named that solver. */
export const referenceOptionsOf = (state: State): SolveOptions => ({
  ...searchOptionsOf(state),
  solver: state.fromPage.solver,
});
