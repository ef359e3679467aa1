// A search structure is where an algorithm keeps its unfinished work: a call stack, a frontier, or neither.
// Each algorithm declares one, and its priority queue, the panels and the quiz all follow that declaration.

/** The order in which cells leave a frontier. Any remaining tie goes to the earlier arrival, unless `isNewestFirst`. */
export interface FrontierOrder {
  /** The lowest rank leaves first. Without ranks the frontier is first in, first out. */
  readonly isRanked: boolean;
  /** Of two cells of one rank, the one for which this is lower leaves first. It has no effect without ranks. */
  readonly tiesGoTo: 'estimate' | 'cost' | 'arrival';
  /** Without ranks, this makes the frontier a stack. */
  readonly isNewestFirst?: boolean;
  /** A cell that joins again has two entries. Otherwise the new one takes the place of the old. */
  readonly keepsRepeats?: boolean;
  /** The steps do not show whether repeats are kept, so each cell counts once, by its entry that would leave first. */
  readonly hidesRepeats?: boolean;
  /** A rank is cost + weight × estimate. By default, 1. */
  readonly weight?: number;
}

export interface SearchStructure {
  /** The algorithm has a call stack, or a list of frames that stands for one. */
  readonly hasCalls: boolean;
  /** Present if the algorithm keeps cells that wait to be tried. */
  readonly frontier?: FrontierOrder;
}

export type FrontierStructure = Required<SearchStructure>;

export const NO_STRUCTURE: SearchStructure = { hasCalls: false };
export const CALL_STACK: SearchStructure = { hasCalls: true };
export const QUEUE: FrontierStructure = { hasCalls: false, frontier: { isRanked: false, tiesGoTo: 'estimate' } };

/** Whether a frontier is last in, first out. */
export const isStack = (order?: FrontierOrder): boolean => Boolean(order?.isNewestFirst && !order.isRanked);

export function priorityQueue(tiesGoTo: FrontierOrder['tiesGoTo']): FrontierStructure {
  return { hasCalls: false, frontier: { isRanked: true, tiesGoTo } };
}

/** The number that settles a tie of ranks: the lower leaves first. */
export function tiebreakOf({ tiesGoTo }: FrontierOrder, cost: number, estimate: number): number {
  return tiesGoTo === 'cost' ? cost : tiesGoTo === 'estimate' ? estimate : 0;
}
