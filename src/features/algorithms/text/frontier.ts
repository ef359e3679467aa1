// The sentences for a built-in search that keeps a frontier, under any of its options.
import { isStack } from '../../../core/search-structure.js';
import { entryAt, queueAt } from '../../../core/trace/queue.js';
import type { Playhead } from '../../../core/trace/playhead.js';
import { NONE, type Trace } from '../../../core/trace/trace.js';
import { needsRounding, costNeedsRounding, roundForDisplay } from '../figures.js';
import type { StringKey, Translate, FeatureText } from '../../../element/text/translator.js';
import type { Slots } from '../../../lang/phrase.js';
import { Turns } from '../../../core/diagonals/turns.js';
import { bit, opposite } from '../../../core/maze/sides.js';
import { listed, sideName } from '../../../element/text/words.js';

export function frontierSentence(t: Translate, playhead: Playhead, slots: Slots): string | undefined {
  const { trace, type } = playhead;
  if (type === 'SOLVE_SKIP') return t(isStack(trace.frontier) ? 'tellStaleOnStack' : 'tellStale', slots);
  if (type !== 'SOLVE_TRY' && type !== 'SOLVE_ENQUEUE') return undefined;
  const [first, ...additions] = type === 'SOLVE_TRY' ? takeKeys(playhead) : joinKeys(playhead);
  const figures = { ...withRankSlots(t, playhead, slots), ...(first === 'tellRankPlain' && finerSum(t, playhead)) };
  return additions.reduce((sentence, key) => t(key, { ...figures, sentence }), t(first, figures));
}

/** Adds the weight, and rounds a long cost or estimate with its rank. */
export function withRankSlots(t: Translate, { trace, index }: Playhead, slots: Slots): Slots {
  const { cost, estimate, rank } = entryAt(trace, index);
  const about = (number: number) =>
    needsRounding(number) ? t('about', { number: roundForDisplay(number) }) : roundForDisplay(number);
  return {
    ...slots,
    ...(needsRounding(estimate) && { estimate: about(estimate), rank: about(rank) }),
    ...(costNeedsRounding(trace, cost) && { cost: about(cost), rank: about(rank) }),
    weight: trace.frontier?.weight ?? 1,
  };
}

/**
 * If the rounded cost and estimate do not add up to the rounded rank, they get more decimals until they do. The rank
 * keeps its two decimals, so that equal ranks always read the same.
 */
function finerSum(t: Translate, { trace, index }: Playhead): Slots | undefined {
  const { cost, estimate, rank } = entryAt(trace, index);
  if (!costNeedsRounding(trace, cost) || !needsRounding(estimate)) return undefined;
  const units = (number: number, decimals: number) => Math.round(number * 10 ** decimals);
  const addsUp = (decimals: number) =>
    Math.round((units(cost, decimals) + units(estimate, decimals)) / 10 ** (decimals - 2)) === units(rank, 2);
  const decimals = [2, 3, 4, 5, 6].find(addsUp);
  if (!decimals || decimals === 2) return undefined;
  const about = (number: number) => t('about', { number: units(number, decimals) / 10 ** decimals });
  return { cost: about(cost), estimate: about(estimate) };
}

function takeKeys(playhead: Playhead): StringKey[] {
  const { trace, index } = playhead;
  const { isRanked, isNewestFirst, tiesGoTo, keepsRepeats } = trace.frontier!;
  const keys: StringKey[] = [isRanked ? 'tellTakeLeast' : isNewestFirst ? 'tellTakeTop' : 'tellTakeFront'];
  if (isRanked && tiesGoTo === 'arrival' && queueAt(playhead)[0]?.rank === entryAt(trace, index).rank)
    keys.push(isNewestFirst ? 'tellTieNewest' : 'tellTieOldest');
  return keepsRepeats ? [...keys, 'tellMarkNow'] : keys;
}

function joinKeys(playhead: Playhead): StringKey[] {
  const { trace, index, grid } = playhead;
  const key = trace.frontier!.isRanked ? rankedJoinKey(playhead) : plainJoinKey(playhead);
  const isFound = trace.run.algorithm.variation?.goalTest === 'push' && grid.isGoal(trace.cell(index));
  return isFound ? [key, 'tellGoalOnPush'] : [key];
}

function plainJoinKey({ trace, index }: Playhead): StringKey {
  const { isNewestFirst, keepsRepeats } = trace.frontier!;
  if (!keepsRepeats) return isNewestFirst ? 'tellPush' : 'tellEnqueue';
  if (trace.previous.data[index] !== NONE) return isNewestFirst ? 'tellPushAgain' : 'tellEnqueueAgain';
  return isNewestFirst ? 'tellPushUnmarked' : 'tellEnqueueUnmarked';
}

function rankedJoinKey({ trace, index }: Playhead): StringKey {
  const { keepsRepeats, weight = 1 } = trace.frontier!;
  const before = trace.previous.data[index];
  if (before !== NONE && keepsRepeats) return 'tellRankAgain';
  if (before !== NONE) return trace.type(before) === 'SOLVE_TRY' ? 'tellRankReopened' : 'tellRankBetter';
  const { estimate } = entryAt(trace, index);
  if (!estimate) return 'tellRank';
  if (weight !== 1) return trace.ranksByCost ? 'tellRankWeighted' : 'tellRankScaled';
  if (!trace.ranksByCost) return 'tellRank';
  // The sentence says "at least", which may be false of a page's own heuristic, a rounded figure, or Manhattan with
  // diagonals.
  const { heuristic } = trace.run.algorithm.variation ?? {};
  const mayExceed = typeof heuristic === 'function' || (heuristic === 'manhattan' && trace.run.grid.diagonals);
  const isBound = !mayExceed && !needsRounding(estimate);
  return isBound ? 'tellRankParts' : 'tellRankPlain';
}

const isJump = (trace: Trace, index: number) => trace.jumps?.has(index) && trace.type(index) === 'SOLVE_ENQUEUE';

/** Says why a jump of jump point search ends where it does. */
export const explainJump: Required<FeatureText>['explain'] = (t, playhead, slots) => {
  const { trace, index, grid } = playhead;
  if (!isJump(trace, index)) return undefined;
  const [cell, heading] = [trace.cell(index), trace.side(index)];
  const forced = new Turns(grid).forced(grid.across(cell, opposite(heading)), cell, heading);
  const turns = grid.sides.filter((side) => forced & bit(side)).map((side) => sideName(t, side));
  const key = grid.isGoal(cell) ? 'tellJumpGoal' : forced ? 'tellJumpForced' : 'tellJumpBranch';
  return t(key, { ...withRankSlots(t, playhead, slots), turns: listed(t, turns) });
};

export const logJump: Required<FeatureText>['logAction'] = (t, trace, index, slots) =>
  isJump(trace, index) ? t('logJump', slots) : undefined;
