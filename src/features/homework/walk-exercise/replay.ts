// Replays a finished walk beside the solver's search, on one timeline.
import { titleMessage } from '../../../lang/en/titles.js';
import type { Solver } from '../../../core/algorithm.js';
import { MazeError, resultOrError } from '../../../core/errors.js';
import { Walk } from '../../../judge/homework/walk-exercise.js';
import type { Grid } from '../../../core/maze/grid.js';
import type { Cell } from '../../../core/maze/maze.js';
import { NO_STRUCTURE } from '../../../core/search-structure.js';
import { SearchTree } from '../../../core/collections/search-tree.js';
import type { Playhead } from '../../../core/trace/playhead.js';
import type { Steps } from '../../../core/trace/steps.js';
import type { Trace } from '../../../core/trace/trace.js';
import { attemptOf, isReplay } from '../attempt.js';
import { workKindOf } from '../task.js';
import type { SessionFeature } from '../../../element/session/features.js';
import { Command, reapplySettings } from '../../../element/session/commands.js';
import type { Plan } from '../../../element/session/plan.js';
import type { State } from '../../../element/session/state.js';
import type { MovableTimeline } from '../../../element/session/timeline.js';
import { walkOf } from './state.js';

const NAME = 'your-walk';

/** A search of the plan. The one that replays the student's walk has `answers` and `title`. */
type Search = Plan['searches'][number] & { answers?: readonly number[]; title?: Solver['title'] };

function* stepsOf(walk: Walk | undefined): Steps {
  if (!walk) return;
  const { maze, trail: cells, ending, here } = walk;
  const trail = new SearchTree(maze);
  for (const [index, cell] of cells.entries()) {
    const from = index > 0 ? cells[index - 1] : null;
    if (!trail.has(cell)) trail.add(cell, from);
    yield { type: 'SOLVE_TRY', cell, from };
  }
  if (ending === 'goal') yield { type: 'SOLVE_PATH', cells: trail.pathTo(here) };
  if (ending === 'out-of-moves') yield { type: 'SOLVE_STOP' };
}

/** The steps at which a run tries, or fills, a cell for the first time. */
function firstVisitsIn(trace: Trace): number[] {
  const visits = new Map<Cell, number>();
  for (let index = 0; index < trace.length; index++) {
    const isVisit = trace.enters(index) || trace.type(index) === 'SOLVE_FILL';
    if (isVisit && !visits.has(trace.cell(index))) visits.set(trace.cell(index), index);
  }
  return [...visits.values()];
}

/**
 * The timeline of the replay. One step is one of the student's moves. A search may jump from cell to cell, so the
 * solver is kept at the same number of visited cells as the student. After the walk ends, the solver visits one cell a
 * step.
 */
export class Replay implements MovableTimeline {
  readonly isSideBySide = true;
  readonly length: number;
  readonly verdictAt: number;
  /** For each lane, the steps at which it visits a new cell. */
  readonly firstVisits: number[][];
  /** How many cells the student stood on, including the start and repeats. */
  readonly walkLength: number;
  step = 0;

  constructor(readonly lanes: readonly Playhead[]) {
    this.firstVisits = lanes.map(({ trace }) => firstVisitsIn(trace));
    const [walked, searched] = this.firstVisits;
    this.walkLength = lanes[0].trace.count('SOLVE_TRY');
    this.length = this.verdictAt = this.walkLength + Math.max(0, searched.length - walked.length);
  }

  /** How many cells each lane has been to. */
  get cellCounts(): number[] {
    const [walked, searched] = this.firstVisits;
    const count = walked.filter((index) => index < this.step).length;
    return [count, Math.min(searched.length, count + Math.max(0, this.step - this.walkLength))];
  }

  seek(step: number): void {
    this.step = Math.max(0, Math.min(step, this.length));
    const [walk, search] = this.lanes;
    const [searched, count] = [this.firstVisits[1], this.cellCounts[1]];
    walk.seek(this.step < this.walkLength ? this.step : Infinity);
    if (this.step === 0) search.seek(0);
    else search.seek(count < searched.length ? searched[count - 1] + 1 : Infinity);
  }
}

const replayOf = (lanes: readonly Playhead[]) => new Replay(lanes);

const finishedAnswersOf = (state: State, maze?: Grid) => walkOf(state, maze)?.ending && attemptOf(state).answers;

export const replayPlan: NonNullable<SessionFeature['plan']> = (state, plain) => {
  if (workKindOf(state) !== 'walk') return undefined;
  const answers = finishedAnswersOf(state);
  if (!answers) return { ...plain, skipsBuild: true };
  const [search] = plain.searches;
  const title = titleMessage(isReplay(state) ? 'titleStudentWalk' : 'titleYourWalk');
  const own: Search = { solver: search.solver, diagonals: search.diagonals, answers, title };
  return {
    ...plain,
    skipsBuild: true,
    searches: [own, search],
    timeline: replayOf,
    start(grid, name, solver, options: Partial<Search>) {
      if (!options.answers) return plain.start(grid, name, solver, options);
      // A plan is made before its maze. If the maze turns out to be another, `refreshPlan` replaces this plan.
      const walk = resultOrError(() => new Walk(grid, answers));
      const run = () => stepsOf(walk instanceof MazeError ? undefined : walk);
      const student: Solver = { title, structure: NO_STRUCTURE, minimizes: 'nothing', options: [], run };
      return { ...plain.start(grid, NAME, student, {}), lane: { name: NAME, options: '' } };
    },
  };
};

export const refreshPlan: NonNullable<SessionFeature['precompute']> = function* ({ maze }, { values }) {
  if (values.exercise !== 'walk') return undefined;
  yield 1;
  return new Command('now', (state) => {
    const [first]: readonly Search[] = state.plan.searches;
    return (
      !state.plan.hasUserSteps && first.answers?.join() !== finishedAnswersOf(state, maze)?.join() && reapplySettings
    );
  });
};
