// Puts the student's run or printed trace on the timeline, and moves the cursor to its findings.
import { MazeError } from '../../core/errors.js';
import type { Grid } from '../../core/maze/grid.js';
import type { Activity } from '../../element/session/activity.js';
import { Command, reapplySettings, setByControl } from '../../element/session/commands.js';
import type { Plan } from '../../element/session/plan.js';
import { goTo } from '../../element/session/player.js';
import { stepOf } from '../../element/session/queries.js';
import type { State } from '../../element/session/state.js';
import { goToMoment } from './debugger/cursor.js';
import type { ProgramFinding } from './findings.js';
import { checkedTraceOf, readPrintedTrace, printedTraceOf } from './printed-trace.js';
import { panelState, lastRunOf, shownRunOf, type PanelTab, tabOf } from './state.js';
import { type StudentSteps, studentRun } from './student-steps.js';
import { openedOf } from './testing/state.js';

/** A loop may have thousands of cells, and each mark is an element. */
const MAX_MARKS = 200;

export const requestRun = new Command('now', () => ({ runRequest: {} }));

export const requestTest = new Command('now', () => ({ testRequest: {} }));

export const hideSolution = new Command(
  'now',
  ({ values }) => values.showSolution && setByControl({ showSolution: false }),
);

export const openTab = (name: PanelTab) =>
  new Command('now', ({ values }) => [
    panelState.change({ tab: { name, trace: values.trace }, failure: undefined }),
    reapplySettings,
  ]);

export const setTrace = (trace: string) => new Command('now', () => [setByControl({ trace }), openTab('trace')]);

export const putRunOnTimeline = new Command('now', ({ lastSolve }) => [
  panelState.change({ onTimeline: { after: lastSolve } }),
  openTab('program'),
]);

export const replayRun = new Command('now', () => [putRunOnTimeline, goTo('solve', 0, true)]);

/** Whether Solve Maze was pressed after the student's run was put on the timeline. */
export function isSolverRequested(state: State): boolean {
  const { onTimeline } = panelState.of(state);
  return onTimeline !== undefined && onTimeline.after !== state.lastSolve;
}

export const switchToSolver = new Command('now', (state) => [
  panelState.change({ onTimeline: undefined }),
  lastRunOf(state) && [reapplySettings, goTo('solve', 0, true)],
]);

/** An exception is shown where it was raised, with the calls still on the stack. */
const goToFailure = new Command('loaded', (state) => {
  const moments = shownRunOf(state)?.record.moments ?? [];
  const moment = moments.findLastIndex(({ kind }) => kind !== 'raise');
  return moment >= 0 && goToMoment(moment);
});

export const goToFinding = (finding: ProgramFinding) =>
  new Command('now', (state) => [
    tabOf(state) === 'program' && putRunOnTimeline,
    goTo('solve', finding.step),
    tabOf(state) === 'program' && finding.kind === 'error' && goToFailure,
    new Command('prepared', ({ target }) => panelState.change({ selected: { finding, step: target.step } })),
  ]);

/** The finding that the student selected, while the cursor stays at its step. */
export function selectedFindingOf(state: State): ProgramFinding | undefined {
  const { selected } = panelState.of(state);
  const findings = (shownRunOf(state) ?? checkedTraceOf(state))?.findings;
  const isThere = state.shown?.phase === 'solve' && selected?.step === stepOf(state);
  return isThere && findings?.includes(selected.finding) ? selected.finding : undefined;
}

export function markFinding(state: State): Partial<Activity> | undefined {
  const finding = selectedFindingOf(state);
  // In a `diverges` finding, the first cell is the student's and the second is the reference solver's.
  const kindAt = (index: number) => (finding?.kind === 'diverges' && index > 0 ? 'chosen' : 'wrong');
  return finding && { marks: finding.cells.slice(0, MAX_MARKS).map((cell, index) => ({ kind: kindAt(index), cell })) };
}

/** `key` identifies the steps. `stepsOn` is called when the maze is complete. */
function planOf(plain: Plan, key: unknown, stepsOn: (maze: Grid) => StudentSteps): Plan {
  const search = { solver: 'dfs', key, diagonals: plain.searches[0].diagonals };
  const start = (maze: Grid) => studentRun(maze, stepsOn(maze));
  return { ...plain, hasUserSteps: true, skipsBuild: true, searches: [search], start };
}

/** The plan that plays a printed trace, the answers of an exercise, or the program's last run. */
export function studentPlan(state: State, plain: Plan): Plan | undefined {
  const trace = printedTraceOf(state);
  if (trace) {
    return planOf(plain, trace, (maze) => {
      const read = readPrintedTrace(maze, trace);
      return { from: 'trace', ...(read instanceof MazeError ? { steps: [], hasCalls: false, isSure: false } : read) };
    });
  }
  if (!panelState.of(state).onTimeline) return undefined;
  const replay = openedOf(state)?.replay;
  if (replay) return planOf(plain, ['answers', replay.steps], () => replay);
  const run = lastRunOf(state);
  if (!run) return undefined;
  return planOf(plain, run.id, () => ({ ...run.inferred, isSure: run.isSure, from: 'program' }));
}
