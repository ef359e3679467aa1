// The sentences for steps that the bare tag's own generator and solver never take.
import { baseCaseOf } from '../../../core/trace/frames.js';
import type { Playhead } from '../../../core/trace/playhead.js';
import { NONE, type Trace } from '../../../core/trace/trace.js';
import type { Translate, StringKey } from '../../../element/text/translator.js';
import type { Slots } from '../../../lang/phrase.js';
import { frontierSentence } from './frontier.js';
import { REFUSALS, registeredSentence } from './registered.js';
import type { Cell } from '../../../core/maze/maze.js';
import { placeName } from '../../../element/text/words.js';

export function explain(t: Translate, playhead: Playhead, slots: Slots): string | undefined {
  const { trace } = playhead;
  if (trace.run.kind !== 'search') return undefined;
  if (playhead.cursor === 0) return readySentence(t, trace);
  if (trace.run.algorithm.isCustom) return registeredSentence(t, playhead, slots);
  if (trace.run.algorithm.costName) return rhsSentence(t, playhead, slots);
  if (trace.hasCalls) return callSentence(t, playhead, slots);
  if (trace.frontier) return frontierSentence(t, playhead, slots);
  return playhead.type === 'SOLVE_TRY' && trace.from(playhead.index) === null ? t('sayStartAt', slots) : undefined;
}

/** For a search from the goal, which queues a cell by its rhs value. In an unchanging maze, rhs only falls. */
function rhsSentence(t: Translate, { trace, index, type }: Playhead, slots: Slots): string | undefined {
  if (type === 'SOLVE_TRY') return t('tellSettle', { ...slots, sentence: t('tellTakeLeast', slots) });
  if (type !== 'SOLVE_ENQUEUE') return undefined;
  return t(trace.previous.data[index] === NONE ? 'tellRhs' : 'tellRhsBetter', slots);
}

/** The sentence for a return in a search that continues after it has reached the goal. */
function exhaustedSentence(t: Translate, { trace, index, size, grid, latest }: Playhead, slots: Slots): string {
  const cell = trace.cell(index);
  // A goal is entered again only by a shorter route, so its latest visit is its best.
  const reached = grid.goals.filter((goal) => goal !== cell && latest[goal] !== NONE);
  const best = reached.reduce((fewest, goal) => Math.min(fewest, trace.size(latest[goal]) - 1), Infinity);
  const moves = size - 1;
  if (grid.isGoal(cell)) return t(moves < best ? 'sayGoalKept' : 'sayGoalNotKept', { ...slots, moves, best });
  return t(size === 1 ? 'sayExhaustedAll' : reached.length > 0 ? 'sayExhausted' : 'sayExhaustedUnfound', slots);
}

function callSentence(t: Translate, playhead: Playhead, slots: Slots): string | undefined {
  const { trace, index, type, size } = playhead;
  const { isIterative, isExhaustive } = trace.run.algorithm;
  switch (type) {
    case 'SOLVE_TRY':
      return isExhaustive && size > 1 && trace.previous.data[index] !== NONE ? t('sayTryAgain', slots) : undefined;
    case 'BACKTRACK':
      if (isIterative) return t('sayPop', slots);
      return isExhaustive ? exhaustedSentence(t, playhead, slots) : undefined;
    case 'SOLVE_REFUSE':
      return t(REFUSALS[baseCaseOf(trace, index)], slots);
    case 'SOLVE_RETURN':
      return isIterative ? t('sayStackIsPath', slots) : undefined;
  }
  return undefined;
}

/** Says where a search will begin, judging by its first steps. Undefined if it begins only at the start cell. */
function readySentence(t: Translate, trace: Trace): string | undefined {
  const { grid } = trace.run;
  const at = (cell: Cell) => ({ cell: placeName(t, grid, cell) });
  /** The cell of a step that has no parent cell. */
  const rootAt = (index: number) =>
    index < trace.length && ['SOLVE_TRY', 'SOLVE_ENQUEUE'].includes(trace.type(index)) && trace.from(index) === null
      ? trace.cell(index)
      : undefined;

  const roots = new Set<Cell>();
  for (let index = 0, root; (root = rootAt(index)) !== undefined; index++) roots.add(root);
  const [first] = roots;
  if (roots.has(grid.start)) return roots.size > 1 ? t('sayReadyAtEnds', at(grid.start)) : undefined;
  if (roots.size > 1 && roots.size === grid.goals.length) return t('sayReadyAtGoals');
  if (roots.size > 0) return t('sayReadyAtGoal', at(first));
  return trace.length > 0 && trace.type(0) === 'SOLVE_FILL'
    ? t('sayReadyToFill', at(trace.cell(0)))
    : t('sayReadyPlain');
}

export function explainBuild(t: Translate, playhead: Playhead, slots: Slots): string | undefined {
  const key = playhead.trace.run.kind === 'build' ? buildKey(playhead) : undefined;
  return key && t(key, slots);
}

function buildKey({ trace, index, type }: Playhead): StringKey | undefined {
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
