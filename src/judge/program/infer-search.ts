// Infers a search from the record of a student's program: finds the variables that hold its position, and turns their
// values into steps.
import type { Maze } from '../../core/maze/maze.js';
import type { Step } from '../../core/trace/steps.js';
import { type CoordinateSystem, isRowFirst } from './position/coordinates.js';
import { type Candidate, rank } from './position/rank.js';
import { endOf, resultOf } from './position/result.js';
import { type Search, searchesIn } from './position/searches.js';
import {
  callSteps,
  entering,
  frontierSteps,
  isWalk,
  repeatsMove,
  type TimedStep,
  visitsOf,
  walkSteps,
} from './position/steps.js';
import { timelineOf } from './position/timeline.js';
import { ownerOf, samplesOf } from './position/variable-groups.js';
import type { ProgramRecord } from './record.js';

/** Variables that may hold the program's position. */
export interface PositionVariables {
  /** The id is the same for the same variables in another run. */
  id: string;
  /** The names as the program writes them, such as `x` and `y`, or `node.state` alone. */
  names: string[];
  /** The function that has the variables, or the empty string for the top level. */
  within: string;
  isRowFirst: boolean;
}

export interface InferredSearch {
  /** The candidates are listed with the best first. */
  candidates: PositionVariables[];
  /** The candidate that `steps` follow. This is undefined if no variables move like a position. */
  position: PositionVariables | undefined;
  /** Whether the position is certain, or was chosen by the user. If not, the steps are shown but not checked. */
  isSure: boolean;
  /** Whether the steps nest as calls do. */
  hasCalls: boolean;
  /** The last step is `SOLVE_END`. */
  steps: Step[];
  /** For each step, the index of the moment at which it happens. The indices never decrease. */
  moments: number[];
}

// Reads the record of a student's program as a search: finds the variables that hold its position, and follows them.

const MENU_LENGTH = 8;
const STEPS_PER_YIELD = 4096;
/** What a candidate scores if it begins at the start and spreads from there, even through walls. */
const SURE_SCORE = 9;

/** The last item of a `visited` list moves with the position, but nobody would call it the position. */
const LAST_MARKED = /(vis|seen|explored|marked|closed|came|parent)\w*\[-1\]/i;

function positionOf({ group: { slots, within }, system }: Candidate): PositionVariables {
  const names = slots.map(({ name }) => name);
  const isWholeValue = names.length > 1 && names.every((name, axis) => name.endsWith(`[${axis}]`));
  return {
    id: `${within}:${names.join()}:${system.axes.join('')}`,
    names: isWholeValue ? [ownerOf(names[0])] : names,
    within,
    isRowFirst: isRowFirst(system),
  };
}

/** The best candidate for each position that moves, or that is at least passed to a call at the start. */
function menuOf(ranked: Candidate[]): Map<string, Candidate> {
  const menu = new Map<string, Candidate>();
  for (const candidate of ranked) {
    const { fit, search, group } = candidate;
    const moves = search.samples.length > 1 && fit.spread > 0.5 && (fit.cells > 1 || fit.begins === 'start');
    const staysAtStart =
      fit.begins === 'start' && group.hasPairedNames && group.within !== '' && search.samples.length === 1;
    const { id } = positionOf(candidate);
    const isCount = group.slots.length === 1 && fit.isCounter;
    const isLastMarked = menu.size > 0 && LAST_MARKED.test(group.slots[0].name);
    if ((moves || staysAtStart) && !isCount && !isLastMarked && !menu.has(id)) menu.set(id, candidate);
  }
  return menu;
}

const isConvincing = ({ fit, score, search, group }: Candidate): boolean =>
  (group.hasPairedNames || fit.cells >= 6) &&
  fit.begins === 'start' &&
  fit.spread > 0.8 &&
  score >= SURE_SCORE &&
  search.samples.length > 1 &&
  (search.shape !== 'helper' || fit.legal === fit.cells);

function follow(
  search: Search,
  system: CoordinateSystem,
  record: ProgramRecord,
  maze: Maze,
): { hasCalls: boolean; steps: Iterable<TimedStep> } {
  const { moments, ending } = record;
  const visits = visitsOf(search, system, maze);
  if (search.shape === 'calls') return { hasCalls: true, steps: callSteps(visits, search, moments, maze) };
  if (!isWalk(visits, maze)) return { hasCalls: false, steps: frontierSteps(visits, record, maze) };
  if (ending.kind === 'finished' || !repeatsMove(visits)) return { hasCalls: true, steps: walkSteps(visits, maze) };
  return { hasCalls: false, steps: visits.map((visit) => entering(visit, null)) };
}

/** Maps the progress of one part, from 0 to 1, to the range `from` to `to`. */
function* withProgressRange<Result>(
  part: Generator<number, Result>,
  from: number,
  to: number,
): Generator<number, Result> {
  for (let next = part.next(); ; next = part.next()) {
    if (next.done) return next.value;
    yield from + next.value * (to - from);
  }
}

/**
 * Yields its progress, from 0 to 1. `chosenId` is the user's choice among the candidates, and `source` is used to break
 * ties.
 */
export function* inferSearch(
  record: ProgramRecord,
  maze: Maze,
  chosenId?: string,
  source?: string,
): Generator<number, InferredSearch> {
  const { moments, ending } = record;
  const last = Math.max(0, moments.length - 1);
  const timeline = yield* withProgressRange(timelineOf(moments), 0, 0.4);
  const usesProvidedCells = record.notes.some((note) => note.kind === 'read' && note.from === 'names');
  const menu = menuOf(yield* withProgressRange(rank(timeline, maze, true, source, usesProvidedCells), 0.4, 0.9));
  const listed = [...menu.values()].slice(0, MENU_LENGTH);
  const chosen = menu.get(chosenId ?? '');
  if (chosen && !listed.includes(chosen)) listed.push(chosen);
  const candidates = listed.map(positionOf);
  const followed = chosen ?? listed.at(0);
  if (!followed) {
    return { candidates, position: undefined, isSure: false, hasCalls: false, steps: [endOf(ending)], moments: [last] };
  }

  const { group, index, system } = followed;
  const search = searchesIn(samplesOf(group), timeline, maze).at(index) ?? followed.search;
  yield 0.9;
  const { hasCalls, steps } = follow(search, system, record, maze);
  const timed: TimedStep[] = [];
  for (const step of steps) {
    if (timed.push(step) % STEPS_PER_YIELD === 0) yield 0.9 + (0.1 * step.moment) / last;
  }
  timed.push(...resultOf(record, search, system, timed, maze));
  return {
    candidates,
    position: candidates[listed.indexOf(followed)],
    isSure: chosen !== undefined || isConvincing(followed),
    hasCalls,
    steps: timed.map(({ step }) => step),
    moments: timed.map(({ moment }) => moment),
  };
}
