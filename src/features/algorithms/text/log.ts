// The log lines that only some solvers need.
import { isStack } from '../../../core/search-structure.js';
import { baseCaseOf, isUnexplained } from '../../../core/trace/frames.js';
import type { Trace } from '../../../core/trace/trace.js';
import { costNeedsRounding, roundForDisplay, failureOf } from '../figures.js';
import type { Translate } from '../../../element/text/translator.js';
import type { Slots } from '../../../lang/phrase.js';
import { costRangeOf } from '../../../view/cell-styles.js';
import type { Timeline } from '../../../element/session/timeline.js';
import { runSections, type Section } from '../../../element/text/log.js';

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

/** The log of a replanning run whose last search failed without proving that there is no route. */
export function failedReplanningLog(t: Translate, { lanes: [lane], step }: Timeline): Section[] | undefined {
  const { run, result } = lane.trace;
  const failure = failureOf(t, result);
  if (run.kind !== 'walk' || failure === undefined || result.outcome === 'no-path') return undefined;
  const reworded = (...[key, slots]: Parameters<Translate>) =>
    key === 'logNoRoute' ? t('logRouteFailed', { ...slots, failure }) : t(key, slots);
  return runSections(Object.assign(reworded, t), lane, step);
}
