// Steps that came from the reader's program, or from what it printed, as a run like any other.
import type { Algorithm } from '../../core/algorithm.js';
import { InferredStructure } from '../../core/custom/inferred-structure.js';
import type { Grid } from '../../core/maze/grid.js';
import { CALL_STACK, type FrontierStructure, NO_STRUCTURE, QUEUE } from '../../core/search-structure.js';
import type { Run } from '../../core/trace/run.js';
import type { Step } from '../../core/trace/steps.js';
import { type Trace, NONE } from '../../core/trace/trace.js';
import type { Playhead } from '../../core/trace/playhead.js';
import type { Timeline } from '../../element/session/timeline.js';
import { runSections, type Section } from '../../element/text/log.js';
import type { StringKey, Translate } from '../../element/text/translator.js';
import type { Slots } from '../../lang/phrase.js';
import { placeName } from '../../element/text/words.js';

export interface StudentSteps {
  from: 'program' | 'trace';
  steps: readonly Step[];
  hasCalls: boolean;
  /** If not, the steps may not be the search at all, so nothing is said of walls or of the goal. */
  isSure: boolean;
}

const SOME_FRONTIER: FrontierStructure = { ...QUEUE, frontier: { ...QUEUE.frontier, hidesRepeats: true } };

/** A trace keeps only what its columns can hold, and the captions need the rest. */
const sources = new WeakMap<Algorithm, StudentSteps>();

export const studentStepsOf = (trace: Trace): StudentSteps | undefined => sources.get(trace.run.algorithm);

export function studentRun(grid: Grid, student: StudentSteps): Run {
  const algorithm: Algorithm = {
    title: student.from,
    structure: student.hasCalls ? CALL_STACK : NO_STRUCTURE,
    options: [],
    isCustom: true,
    inferStructure: (maze, order) => new InferredStructure(maze, order, SOME_FRONTIER),
  };
  sources.set(algorithm, student);
  const order = grid.fixedOrder('NSEW');
  return { kind: 'search', phase: 'solve', name: student.from, algorithm, grid, order, steps: student.steps.values() };
}

// Captions and log lines for the reader's own run. It may have any bug, so they say what it did, and never why.

type UnusualStep =
  'OffGrid' | 'ThroughWall' | 'InWall' | 'Jump' | 'Ended' | 'Failed' | 'TimedOut' | 'Halted' | 'Found' | 'NotFound';

const ENDINGS = {
  error: 'Failed',
  timeout: 'TimedOut',
  stopped: 'Halted',
  found: 'Found',
  'not-found': 'NotFound',
} as const;

/** For the steps that our own solvers never take. A word W names the strings `logOwnW` and `sayOwnW`. */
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

/** Its last step says how it ended. Our verdict of "solved" is left out, since that is for the findings to say. */
export function studentLog(t: Translate, { lanes: [lane], step }: Timeline): Section[] | undefined {
  return studentStepsOf(lane.trace) && runSections(t, lane, step, true);
}
