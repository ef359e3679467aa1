// Plays the steps of a student's program or printed trace as a run, and gives their captions and log lines.
// The program may have any bug, so those texts say what it did, and never why.
import type { Algorithm } from '../../core/algorithm.js';
import { InferredStructure } from '../../core/custom/inferred-structure.js';
import type { Grid } from '../../core/maze/grid.js';
import { CALL_STACK, type FrontierStructure, NO_STRUCTURE, QUEUE } from '../../core/search-structure.js';
import type { Playhead } from '../../core/trace/playhead.js';
import type { Run } from '../../core/trace/run.js';
import type { Step } from '../../core/trace/steps.js';
import { type Trace, NONE } from '../../core/trace/trace.js';
import type { Timeline } from '../../element/session/timeline.js';
import { runSections, type Section } from '../../element/text/log.js';
import type { StringKey, Translate } from '../../element/text/translator.js';
import { placeName } from '../../element/text/words.js';
import type { Slots } from '../../lang/phrase.js';

export interface StudentSteps {
  from: 'program' | 'trace';
  steps: readonly Step[];
  hasCalls: boolean;
  /** If false, the steps may not be the search at all, so the captions say nothing about walls or the goal. */
  isSure: boolean;
}

const SOME_FRONTIER: FrontierStructure = { ...QUEUE, frontier: { ...QUEUE.frontier, hidesRepeats: true } };

/** A recorded trace keeps only some fields of each step, and the captions need the original steps. */
const stepsByAlgorithm = new WeakMap<Algorithm, StudentSteps>();

export const studentStepsOf = (trace: Trace): StudentSteps | undefined => stepsByAlgorithm.get(trace.run.algorithm);

export function studentRun(grid: Grid, student: StudentSteps): Run {
  const algorithm: Algorithm = {
    title: student.from,
    structure: student.hasCalls ? CALL_STACK : NO_STRUCTURE,
    options: [],
    isCustom: true,
    inferStructure: (maze, order) => new InferredStructure(maze, order, SOME_FRONTIER),
  };
  stepsByAlgorithm.set(algorithm, student);
  const order = grid.fixedOrder('NSEW');
  return { kind: 'search', phase: 'solve', name: student.from, algorithm, grid, order, steps: student.steps.values() };
}

type UnusualStep =
  'OffGrid' | 'ThroughWall' | 'InWall' | 'Jump' | 'Ended' | 'Failed' | 'TimedOut' | 'Halted' | 'Found' | 'NotFound';

const ENDINGS = {
  error: 'Failed',
  timeout: 'TimedOut',
  stopped: 'Halted',
  found: 'Found',
  'not-found': 'NotFound',
} as const;

/** Names a step that the built-in solvers never take. The name N selects the strings `logOwnN` and `sayOwnN`. */
function unusualStepOf(grid: Grid, step: Step, isSure: boolean): UnusualStep | undefined {
  if (step.type === 'SOLVE_OUTSIDE') return 'OffGrid';
  if (step.type === 'SOLVE_END') {
    const ending = step.failure ?? (isSure ? step.claim : undefined);
    return ending ? ENDINGS[ending] : 'Ended';
  }
  if (step.type !== 'SOLVE_TRY' || !isSure) return undefined;
  if (step.from === null || step.from === step.cell) return grid.isSolid(step.cell) ? 'InWall' : undefined;
  if (!grid.neighbors(step.from).includes(step.cell)) return 'Jump';
  return grid.passages(step.from).includes(step.cell) ? undefined : 'ThroughWall';
}

function unusualStepText(use: 'logOwn' | 'sayOwn', t: Translate, trace: Trace, index: number, slots: Slots) {
  const student = studentStepsOf(trace);
  const { grid } = trace.run;
  const step = student?.steps[index];
  const kind = step && unusualStepOf(grid, step, student.isSure);
  if (!kind) return undefined;
  const from = 'from' in step && step.from !== null ? placeName(t, grid, step.from) : '';
  const cell = step.type === 'SOLVE_OUTSIDE' ? placeName(t, grid, { ...step, level: 0 }) : slots.cell;
  return t(`${use}${kind}`, { ...slots, from, cell });
}

export const logAction = (t: Translate, trace: Trace, index: number, slots: Slots): string | undefined =>
  unusualStepText('logOwn', t, trace, index, slots);

export function explain(t: Translate, playhead: Playhead, slots: Slots): string | undefined {
  const { trace, index, cursor } = playhead;
  const student = studentStepsOf(trace);
  if (!student) return undefined;
  if (cursor === 0) return t(student.from === 'trace' ? 'sayTraceReady' : 'sayOwnReady');
  const key = student.isSure ? usualKey(playhead) : trace.isLocal(index) ? 'sayOwnUnsure' : undefined;
  return unusualStepText('sayOwn', t, trace, index, slots) ?? (key && t(key, slots));
}

function usualKey({ trace, index, type }: Playhead): StringKey | undefined {
  switch (type) {
    case 'SOLVE_TRY': {
      const before = trace.previous.at(index);
      if (before !== NONE && trace.type(before) !== 'SOLVE_ENQUEUE') return 'sayOwnAgain';
      return trace.hasCalls && trace.from(index) !== null ? 'sayOwnMove' : 'sayOwnTry';
    }
    case 'BACKTRACK':
      return 'sayOwnBack';
    case 'SOLVE_RETURN':
      return 'sayOwnReturn';
    case 'SOLVE_REFUSE':
      return 'sayOwnLook';
    case 'SOLVE_ENQUEUE':
      return 'sayOwnAdd';
    case 'SOLVE_PATH':
      return 'sayOwnPath';
  }
  return undefined;
}

export function explainEnd(t: Translate, { trace }: Playhead): string | undefined {
  return studentStepsOf(trace) && (unusualStepText('sayOwn', t, trace, trace.length - 1, {}) ?? t('sayOwnEnded'));
}

/**
 * The log of a student's run. The last step says how the run ended, so there is no "solved" line: the findings judge
 * that.
 */
export function studentLog(t: Translate, { lanes: [lane], step }: Timeline): Section[] | undefined {
  return studentStepsOf(lane.trace) && runSections(t, lane, step, true);
}
