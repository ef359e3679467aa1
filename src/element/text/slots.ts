import { NO_SIDE } from '../../core/maze/sides.js';
import { targetOf } from '../../core/trace/frames.js';
import { entryAt } from '../../core/trace/queue.js';
import type { Trace } from '../../core/trace/trace.js';
import type { Translate } from './strings.js';
import type { Slots } from '../../lang/phrase.js';
import { placeName, sideName, tidy } from './words.js';

/** All that a log line or a sentence may say about one step. */
export function slotsOf(t: Translate, trace: Trace, index: number): Slots {
  const { grid } = trace.run;
  const { cost, estimate, rank } = entryAt(trace, index);
  const slots: Slots = {
    depth: trace.size(index),
    size: trace.size(index),
    cost: tidy(cost),
    estimate: tidy(estimate),
    rank: tidy(rank),
  };
  if (!trace.isLocal(index)) {
    const route = trace.routeAt(index);
    return route ? { ...slots, moves: route.cells.length - 1, examined: route.examined } : slots;
  }
  const from = trace.from(index);
  const side = trace.side(index);
  const ends = {
    cell: placeName(t, grid, targetOf(trace, index)),
    from: from === null ? '' : placeName(t, grid, from),
  };
  return {
    ...slots,
    ...ends,
    place: from === null ? ends.cell : t('logBetween', ends),
    caller: from === null ? t('thePage') : placeName(t, grid, from),
    direction: side === NO_SIDE ? '' : sideName(t, side),
  };
}
