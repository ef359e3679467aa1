// One plain sentence on what the current step did, and why.
import { callsMadeBy, type Choice, frameAt, type Status } from '../../core/trace/frames.js';
import type { Playhead } from '../../core/trace/playhead.js';
import type { Solution } from '../session/recordings.js';
import type { Shown } from '../session/state.js';
import { endSentence } from './ending.js';
import { slotsOf } from './slots.js';
import type { StringKey, Translate } from './strings.js';
import type { Slots } from '../../lang/phrase.js';
import { keyOf } from './wording.js';
import { listed, placeName, sideName, tidy } from './words.js';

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
export function solutionText(t: Translate, { path, cost, isCheapest }: Solution, use: 'log' | 'say'): string {
  if (!path) return t(`${use}NoSolution`);
  return t(`${use}${isCheapest ? 'Cheapest' : 'Shortest'}`, { moves: path.length - 1, cost: tidy(cost ?? 0) });
}

function stepSentence(t: Translate, playhead: Playhead): string {
  const { trace, index, grid } = playhead;
  const { name, algorithm } = trace.run;
  const type = trace.type(index);
  const slots = slotsOf(t, trace, index);
  let sentence = t.explain(playhead, slots) ?? (trace.hasCalls ? callSentence(t, playhead, slots) : undefined);
  sentence ??= t(keyOf('tell', trace, index), slots);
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
