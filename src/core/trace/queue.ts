import type { Cell } from '../maze/maze.js';
import { type FrontierOrder, tiebreakOf } from '../search-structure.js';
import { kindOf } from './effects.js';
import type { Playhead } from './playhead.js';
import { NONE, type Trace } from './trace.js';

const ENQUEUE = kindOf('SOLVE_ENQUEUE');

export interface WaitingEntry extends Entry {
  /** The entry's cell has been tried already. */
  isStale: boolean;
}

/** Whether the entry that a step queued is still in the frontier. */
function isWaiting({ trace, index }: Playhead, joined: number): boolean {
  const left = trace.partners.at(joined);
  return joined <= index && (left === 0 || left > index);
}

/** The entries of the frontier, in the order they will leave it. */
export function queueAt(playhead: Playhead): WaitingEntry[] {
  const { trace, latest, index, size } = playhead;
  const entries: WaitingEntry[] = [];
  const kinds = trace.kinds.data;
  for (let joined = index; joined >= 0 && entries.length < size; joined--) {
    if (kinds[joined] !== ENQUEUE || !isWaiting(playhead, joined)) continue;
    entries.push(Object.assign(entryAt(trace, joined), { isStale: kinds[latest[trace.cell(joined)]] !== ENQUEUE }));
  }
  return trace.frontier ? entries.sort(byLeaving(trace.frontier)) : entries;
}

/** Whether the later steps confirm that, of the entries now in the frontier, `front` leaves first. */
export function leavesFirst(playhead: Playhead, front: Entry | undefined): boolean {
  const { trace, cursor, latest } = playhead;
  for (let index = cursor; front && index < trace.length; index++) {
    const joined = trace.taken(index);
    if (joined === NONE) continue;
    if (isWaiting(playhead, joined)) return joined === front.joined;
    // An entry that joins later may leave first only if the frontier's order allows that.
    const isAhead = byLeaving(trace.frontier!)(entryAt(trace, joined), front) < 0;
    const cell = trace.cell(index);
    if (cell === front.cell && !trace.frontier!.keepsRepeats) return true;
    if (!isAhead && trace.kinds.data[latest[cell]] === ENQUEUE) return false;
  }
  return true;
}

/** A cell in a frontier. */
export interface Entry {
  cell: Cell;
  /** The index of the step that queued it. */
  joined: number;
  cost: number;
  /** The estimate before it is multiplied by any weight. */
  estimate: number;
  /** The number that a priority queue is ordered by. */
  rank: number;
}

export function entryAt(trace: Trace, joined: number): Entry {
  const [cost, estimate] = [trace.costs.at(joined), trace.estimates.at(joined)];
  const rank = (trace.ranksByCost ? cost : 0) + (trace.frontier?.weight ?? 1) * estimate;
  return { cell: trace.cell(joined), joined, cost, estimate, rank };
}

/** Sorts entries into the order in which they leave. */
export function byLeaving(order: FrontierOrder): (a: Entry, b: Entry) => number {
  const tiebreak = ({ cost, estimate }: Entry) => tiebreakOf(order, cost, estimate);
  return (a, b) =>
    (order.isRanked && (a.rank - b.rank || tiebreak(a) - tiebreak(b))) ||
    (order.isNewestFirst ? b.joined - a.joined : a.joined - b.joined);
}
