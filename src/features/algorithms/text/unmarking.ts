// The words for searches that unmark a cell as they leave it, some of which go in rounds or count their paths.
import { grouped } from '../../../lang/message.js';
import { callsMadeBy } from '../../../core/trace/frames.js';
import type { Playhead } from '../../../core/trace/playhead.js';
import { pathNumberAt, roundAt, totalAt } from '../../../core/trace/rounds.js';
import { NONE, type Trace } from '../../../core/trace/trace.js';
import type { StringKey, Translate } from '../../../element/text/translator.js';
import type { Slots } from '../../../lang/phrase.js';
import { tidy } from '../../../element/text/words.js';

export function explainUnmarking(t: Translate, playhead: Playhead, stepSlots: Slots): string | undefined {
  const { trace, index, type, size } = playhead;
  const { unmarks, roundsBy } = trace.run.algorithm;
  if (!unmarks) return undefined;
  if (!type) return t('saySolveReady', stepSlots);
  const round = roundAt(playhead);
  const isOfTotal = roundsBy === 'f';
  const slots = {
    ...stepSlots,
    ...(round && { round: round.number, limit: tidy(round.limit), total: tidy(totalAt(trace, index)) }),
  };
  switch (type) {
    case 'SOLVE_TRY': {
      const isAgain = trace.previous.data[index] !== NONE;
      const sentence = t(size === 1 ? 'sayEnterFirst' : isAgain ? 'sayEnterAgain' : 'sayEnter', slots);
      return isOfTotal ? t('sayWithinLimit', { ...slots, sentence }) : sentence;
    }
    case 'BACKTRACK':
      return t(returnKey(playhead), slots);
    case 'SOLVE_ROUND':
      return t(!isOfTotal ? 'tellRound' : round?.number === 1 ? 'tellFirstRoundOfTotal' : 'tellRoundOfTotal', slots);
    case 'SOLVE_CUTOFF':
      return t(isOfTotal ? 'tellCutoffOfTotal' : 'tellCutoff', slots);
    case 'SOLVE_FOUND':
      return t('tellFound', { ...slots, number: grouped(playhead.count('SOLVE_FOUND')) });
  }
  return undefined;
}

function returnKey(playhead: Playhead): StringKey {
  const { trace, index, size, grid } = playhead;
  const { countsPaths, roundsBy } = trace.run.algorithm;
  const cell = trace.cell(index);
  if (grid.isGoal(cell)) return 'sayUnmarkGoal';
  if (size === 1) return roundsBy ? 'sayRoundOver' : 'sayUnmarkLast';
  if (countsPaths) return 'sayUnmarkDone';
  if (callsMadeBy(playhead, size).length > 0) return roundsBy ? 'sayUnmarkAtLimit' : 'sayUnmarkFailed';
  return grid.passages(cell).length < 2 ? 'sayUnmarkDeadEnd' : 'sayUnmarkHemmedIn';
}

export function explainEnd(t: Translate, { trace }: Playhead): string | undefined {
  if (!trace.run.algorithm.unmarks) return undefined;
  const { path, paths = 0 } = trace.result;
  const slots = { paths, count: grouped(paths), steps: grouped(trace.length - 1) };
  if (trace.count('SOLVE_STOP') > 0) return t(paths ? 'sayStepLimitCounting' : 'sayStepLimit', slots);
  if (!path || !paths) return undefined;
  return t(paths > 1 ? 'sayPathsCounted' : 'sayOnlyPath', { ...slots, moves: path.length - 1 });
}

export function logAction(t: Translate, trace: Trace, index: number, slots: Slots): string | undefined {
  const { unmarks, roundsBy } = trace.run.algorithm;
  if (!unmarks) return undefined;
  const withTotal = (action: string) =>
    roundsBy === 'f' ? t('logWithTotal', { action, total: tidy(totalAt(trace, index)) }) : action;
  switch (trace.type(index)) {
    case 'SOLVE_TRY':
      return withTotal(t('logTry', slots));
    case 'SOLVE_CUTOFF':
      return withTotal(t('logCutoff', slots));
    case 'BACKTRACK':
      return t('logUnmark', slots);
    case 'SOLVE_ROUND':
      return t(roundsBy === 'f' ? 'logRoundOfTotal' : 'logRound', { limit: tidy(trace.costs.at(index)) });
    case 'SOLVE_FOUND':
      return t('logFound', { ...slots, number: grouped(pathNumberAt(trace, index)) });
    case 'SOLVE_PATH': {
      const paths = trace.count('SOLVE_FOUND');
      return t('logShortestFound', { ...slots, paths, count: grouped(paths) });
    }
  }
  return undefined;
}
