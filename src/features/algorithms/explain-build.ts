import type { Playhead } from '../../core/trace/playhead.js';
import type { StringKey, Translate } from '../../element/text/translator.js';
import type { Slots } from '../../lang/phrase.js';

export function explainBuild(t: Translate, playhead: Playhead, slots: Slots): string | undefined {
  const key = playhead.trace.run.kind === 'build' ? keyFor(playhead) : undefined;
  return key && t(key, slots);
}

function keyFor({ trace, index, type }: Playhead): StringKey | undefined {
  const { isCustom, leavesLoops } = trace.run.algorithm;
  switch (type) {
    case undefined:
      return trace.count('BUILD_CLEAR') > 0 ? 'sayClearReady' : undefined;
    case 'BUILD_WALK':
      return trace.from(index) === null && !isCustom ? 'tellWalkStart' : undefined;
    // Where regions may be sealed off, an opening may join two and make no loop.
    case 'BUILD_LOOP':
      return leavesLoops || isCustom ? 'tellCarve' : undefined;
    // Why a registered generator went on or went back cannot be known, so its sentences give no reason.
    case 'BUILD_CARVE':
      return isCustom ? 'tellCarve' : undefined;
    case 'BACKTRACK':
      return isCustom && trace.hasCalls ? 'sayCarveBackPlain' : undefined;
  }
  return undefined;
}
