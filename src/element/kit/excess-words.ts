import type { Playhead } from '../../core/trace/playhead.js';
import { placeName, tidy } from '../text/words.js';
import type { View } from '../view.js';
import { excessOf } from './excess.js';

/** What to say of a finished run whose path is not the cheapest. */
export function excessSentence({ state, activity, t }: View, lane: Playhead | undefined): string | undefined {
  const excess = excessOf(state, lane);
  if (!lane || !excess || activity.conceals.has('verdict')) return undefined;
  const moves = lane.trace.result.path!.length - 1;
  const sentence = t('sayDearer', { moves, cost: tidy(excess.cost), least: tidy(excess.least) });
  if (!excess.overestimate) {
    const { frontier, ranksByCost, run } = lane.trace;
    const ignoresCost = frontier?.isRanked && !ranksByCost && !run.algorithm.isCustom;
    return ignoresCost ? t('sayIgnoresCost', { sentence }) : sentence;
  }
  const { cell, weight, estimate, remaining } = excess.overestimate;
  // Two decimals will do, unless they hide the very difference that is being pointed out.
  const short = (value: number) => (weight * estimate - remaining > 0.02 ? Number(value.toFixed(2)) : tidy(value));
  return t(weight === 1 ? 'sayTooHigh' : 'sayWeightedTooHigh', {
    sentence,
    cell: placeName(t, lane.grid, cell),
    weight,
    estimate: short(estimate),
    weighted: short(weight * estimate),
    remaining: short(remaining),
  });
}
