// The sentence under the maze: what the current step did and why, or how the run ended.
import { callsMadeBy, type Choice, frameAt, type Status } from '../../core/trace/frames.js';
import type { Playhead } from '../../core/trace/playhead.js';
import { costRangeOf } from '../../view/cell-styles.js';
import type { Solution } from '../session/recordings.js';
import type { Shown } from '../session/state.js';
import { slotsOf, stepKey } from './step.js';
import type { StringKey, Translate } from './translator.js';
import type { Slots } from '../../lang/phrase.js';
import { listed, pathCost, placeName, sideName } from './words.js';
import { NONE, type Trace } from '../../core/trace/trace.js';

export function sentenceOf(t: Translate, { timeline, solution, phase }: Shown): string {
  const [playhead] = timeline.lanes;
  const isAtRest = phase === 'build' ? playhead.isAtEnd : timeline.step === 0;
  if (solution && isAtRest) return solutionText(t, solution, 'say');
  if (playhead.isFinished) return endSentence(t, playhead);
  if (playhead.cursor > 0) return stepSentence(t, playhead);
  const slots = { cell: placeName(t, playhead.grid, playhead.grid.start) };
  const key =
    phase === 'build' ? 'sayBuildReady' : playhead.trace.run.kind === 'walk' ? 'sayWalkReady' : 'saySolveReady';
  return t.explain(playhead, slots) ?? t(key, slots);
}

/** What View Solution found, for the log or to say. */
export function solutionText(t: Translate, { path, cost, isCheapest, grid }: Solution, use: 'log' | 'say'): string {
  if (!path) return t(`${use}NoSolution`);
  const slots = { moves: path.length - 1, cost: pathCost(grid, cost ?? 0) };
  if (use === 'say' && isCheapest && !costRangeOf(grid.plain).isWeighted) return t('sayCheapestDiagonal', slots);
  return t(`${use}${isCheapest ? 'Cheapest' : 'Shortest'}`, slots);
}

function stepSentence(t: Translate, playhead: Playhead): string {
  const { trace, index, grid } = playhead;
  const { name, algorithm } = trace.run;
  const type = trace.type(index);
  const slots = slotsOf(t, trace, index);
  let sentence = t.explain(playhead, slots) ?? (trace.hasCalls ? callSentence(t, playhead, slots) : undefined);
  sentence ??= t(stepKey('tell', trace, index), slots);
  let reason = type === 'OTHER' ? undefined : algorithm.reasons?.[type];
  if (typeof reason === 'function') reason = reason(grid, trace.cell(index), trace.from(index));
  if (reason) sentence = t('tellWithReason', { sentence, reason, name, type });
  // A search that sets out from the goal has not found it.
  const isAtGoal = type === 'SOLVE_TRY' && grid.isGoal(trace.cell(index)) && trace.from(index) !== null;
  return isAtGoal ? t('sayAtGoal', { sentence }) : sentence;
}

/** For the steps of a recursion, whose reasons can be read from the stack. */
function callSentence(t: Translate, playhead: Playhead, slots: Slots): string | undefined {
  const { trace, index, size, grid } = playhead;
  const isBuild = trace.run.phase === 'build';
  switch (playhead.type) {
    case 'BUILD_START':
      return t('sayBuildStart', slots);
    case 'BUILD_CARVE':
    case 'SOLVE_TRY': {
      if (size === 1) return t('sayTryStart', slots);
      const because = reasonsFor(t, frameAt(playhead, size - 1).choices, isBuild);
      if (because) return t(isBuild ? 'sayCarveBecause' : 'sayTryBecause', { ...slots, because });
      return t(isBuild ? 'sayCarve' : 'sayTry', slots);
    }
    case 'BACKTRACK': {
      if (isBuild) return t('sayCarveBack', slots);
      const hasLedOn = callsMadeBy(playhead, size).some((call) => trace.type(call) === 'SOLVE_TRY');
      const isDeadEnd = grid.passages(trace.cell(index)).length < 2;
      return t(hasLedOn ? 'sayAllFailed' : isDeadEnd ? 'sayDeadEnd' : 'sayAllVisited', slots);
    }
    case 'SOLVE_RETURN':
      return t(grid.isGoal(trace.cell(index)) ? 'sayGoalReturns' : 'sayReturn', slots);
  }
  return undefined;
}

/** "north is visited and south is a wall": why the caller passed over the directions before this one. */
function reasonsFor(t: Translate, choices: Choice[], isBuild: boolean): string {
  const keys: Partial<Record<Status, StringKey>> = {
    wall: isBuild ? 'becauseEdge' : 'becauseWall',
    visited: 'becauseVisited',
    failed: 'becauseFailed',
    done: 'becauseDone',
  };
  const passed = choices.slice(
    0,
    choices.findIndex(({ status }) => status === 'active'),
  );
  const clauses = [...new Set(passed.map(({ status }) => status))].flatMap((status) => {
    const names = passed.filter((choice) => choice.status === status).map(({ side }) => sideName(t, side));
    return keys[status] ? [t(keys[status], { directions: listed(t, names), count: names.length })] : [];
  });
  return listed(t, clauses);
}

const HEADINGS = {
  solved: 'logSolved',
  'no-path': 'logNoPath',
  'gave-up': 'logGaveUp',
  overflow: 'logOverflow',
  stopped: 'logStopped',
} as const;

/** A search that sets out from the goal has not found it. */
const hasMetGoal = ({ trace, grid, latest }: Playhead): boolean =>
  grid.goals.some((goal) => latest[goal] !== NONE && trace.from(latest[goal]) !== null);

export function endSentence(t: Translate, playhead: Playhead): string {
  const { trace, index, size } = playhead;
  const { outcome, path, cost } = trace.result;
  if (trace.error || (trace.length === 0 && trace.run.phase === 'solve')) return t('sayStopped');
  const own = t.explainEnd(playhead);
  if (own) return own;
  if (trace.run.phase === 'build') return t('sayBuilt');
  if (outcome === 'no-path') return t('sayNoPath');
  if (outcome === 'gave-up') return t('sayCircling');
  if (outcome === 'overflow')
    return t(trace.run.kind === 'walk' ? 'sayWalkOverflow' : 'sayOverflow', {
      ...slotsOf(t, trace, index),
      limit: size - 1,
    });
  if (!path) return t(hasMetGoal(playhead) ? 'sayGoalWithoutPath' : 'sayEndedEarly');
  const slots = { moves: path.length - 1, cost: pathCost(playhead.grid, cost ?? 0) };
  return t(
    trace.run.kind === 'walk' ? 'sayArrived' : slots.cost === slots.moves ? 'saySolved' : 'saySolvedAtCost',
    slots,
  );
}

/** The heading that closes a run, and any summary under it. */
export function verdictLines(t: Translate, trace: Trace): string[] {
  const { outcome, path, cost, tried, backtracks } = trace.result;
  if (trace.error) return [t('logStopped')];
  if (trace.run.phase === 'build') return [t('logBuildComplete')];
  if (!path) return [t(HEADINGS[outcome])];
  const slots = { tried, backtracks, moves: path.length - 1, cost: pathCost(trace.run.grid, cost ?? 0) };
  const key = trace.run.kind === 'walk' ? 'logWalkSummary' : trace.hasCalls ? 'logSummary' : 'logSearchSummary';
  return [t(HEADINGS[outcome]), t(key, slots)];
}
