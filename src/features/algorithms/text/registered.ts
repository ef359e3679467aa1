// The sentences for a solver that a page registered. It may have bugs, so a reason is given only if its steps confirm it.
import { isStack } from '../../../core/search-structure.js';
import { baseCaseOf, isUnexplained } from '../../../core/trace/frames.js';
import type { Playhead } from '../../../core/trace/playhead.js';
import { entryAt, queueAt } from '../../../core/trace/queue.js';
import { NONE } from '../../../core/trace/trace.js';
import type { StringKey, Translate } from '../../../element/text/translator.js';
import type { Slots } from '../../../lang/phrase.js';
import { withRankSlots } from './frontier.js';

export const REFUSALS = { outside: 'sayRefusedOutside', wall: 'sayRefusedWall', visited: 'sayRefusedVisited' } as const;

export function registeredSentence(t: Translate, playhead: Playhead, slots: Slots): string | undefined {
  const key = keyFor(playhead);
  return key && t(key, playhead.trace.frontier ? withRankSlots(t, playhead, slots) : slots);
}

function keyFor(playhead: Playhead): StringKey | undefined {
  const { trace, index, type, grid, latest } = playhead;
  switch (type) {
    case 'SOLVE_TRY':
      return takeKey(playhead) ?? (index === 0 ? 'sayStartAt' : 'tellTry');
    case 'SOLVE_ENQUEUE': {
      const { estimate, rank } = entryAt(trace, index);
      if (isStack(trace.frontier)) return 'tellPushPlain';
      if (!trace.frontier?.isRanked || !(trace.ranksByCost || rank)) return 'tellEnqueuePlain';
      return trace.ranksByCost && estimate ? 'tellRankPlain' : 'tellRank';
    }
    case 'SOLVE_SKIP': {
      const mark = latest[trace.cell(index)];
      const isStale = trace.taken(index) !== NONE && mark !== NONE && trace.type(mark) === 'SOLVE_TRY';
      return !isStale ? 'tellSkipPlain' : isStack(trace.frontier) ? 'tellStaleOnStack' : 'tellStale';
    }
    case 'BACKTRACK':
      return trace.hasCalls ? 'sayReturnFalse' : undefined;
    case 'SOLVE_RETURN': {
      if (!trace.hasCalls) return undefined;
      const cause = grid.isGoal(trace.cell(index)) ? 'SOLVE_TRY' : 'SOLVE_RETURN';
      return trace.type(index - 1) === cause ? undefined : 'sayReturnTrue';
    }
    case 'SOLVE_REFUSE':
      return isUnexplained(trace, index) ? 'sayRefusedPlain' : REFUSALS[baseCaseOf(trace, index)];
    case 'SOLVE_PRUNE':
      return 'tellPrunePlain';
    case 'SOLVE_FILL':
      return 'tellFillPlain';
    case 'SOLVE_CIRCLE':
      return 'tellCirclePlain';
    case 'SOLVE_PATH':
      return 'tellPathPlain';
  }
  return undefined;
}

/** Undefined if the cell was not taken from a frontier. */
function takeKey(playhead: Playhead): StringKey | undefined {
  const { trace, index } = playhead;
  const joined = trace.taken(index);
  if (!trace.frontier || joined === NONE) return undefined;
  const others = queueAt(playhead);
  if (isStack(trace.frontier))
    return others.every((other) => other.joined < joined) ? 'tellTakeTop' : 'tellTakeOffStack';
  if (!trace.frontier.isRanked)
    return others.every((other) => other.joined > joined) ? 'tellTakeFront' : 'tellTakePlain';
  const { rank } = entryAt(trace, index);
  const isLeast = (trace.ranksByCost || rank > 0) && others.every((other) => other.rank >= rank);
  return isLeast ? 'tellTakeLeast' : 'tellTakePlain';
}
