// One plain sentence on what the current step did, and why.
import { callsMadeBy, type Choice, frameAt, refusalOf, type Status } from '../../core/trace/frames.js';
import type { Playhead } from '../../core/trace/playhead.js';
import type { Solution } from '../state/recordings.js';
import type { Shown } from '../state/session.js';
import { slotsOf } from './slots.js';
import type { StringKey, Translate } from './strings.js';
import type { Slots } from './strings/phrase.js';
import { listed, placeName, sideName } from './words.js';

const REFUSALS = { outside: 'sayRefusedOutside', wall: 'sayRefusedWall', visited: 'sayRefusedVisited' } as const;

export function sentenceOf(t: Translate, { timeline, solution, phase }: Shown): string {
  const [playhead] = timeline.lanes;
  const isAtRest = phase === 'build' ? playhead.isAtEnd : timeline.step === 0;
  if (solution && isAtRest) return solutionSentence(t, solution);
  if (playhead.isAtEnd) return endSentence(t, playhead);
  if (playhead.cursor > 0) return stepSentence(t, playhead);
  const cell = placeName(t, playhead.grid, playhead.grid.start);
  return t(phase === 'build' ? 'sayBuildReady' : 'saySolveReady', { cell });
}

function solutionSentence(t: Translate, { path }: Solution): string {
  if (!path) return t('sayNoSolution');
  return t('sayShortest', { moves: path.length - 1 });
}

function endSentence(t: Translate, { trace, index, size }: Playhead): string {
  const { path } = trace.result;
  if (trace.error || trace.length === 0) return t('sayStopped');
  if (trace.result.overflow) return t('sayOverflow', { ...slotsOf(t, trace, index), limit: size - 1 });
  if (trace.run.phase === 'build') return t('sayBuilt');
  return path ? t('saySolved', { moves: path.length - 1 }) : t('sayNoPath');
}

function stepSentence(t: Translate, playhead: Playhead): string {
  const { trace, index } = playhead;
  const slots = slotsOf(t, trace, index);
  const sentence = (trace.structure === 'stack' && callSentence(t, playhead, slots)) || t('sayOther', slots);
  const isAtGoal = playhead.type === 'SOLVE_TRY' && playhead.grid.isGoal(trace.cell(index));
  return isAtGoal ? t('sayAtGoal', { sentence }) : sentence;
}

/** For the steps of a recursion, whose reasons can be read from the stack. */
function callSentence(t: Translate, playhead: Playhead, slots: Slots): string | undefined {
  const { trace, index, size, grid } = playhead;
  const isBuild = trace.run.phase === 'build';
  const { isIterative } = trace.run.algorithm;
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
      if (isIterative) return t('sayPop', slots);
      const hasLedOn = callsMadeBy(playhead, size).some((call) => trace.type(call) === 'SOLVE_TRY');
      return t(hasLedOn ? 'sayAllFailed' : 'sayDeadEnd', slots);
    }
    case 'SOLVE_REFUSE':
      return t(REFUSALS[refusalOf(trace, index)], slots);
    case 'SOLVE_RETURN':
      if (isIterative) return t('sayStackIsPath', slots);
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
