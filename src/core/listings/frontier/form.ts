import type { Algorithm } from '../../algorithm.js';
import { isStack } from '../../search-structure.js';
import type { Variation } from '../../variation.js';
import { type ListingOptions, weighted } from '../terms.js';

/** Which cell leaves the frontier: the oldest, the newest, or the one with the least g, h, or both. */
type Takes = 'oldest' | 'newest' | 'g' | 'h' | 'f';

/** One of the numbers by which a priority queue sorts its entries. */
export interface Key {
  name: string;
  value: string;
}

/** The choices that shape the listing of a frontier search, in any language. */
export interface Form {
  variation: ListingOptions;
  frontierName: 'frontier' | 'queue';
  /** The sort keys, the most significant first. A plain queue or stack has none. */
  keys: Key[];
  isRanked: boolean;
  isNewestFirst: boolean;
  hasCost: boolean;
  hasEstimate: boolean;
  marksOnPush: boolean;
  marksOnPop: boolean;
  /** The search has no marks: a cell joins the frontier whenever a cheaper path to it is found. */
  keepsBest: boolean;
  /** The estimate may be too high, so a cell may be tried again when a cheaper path to it is found. */
  reopens: boolean;
  /** The search has no table of the best costs, so each entry holds its own cost. */
  carriesCost: boolean;
  testsOnPush: boolean;
}

function keysOf(takes: Takes, variation: Variation): Key[] {
  const { weight = 1, ties = 'estimate' } = variation;
  const plain = (name: string) => ({ name, value: name });
  if (takes === 'oldest' || takes === 'newest') return [];
  if (takes === 'g' || (takes === 'h' && weight === 1)) return [plain(takes)];
  const f = { name: 'f', value: `${takes === 'f' ? 'g + ' : ''}${weighted(variation, 'h')}` };
  return ties === 'estimate' ? [f, plain('h')] : [f];
}

export function formOf({ structure, rank, variation = {}, isVaried, isDiagonal }: Algorithm): Form {
  const takes = rank ?? (isStack(structure.frontier) ? 'newest' : 'oldest');
  const { mark, goalTest, heuristic, weight = 1, ties } = variation;
  const keys = keysOf(takes, variation);
  const hasCost = takes === 'g' || takes === 'f';
  return {
    variation: { ...variation, isDiagonal },
    // If both call it the frontier, depth-first and breadth-first search differ in only one line.
    frontierName: takes === 'newest' || (takes === 'oldest' && isVaried) ? 'frontier' : 'queue',
    keys,
    isRanked: keys.length > 0,
    isNewestFirst: takes === 'newest' || ties === 'lifo',
    hasCost,
    hasEstimate: takes === 'h' || takes === 'f',
    marksOnPush: mark === 'push',
    marksOnPop: mark === 'pop',
    keepsBest: !mark,
    reopens: !mark && (weight > 1 || typeof heuristic === 'function'),
    carriesCost: hasCost && Boolean(mark),
    testsOnPush: goalTest === 'push',
  };
}
