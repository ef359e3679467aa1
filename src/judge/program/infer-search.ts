// Infers a search from the record of a student's program: finds the variables that hold its position, and turns their
// values into steps.
import type { Cell, Maze } from '../../core/maze/maze.js';
import type { Step } from '../../core/trace/steps.js';
import { isRowFirst } from './position/coordinates.js';
import { type FrontierChange, frontierOf } from './position/frontier.js';
import { type Candidate, isConvincing, rank, searchesBy } from './position/rank.js';
import { type Looks, looksOf, stepsOfReads } from './position/reads.js';
import { endOf, isOver, resultOf } from './position/result.js';
import { stepsOf } from './position/steps.js';
import { type Period, type TimedStep, type Timeline, timelineOf } from './position/timeline.js';
import { ownerOf } from './position/variable-groups.js';
import type { Moment, ProgramRecord } from './record.js';

/** Variables that may hold the program's position. */
export interface PositionVariables {
  /** The id is the same for the same variables in another run. */
  id: string;
  /**
   * The names as the program writes them, such as `x` and `y`, or `node.state` alone. There are none if the position is
   * known only from the program's frontier or from its reads.
   */
  names: string[];
  /** The function that has the variables, or the empty string for the top level. */
  within: string;
  isRowFirst: boolean;
}

export interface InferredSearch {
  /** The candidates are listed with the best first. */
  candidates: PositionVariables[];
  /** The candidate that `steps` follow. This is undefined if nothing moves like a position. */
  position: PositionVariables | undefined;
  /** Whether the position is certain, or was chosen by the user. If not, the steps are shown but not checked. */
  isSure: boolean;
  /** Whether the steps nest as calls do. */
  hasCalls: boolean;
  /** The last step is `SOLVE_END`. */
  steps: Step[];
  /** For each step, the index of the moment at which it happens. The indices never decrease. */
  moments: number[];
  frontier?: FrontierChange[];
  /** This is undefined if the search made no reads of the maze. */
  looks?: Looks;
  /** Whether the search had done with its last cell before the run ended. */
  isOver?: boolean;
  /** Where the search begins, if the position and the reads agree on that. It may not be the maze's start. */
  start?: Cell;
}

const MENU_LENGTH = 8;
const STEPS_PER_YIELD = 4096;
const FROM_READS: PositionVariables = { id: 'reads', names: [], within: '', isRowFirst: true };

/** The searches of one run share its timeline. */
const timelines = new WeakMap<Moment[], Timeline>();

function positionOf({ group: { slots, within, list }, system }: Candidate): PositionVariables {
  const names = list === undefined ? slots.map(({ name }) => name) : [];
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
    const moves = search.samples.length > 1 && fit.spread > 0.5 && (fit.cells.length > 1 || fit.begins === 'start');
    const staysAtStart =
      fit.begins === 'start' && group.hasPairedNames && group.within !== '' && search.samples.length === 1;
    const { id } = positionOf(candidate);
    const isCount = group.slots.length === 1 && fit.isCounter;
    if ((moves || staysAtStart) && !isCount && !menu.has(id)) menu.set(id, candidate);
  }
  return menu;
}

const apart = (timed: TimedStep[]) => ({
  steps: timed.map(({ step }) => step),
  moments: timed.map(({ moment }) => moment),
});

/** A run of which only the ending is played. */
export const noSearchIn = (record: ProgramRecord, until: number): InferredSearch => ({
  candidates: [],
  position: undefined,
  isSure: false,
  hasCalls: false,
  ...apart([endOf(record, until)]),
});

/** Yields often, so that the caller can pause it. `chosenId` is the user's choice among the candidates. */
export function* inferSearch(
  record: ProgramRecord,
  maze: Maze,
  chosenId?: string,
  period: Period = { from: 0, to: Infinity, until: Infinity, reads: [] },
): Generator<number, InferredSearch> {
  const timeline = timelines.get(record.moments) ?? (yield* timelineOf(record.moments));
  timelines.set(record.moments, timeline);
  const usesProvidedCells = record.notes.some((note) => note.kind === 'read' && note.from === 'names');
  const menu = menuOf(yield* rank(timeline, period, maze, usesProvidedCells));
  const listed = [...menu.values()].slice(0, MENU_LENGTH);
  const chosen = menu.get(chosenId ?? '');
  if (chosen && !listed.includes(chosen)) listed.push(chosen);
  const candidates = listed.map(positionOf);
  const followed = chosen ?? listed.at(0);

  // The reads are played only if they fall around none of the variables, or reach much further. They show where it
  // looked, and not when it went there, so nothing is checked by them.
  const best = listed.at(0);
  const reached = best && isConvincing(best) && best.fit.cells.length > 4 ? [] : stepsOfReads(period, maze);
  const read =
    !best || (best.fit.agreement ?? 0) < 0.5 || reached.length > 2 * best.fit.cells.length + 4 ? reached : [];
  if (read.length > 2) candidates.unshift(FROM_READS);
  if (!followed || (read.length > 2 && !chosen)) {
    const timed = [...(read.length > 2 ? read : []), endOf(record, period.until)];
    return { candidates, position: candidates.at(0), isSure: false, hasCalls: false, ...apart(timed) };
  }

  const { index, system, taken, fit } = followed;
  const { cells, begins, legal, agreement = 0 } = fit;
  const search = searchesBy(followed, timeline, period, maze).at(index) ?? followed.search;
  search.until = Math.min(search.until, period.until);
  yield 0;
  const looks = period.reads.length > 0 ? looksOf(search, system, maze, period.reads) : undefined;
  yield 0;
  const { hasCalls, steps } = stepsOf(search, system, record, maze, looks);
  const timed: TimedStep[] = [];
  for (const step of steps) if (timed.push(step) % STEPS_PER_YIELD === 0) yield 0;
  timed.push(...resultOf(record, timeline, search, system, timed, maze));
  yield 0;
  // With no reads to bear them out, a few cells, a single number or a loop over the rows may fit a maze by chance.
  const isDistinctive = cells.length >= 5 && system.axes.length > 0 && !fit.isCounter;
  const hasWitness = usesProvidedCells || looks !== undefined || isDistinctive;
  const showsStart = begins !== 'beside-start' && agreement >= 0.9 && legal === cells.length && legal >= 5;
  return {
    candidates,
    position: candidates.find(({ id }) => id === positionOf(followed).id),
    isSure: chosen !== undefined || (isConvincing(followed) && hasWitness),
    hasCalls,
    ...apart(timed),
    frontier: taken && !hasCalls ? frontierOf(taken, timeline, { ...period, until: search.until }, maze) : undefined,
    looks,
    start: showsStart ? cells[0] : undefined,
    isOver: isOver(search, timeline),
  };
}
