import { isStack } from '../../../core/search-structure.js';
import { baseCaseOf, isUnexplained } from '../../../core/trace/frames.js';
import type { Trace } from '../../../core/trace/trace.js';
import { costNeedsRounding, roundForDisplay } from '../figures.js';
import type { Translate } from '../../../element/text/translator.js';
import type { Slots } from '../../../lang/phrase.js';
import { costRangeOf } from '../../../view/cell-styles.js';

const REFUSALS = { outside: 'logRefusedOutside', wall: 'logRefusedWall', visited: 'logRefusedVisited' } as const;

/** A refused call is logged with its base case, if the steps show which one it was. */
export function logRefusal(t: Translate, trace: Trace, index: number, slots: Slots): string | undefined {
  if (trace.type(index) !== 'SOLVE_REFUSE') return undefined;
  return t(isUnexplained(trace, index) ? 'logRefusedPlain' : REFUSALS[baseCaseOf(trace, index)], slots);
}

/** In a search with a frontier, a log line ends with the cell's cost and the frontier's size. */
export function logLine(t: Translate, trace: Trace, index: number, slots: Slots): string | undefined {
  const { frontier } = trace;
  const { costName } = trace.run.algorithm;
  if (!frontier || !['SOLVE_TRY', 'SOLVE_ENQUEUE', 'SOLVE_SKIP'].includes(trace.type(index))) return undefined;
  const cost = trace.costs.at(index);
  if (costNeedsRounding(trace, cost)) slots = { ...slots, cost: roundForDisplay(cost) };
  if (isStack(frontier)) return t('logOnStack', slots);
  if (costName) return t('logAtNamedCost', { ...slots, costName });
  // A plain queue counts moves, which is the cost only where every cell costs 1.
  const countsMoves = !frontier.isRanked && costRangeOf(trace.run.grid).isWeighted;
  return t(countsMoves ? 'logAtDistance' : 'logAtCost', slots);
}
