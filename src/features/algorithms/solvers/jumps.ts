import { Turns } from '../../../core/diagonals/turns.js';
import { bit, opposite } from '../../../core/maze/sides.js';
import type { Trace } from '../../../core/trace/trace.js';
import type { FeatureText } from '../../../element/text/translator.js';
import { listed, sideName } from '../../../element/text/words.js';
import { withRankSlots } from './frontier.js';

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
