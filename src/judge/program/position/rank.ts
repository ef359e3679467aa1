// Finds the variables that hold a program's position. Every group of variables is scored, in every coordinate system,
// by how much it moves like a search of this maze.
import type { Cell, Maze } from '../../../core/maze/maze.js';
import { cellOf } from '../../positions.js';
import { type CoordinateSystem, isRowFirst, placeOf, systemsFor } from './coordinates.js';
import { type Search, searchesIn, sweepOf } from './searches.js';
import { SHARED, type Timeline } from './timeline.js';
import { groupsOf, samplesOf, type VariableGroup } from './variable-groups.js';

/** How a candidate's places fit the maze. */
interface Fit {
  begins: 'start' | 'goal' | 'beside-start' | 'elsewhere';
  /** `cells` counts the different cells that the search goes on from, and `legal` those that a passage led to. */
  cells: number;
  legal: number;
  /** The fraction of new places that touch an earlier one. */
  spread: number;
  /** The fraction of places that had been held before. */
  repeats: number;
  reachesGoal: boolean;
  /** Whether the search goes on from beyond the last row or column, which would crash most programs. */
  overshoots: boolean;
  /** Whether the first number only ever goes up by one. */
  isCounter: boolean;
}

export interface Candidate {
  group: VariableGroup;
  system: CoordinateSystem;
  search: Search;
  /** The index of this search among those that the group of variables makes. */
  index: number;
  fit: Fit;
  score: number;
}

/** Only the beginning of a long run is scored. */
const SAMPLES_JUDGED = 30_000;
const SEARCHES_JUDGED = 40;

const BEGINNING_SCORES = { start: 3, goal: 1, 'beside-start': 0.5, elsewhere: 0 };
/** An item of a collection, such as the last of a queue. */
const ITEM = /\[-?\d\][[.]/;
/** Words for some other cell than the one that the program is at. They only tip the balance. */
const OTHER_CELL = /parent|prev|neighbo|child|next|nxt|new|came|^n[xyrcij]$|^d[xyrcij]$/i;

/** As in `grid[y][x + 1]`. */
const INDEXING = /\[([^[\]]{1,40})\]\[([^[\]]{1,40})\]/g;

/** Whether the source indexes a table only the other way round, which settles it where the walls fit both. */
function isIndexedOtherwise({ slots }: VariableGroup, { axes }: CoordinateSystem, indexings: string[][]): boolean {
  if (axes.length === 0) return false;
  const [row, col] = axes.map((axis) => slots[axis].name.split('.').at(-1)!);
  const has = (index: string, name: string) => index.split(/\W/).includes(name);
  const indexes = (outer: string, inner: string) =>
    indexings.some(([, first, second]) => has(first, outer) && has(second, inner));
  return indexes(col, row) && !indexes(row, col);
}

function beginningOf(cell: Cell | undefined, maze: Maze): Fit['begins'] {
  if (cell === undefined) return 'elsewhere';
  if (cell === maze.start) return 'start';
  if (maze.isGoal(cell)) return 'goal';
  return maze.distance(cell, maze.start) === 1 ? 'beside-start' : 'elsewhere';
}

function fitOf({ samples, shape, callers }: Search, system: CoordinateSystem, maze: Maze): Fit {
  const seen = new Set<Cell>();
  const begins = beginningOf(cellOf(maze, placeOf(samples[0].numbers, system, maze)), maze);
  const fit = {
    begins,
    cells: 0,
    legal: 0,
    spread: 0,
    repeats: 0,
    reachesGoal: false,
    overshoots: false,
    isCounter: true,
  };
  const isSeen = (cell: Cell | undefined) => cell !== undefined && seen.has(cell);
  let [touching, outliers, held] = [0, 0, 0];
  for (const [index, { numbers }] of samples.entries()) {
    const place = placeOf(numbers, system, maze);
    const cell = cellOf(maze, place);
    if (index > 0 && numbers[0] !== samples[index - 1].numbers[0] + 1) fit.isCounter = false;
    // A call that makes no further call may only be testing its cell, so it counts only if it is a legal move.
    const mayBeProbe = shape === 'calls' && index > 0 && callers[index + 1] !== index;
    const isLegal = cell !== undefined && !seen.has(cell) && (seen.size === 0 || maze.passages(cell).some(isSeen));
    if (mayBeProbe && !isLegal) continue;
    held++;
    if (cell === undefined) {
      const { row, col } = place;
      fit.overshoots ||= shape === 'calls' && (row >= maze.rows || col >= maze.cols);
      if (row < -1 || col < -1 || row > maze.rows || col > maze.cols) outliers += shape === 'calls' ? 0 : 0.5;
    } else if (seen.has(cell)) fit.repeats++;
    else {
      const atCorner = (down: number, across: number) =>
        isSeen(cellOf(maze, { row: place.row + down, col: place.col + across, level: place.level }));
      if (isLegal) fit.legal++;
      if (isLegal || maze.neighbors(cell).some(isSeen)) touching++;
      else if (atCorner(1, 1) || atCorner(1, -1) || atCorner(-1, 1) || atCorner(-1, -1)) touching += 0.8;
      seen.add(cell);
      fit.reachesGoal ||= begins === 'goal' ? cell === maze.start : maze.isGoal(cell);
    }
  }
  return { ...fit, cells: seen.size, spread: touching / (seen.size + outliers || 1), repeats: fit.repeats / held };
}

/** The part of the score that does not depend on the other candidates. */
function ownScore(
  { group, system, search, index, fit }: Omit<Candidate, 'score'>,
  knowsEnds: boolean,
  maze: Maze,
): number {
  const { name } = group.slots[0];
  const isFlat = group.slots.length === 1;
  let score = 4 * fit.spread + (2 * fit.legal) / (fit.cells || 1) - fit.repeats * (knowsEnds ? 0.6 : 2);
  if (knowsEnds) score += BEGINNING_SCORES[fit.begins] + (fit.reachesGoal ? 0.8 : 0);
  if (isFlat) score -= fit.isCounter ? 4 : 1.5;
  else if (!group.hasPairedNames) score -= 1;
  if (group.slots.length === 2 && maze.levels > 1) score -= 0.5;
  if (search.shape === 'calls') score += search.samples[0].site === 0 ? 1.1 : 1;
  if (search.shape === 'helper') score -= 0.8;
  // A loop that sets out again and again is replaying moves, and not choosing them.
  if (search.shape === 'loop' && index > 3) score -= 0.6;
  if (search.samples.length === 1) score -= 1.5;
  if (fit.overshoots) score -= 0.7;
  if (!isFlat && /row|^r$/i.test(group.slots[system.axes[1]].name)) score -= 0.3;
  if (group.within === SHARED && /^(self|this)\./.test(name)) score -= 0.2;
  if (maze.shape === 'square' && sweepOf(search.samples)) score -= 0.9;
  if (ITEM.test(name)) score -= 1.3;
  if (OTHER_CELL.test(name)) score -= 0.7;
  return score - 0.3 * system.base - (system.axes[0] > system.axes[1] ? 0.01 : 0) - 0.02 * name.split(/[.[]/).length;
}

/**
 * Adjusts the scores by comparison. The true position covers about as many cells as the widest plausible candidate, and
 * does not begin to move only after a search is over.
 */
function compare(candidates: Candidate[], knowsEnds: boolean): void {
  const plausible = candidates.filter(
    ({ fit }) => fit.spread > 0.8 && !fit.isCounter && (!knowsEnds || fit.begins === 'start' || fit.begins === 'goal'),
  );
  const widest = plausible.reduce((most, { fit }) => Math.max(most, fit.legal), 2);
  for (const candidate of candidates) {
    const share = Math.min(1, candidate.fit.cells / widest);
    candidate.score += 2.5 * Math.min(1, share / 0.5) + 0.3 * share;
  }
  const best = candidates.reduce((most, { score }) => Math.max(most, score), 0);
  const firstEnd = plausible
    .filter(
      ({ score, fit, search, group }) =>
        score > best - 1 &&
        search.shape !== 'helper' &&
        !ITEM.test(group.slots[0].name) &&
        !sweepOf(search.samples) &&
        (fit.reachesGoal || score === best),
    )
    .reduce((first, { search }) => Math.min(first, search.samples.at(-1)!.moment), Infinity);
  for (const candidate of candidates) {
    if ((candidate.search.samples.at(1)?.moment ?? 0) > firstEnd) candidate.score -= 1.5;
  }
}

/**
 * Returns the candidates, the best first. Without `knowsEnds`, the maze's start and goals are ignored.
 * `usesProvidedCells` means that the program got its cells from us, so the row comes first.
 */
export function* rank(
  timeline: Timeline,
  maze: Maze,
  knowsEnds: boolean,
  source = '',
  usesProvidedCells = false,
): Generator<number, Candidate[]> {
  const candidates: Candidate[] = [];
  const indexings = [...source.matchAll(INDEXING)];
  const groups = [...groupsOf(timeline, maze.levels > 1)];
  for (const [done, group] of groups.entries()) {
    yield done / groups.length;
    const searches = searchesIn(samplesOf(group, SAMPLES_JUDGED), timeline, maze).slice(0, SEARCHES_JUDGED);
    for (const [index, search] of searches.entries()) {
      for (const system of systemsFor(group.slots.length)) {
        const first = cellOf(maze, placeOf(search.samples[0].numbers, system, maze));
        const isUnusual = system.base > 0 || (knowsEnds && group.slots.length === 1);
        if (isUnusual && (!knowsEnds || first !== maze.start)) continue;
        const judged = { group, system, search, index, fit: fitOf(search, system, maze) };
        const isSwapped = usesProvidedCells && !isRowFirst(system) && group.slots[0].name.endsWith('[0]');
        const penalty = isSwapped ? 1.5 : isIndexedOtherwise(group, system, indexings) ? 0.4 : 0;
        const score = ownScore(judged, knowsEnds, maze) - penalty;
        if (judged.fit.cells > 0) candidates.push({ ...judged, score });
        if (search.samples.length > 1000) yield done / groups.length;
      }
    }
  }
  compare(candidates, knowsEnds);
  return candidates.sort((a, b) => b.score - a.score);
}
