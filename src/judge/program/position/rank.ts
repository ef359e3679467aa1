// Finds the variables that hold a program's position. Every group of variables is scored, in every coordinate system,
// by how much it moves like a search of this maze, and by whether the program's reads and its frontier bear it out.
import type { Cell, Maze } from '../../../core/maze/maze.js';
import { cellOf } from '../../positions.js';
import { type CoordinateSystem, isRowFirst, placeOf, scaled, scalesOf, systemsFor } from './coordinates.js';
import { takenGroups } from './frontier.js';
import { looksOf } from './reads.js';
import { isSweep, type Search, searchesIn } from './searches.js';
import type { Period, Timeline } from './timeline.js';
import { groupsOf, samplesOf, type VariableGroup } from './variable-groups.js';

/** How a candidate's places fit the maze. */
interface Fit {
  begins: 'start' | 'goal' | 'beside-start' | 'elsewhere';
  /** The different cells that the search goes on from, in order. `legal` counts those that a passage led to. */
  cells: Cell[];
  legal: number;
  /** The fraction of new places that touch an earlier one. */
  spread: number;
  /** The fraction of places that had been held before. */
  repeats: number;
  reachesGoal: boolean;
  /** Whether the numbers only count up, as those of a loop over a list or a table do. */
  isCounter: boolean;
  /** How far the reads of the maze fall on the place or beside it, from 0 to 1. Undefined if there are none. */
  agreement: number | undefined;
}

export interface Candidate {
  group: VariableGroup;
  system: CoordinateSystem;
  search: Search;
  /** The index of this search among those that the group of variables makes. */
  index: number;
  fit: Fit;
  score: number;
  /** The items that leave a list in the same order as these variables move. */
  taken?: Candidate;
}

/** Only the beginning of a long run is scored. */
const SAMPLES_JUDGED = 10_000;
const READS_JUDGED = 2000;
const SEARCHES_JUDGED = 40;
const CELLS_COMPARED = 200;

const BEGINNING_SCORES = { start: 3, goal: 1, 'beside-start': 0.5, elsewhere: 0 };
/** An item of a collection, such as the last of a queue. */
const ITEM = /\[-?\d\][[.]/;

function beginningOf(cell: Cell | undefined, maze: Maze): Fit['begins'] {
  if (cell === undefined) return 'elsewhere';
  if (cell === maze.start) return 'start';
  if (maze.isGoal(cell)) return 'goal';
  return maze.distance(cell, maze.start) === 1 ? 'beside-start' : 'elsewhere';
}

function fitOf(search: Search, system: CoordinateSystem, maze: Maze, { reads }: Period): Fit {
  const { samples, shape, callers } = search;
  const seen = new Set<Cell>();
  const begins = beginningOf(cellOf(maze, placeOf(samples[0].numbers, system, maze)), maze);
  const isSeen = (cell: Cell | undefined) => cell !== undefined && seen.has(cell);
  let [legal, repeats, touching, outliers, held] = [0, 0, 0, 0, 0];
  for (const [index, { numbers }] of samples.entries()) {
    const place = placeOf(numbers, system, maze);
    const { row, col, level } = place;
    const cell = cellOf(maze, place);
    // A call that makes no further call may only be testing its cell, so it counts only if it is a legal move.
    const mayBeProbe = shape === 'calls' && index > 0 && callers[index + 1] !== index;
    const isLegal = cell !== undefined && !seen.has(cell) && (seen.size === 0 || maze.passages(cell).some(isSeen));
    if (mayBeProbe && !isLegal) continue;
    held++;
    if (cell === undefined) {
      if (reads.length === 0 && shape !== 'calls' && (row < -1 || col < -1 || row > maze.rows || col > maze.cols))
        outliers += 0.5;
    } else if (seen.has(cell)) repeats++;
    else {
      const atCorner = (down: number, across: number) =>
        isSeen(cellOf(maze, { row: row + down, col: col + across, level }));
      if (isLegal) legal++;
      if (isLegal || maze.neighbors(cell).some(isSeen)) touching++;
      else if (atCorner(1, 1) || atCorner(1, -1) || atCorner(-1, 1) || atCorner(-1, -1)) touching += 0.85;
      seen.add(cell);
    }
  }
  const spread = touching / (seen.size + outliers || 1);
  const counts = samples.every(({ numbers }, index) => numbers[0] === samples[0].numbers[0] + index);
  const judged = reads.slice(0, READS_JUDGED);
  return {
    begins,
    cells: [...seen],
    legal,
    spread,
    repeats: repeats / held,
    reachesGoal: begins === 'goal' ? seen.has(maze.start) : maze.goals.some(isSeen),
    isCounter: system.axes.length === 0 ? counts : maze.shape === 'square' && isSweep(samples),
    agreement: reads.length === 0 ? undefined : spread > 0.5 ? looksOf(search, system, maze, judged).agreement : 0,
  };
}

/** The part of the score that does not depend on the other candidates. */
function ownScore({ group, system, search, index, fit }: Omit<Candidate, 'score'>, maze: Maze): number {
  const { name } = group.slots[0];
  const isAllLegal = fit.legal === fit.cells.length;
  let score = 4 * fit.spread + (2 * fit.legal) / (fit.cells.length || 1) - 0.6 * fit.repeats;
  score += BEGINNING_SCORES[fit.begins] + (fit.reachesGoal ? 0.8 : 0) - 5 * (1 - (fit.agreement ?? 1));
  if (group.slots.length === 1) score -= fit.isCounter ? 4 : 1.5;
  else score -= (group.hasPairedNames ? 0 : 1) + (fit.isCounter ? 0.9 : 0);
  if (group.slots.length === 2 && maze.levels > 1) score -= 0.5;
  if (search.shape === 'calls') score += search.samples[0].site === 0 ? 1.1 : 1;
  if (search.shape === 'helper') score -= 0.8;
  if (search.samples.length === 1) score -= 1.5;
  if (group.list === undefined && ITEM.test(name)) score -= 1.3;
  // Without reads, only walls that are all avoided can show that the column comes first.
  if (!isRowFirst(system)) score -= fit.agreement === undefined && !isAllLegal ? 2 : 0.01;
  // A loop that sets out again and again is replaying moves, and not choosing them.
  return score - 0.15 * Math.min(index, 4) - 0.3 * system.base - 0.02 * name.split(/[.[]/).length;
}

/** Whether the places begin at the start and spread from there, even through walls, and the reads fall around them. */
export const isConvincing = ({ fit, score, search, group }: Candidate): boolean =>
  (fit.agreement === undefined ? score >= 9 : score >= 8 && fit.agreement >= 0.8) &&
  (group.hasPairedNames || fit.cells.length >= 6) &&
  fit.begins === 'start' &&
  fit.spread > 0.8 &&
  search.samples.length > 1 &&
  (search.shape !== 'helper' || fit.legal === fit.cells.length);

const orderOf = ({ fit }: Candidate): string => fit.cells.slice(0, CELLS_COMPARED).join();
const byScore = (a: Candidate, b: Candidate): number => b.score - a.score;

/** The true position covers about as many cells as the widest plausible candidate, and moves as the frontier gives. */
function compared(candidates: Candidate[]): Candidate[] {
  const widest = candidates
    .filter(({ fit }) => fit.spread > 0.8 && !fit.isCounter && (fit.begins === 'start' || fit.begins === 'goal'))
    .reduce((most, { fit }) => Math.max(most, fit.legal * (fit.agreement ?? 1)), 2);
  for (const candidate of candidates) {
    const share = Math.min(1, candidate.fit.cells.length / widest);
    candidate.score += 2.5 * Math.min(1, share / 0.5) + 0.3 * share;
  }
  const variables = candidates.sort(byScore).filter(({ group }) => group.list === undefined);
  const taken = candidates.find((candidate) => candidate.group.list !== undefined && isConvincing(candidate));
  if (!taken) return variables;
  const alike = variables.filter((candidate) => orderOf(candidate) === orderOf(taken) && isConvincing(candidate));
  if (alike.length === 0) variables.push(taken);
  for (const each of alike.length > 0 ? alike : [taken]) Object.assign(each, { taken, score: each.score + 1.2 });
  return variables.sort(byScore);
}

/** The searches that a group of variables makes in a period, in units of cells. */
export function searchesBy(
  candidate: Pick<Candidate, 'group' | 'system'>,
  timeline: Timeline,
  period: Period,
  maze: Maze,
) {
  return searchesIn(scaled(samplesOf(candidate.group, period), candidate.system.scale), timeline, period, maze);
}

/** Returns the candidates, the best first. `isRowKnownFirst` is set if the program got its cells from us. */
export function* rank(
  timeline: Timeline,
  period: Period,
  maze: Maze,
  isRowKnownFirst: boolean,
): Generator<number, Candidate[]> {
  const candidates: Candidate[] = [];
  const hasFloors = maze.levels > 1;
  const groups = [...groupsOf(timeline, hasFloors), ...takenGroups(timeline, period, hasFloors)];
  for (const group of groups) {
    yield 0;
    const samples = samplesOf(group, period, SAMPLES_JUDGED);
    for (const scale of scalesOf(samples, period)) {
      const searches = searchesIn(scaled(samples, scale), timeline, period, maze).slice(0, SEARCHES_JUDGED);
      for (const [index, search] of searches.entries()) {
        for (const system of systemsFor(group.slots.length, scale)) {
          const first = cellOf(maze, placeOf(search.samples[0].numbers, system, maze));
          if ((system.base > 0 || group.slots.length === 1) && first !== maze.start) continue;
          const judged = { group, system, search, index, fit: fitOf(search, system, maze, period) };
          const isSwapped = isRowKnownFirst && !isRowFirst(system) && group.slots[0].name.endsWith('[0]');
          const score = ownScore(judged, maze) - (isSwapped ? 1.5 : 0);
          if (judged.fit.cells.length > 0) candidates.push({ ...judged, score });
          if (search.samples.length > 1000) yield 0;
        }
      }
    }
  }
  return compared(candidates);
}
