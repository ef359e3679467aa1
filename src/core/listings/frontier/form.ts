import type { Algorithm } from '../../algorithm.js';
import type { Variation } from '../../variation.js';
import { type Steered, weighted } from '../compose.js';

/** Which cell leaves the frontier: the oldest, the newest, or the one with the least g, h, or both. */
export type Takes = 'oldest' | 'newest' | 'g' | 'h' | 'f';

/** One of the numbers that a priority queue goes by. */
export interface Key {
  name: string;
  value: string;
}

/** The choices that shape the listing of a frontier search, in any language. */
export interface Form {
  variation: Steered;
  /** What the frontier is called. */
  store: string;
  /** The first counts most. There are none for a plain queue or stack. */
  keys: Key[];
  isRanked: boolean;
  isNewestFirst: boolean;
  hasCost: boolean;
  hasEstimate: boolean;
  marksOnPush: boolean;
  marksOnPop: boolean;
  /** It has no marks, and a cell joins whenever a cheaper way to it is found. */
  keepsBest: boolean;
  /** Its estimate may mislead it into trying a cell before the cheapest way there is known. */
  reopens: boolean;
  /** Without a table of the best costs, each entry holds its own. */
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

export function formOf(takes: Takes, { variation = {}, isVaried, isDiagonal }: Algorithm): Form {
  const { mark, goalTest, heuristic, weight = 1, ties } = variation;
  const keys = keysOf(takes, variation);
  const hasCost = takes === 'g' || takes === 'f';
  return {
    variation: { ...variation, isDiagonal },
    // Under one name, depth-first and breadth-first search differ in one line.
    store: takes === 'newest' || (takes === 'oldest' && isVaried) ? 'frontier' : 'queue',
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
