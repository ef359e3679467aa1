// Sorts a program's record by variable: every call, and the history of every whole number that the program held.
import type { SolveStep } from '../../../core/trace/steps.js';
import { addTo, MOMENTS_PER_YIELD } from '../moments.js';
import type { SearchSpan } from '../own-maze.js';
import type { Changes, Moment, Value } from '../record.js';

/** The part of a run that belongs to one search. `until` is the moment at which the next search begins. */
export type Period = Pick<SearchSpan, 'from' | 'to' | 'reads'> & Partial<SearchSpan> & { until: number };

/** One call of a function. */
export interface Frame {
  name: string;
  caller: Frame | undefined;
  began: number;
  /** The moment of its return or its exception, if it got that far. */
  ended: number | undefined;
  /** `linesRun` counts the function's own lines that ran, and `line` is the last of them. */
  linesRun: number;
  line: number;
  /** How many lines its caller had run when it began. */
  callerLinesRun: number;
}

export interface TimedStep {
  step: SolveStep;
  moment: number;
}

export interface Assignment {
  moment: number;
  frame: Frame;
  /** How many lines the frame had run at the time. */
  linesRun: number;
  /** The line that made the assignment, or 0 for an argument. */
  site: number;
  number: number | undefined;
}

/** A variable, field or item that holds a whole number, such as `row` or `node.state[0]`. */
export interface Slot {
  name: string;
  history: Assignment[];
}

export interface Timeline {
  moments: Moment[];
  /** The running call at each moment. */
  frames: Frame[];
  /** Slots by name, in the order of first use, for each function. */
  scopes: Map<string, Map<string, Slot>>;
  /** Functions that call themselves, if only by way of others. */
  recursive: Set<string>;
}

/** The scope of what outlives a call: global variables, and the fields of the object whose methods run. */
export const SHARED = '';

const MAX_SLOTS = 400;
/** How many functions may lie between two calls of the same one. */
const MAX_CYCLE_LENGTH = 8;

type Numbers = Record<string, number>;
type Held = Map<string, Numbers>;
const NO_NUMBERS: Numbers = {};

interface Running {
  frame: Frame;
  held: Held;
}

/** In a constructor or an operator, `self` is one of many objects, such as a node. */
const isSharedSelf = (name: string, frame: Frame): boolean =>
  (name === 'self' || name === 'this') && !/^(__|[A-Z]|new )|constructor/.test(frame.name);

/**
 * A tracer records the items of a short list by index, and only the last item of a long one, as `[-1]`. This adds
 * `[-1]` to short lists too.
 */
export function numbersOf(value: Value | null): Numbers {
  if (!value?.numbers) return NO_NUMBERS;
  const { numbers, size } = value;
  if (!size || size > 4) return numbers;
  const last = `[${size - 1}]`;
  let all = numbers;
  for (const accessPath in numbers) {
    if (accessPath === last || !accessPath.startsWith(last)) continue;
    if (all === numbers) all = { ...numbers };
    all[`[-1]${accessPath.slice(last.length)}`] = numbers[accessPath];
  }
  return all;
}

function noteCycle(frame: Frame, recursive: Set<string>): void {
  const between: string[] = [];
  for (let above = frame.caller; above && between.length < MAX_CYCLE_LENGTH; above = above.caller) {
    between.push(above.name);
    if (above.name === frame.name) return between.forEach((name) => recursive.add(name));
  }
}

export function* timelineOf(moments: Moment[]): Generator<number, Timeline> {
  const timeline: Timeline = { moments, frames: [], scopes: new Map(), recursive: new Set() };
  const shared: Held = new Map();
  const stack: Running[] = [];
  /** Calls that ended, by function and line. A generator is called again at the line where it yielded. */
  const suspended = new Map<string, Running[]>();

  function assign(scope: string, held: Held, name: string, value: Value | null, when: Omit<Assignment, 'number'>) {
    const before = held.get(name) ?? NO_NUMBERS;
    const after = numbersOf(value);
    if (before === after) return;
    held.set(name, after);
    let slots = timeline.scopes.get(scope);
    if (!slots) timeline.scopes.set(scope, (slots = new Map<string, Slot>()));
    const { moment, frame, linesRun, site } = when;
    const write = (accessPath: string) => {
      let slot = slots.get(name + accessPath);
      if (!slot && slots.size < MAX_SLOTS)
        slots.set(name + accessPath, (slot = { name: name + accessPath, history: [] }));
      slot?.history.push({ moment, frame, linesRun, site, number: after[accessPath] });
    };
    for (const accessPath in after) if (after[accessPath] !== before[accessPath]) write(accessPath);
    for (const accessPath in before) if (!(accessPath in after)) write(accessPath);
  }

  function assignAll(moment: number, site: number, changes: Changes = {}, outer: Changes = {}) {
    const { frame, held } = stack.at(-1)!;
    const own = { moment, frame, linesRun: frame.linesRun, site };
    const common = { moment, frame: stack[0].frame, linesRun: moment, site: moments[moment - 1]?.line ?? 0 };
    for (const name in changes) {
      if (frame.caller) assign(frame.name, held, name, changes[name], own);
      if (!frame.caller || isSharedSelf(name, frame)) assign(SHARED, shared, name, changes[name], common);
    }
    for (const name in outer) assign(SHARED, shared, name, outer[name], common);
  }

  for (let moment = 0; moment < moments.length; moment++) {
    if (moment % MOMENTS_PER_YIELD === 0) yield 0;
    const { kind, line, name, changes, outer } = moments[moment];
    const resumed = kind === 'call' ? suspended.get(`${name}:${line}`)?.pop() : undefined;
    if (resumed) {
      resumed.frame.ended = undefined;
      stack.push(resumed);
    } else if (kind === 'call' || stack.length === 0) {
      const caller = stack.at(-1)?.frame;
      const callerLinesRun = caller?.linesRun ?? 0;
      const frame = { name: name ?? '', caller, began: moment, ended: undefined, linesRun: 0, line: 0, callerLinesRun };
      noteCycle(frame, timeline.recursive);
      stack.push({ frame, held: new Map() });
    }
    const { frame } = stack.at(-1)!;
    timeline.frames.push(frame);
    if (changes ?? outer) assignAll(moment, frame.line, changes, outer);
    if (kind === 'line') {
      frame.linesRun++;
      frame.line = line;
    } else if (kind !== 'call' && frame.caller) {
      // The top level stays, since callbacks can run after its last line.
      frame.ended = moment;
      const running = stack.pop()!;
      if (line !== moments[frame.began].line) addTo(suspended, `${frame.name}:${line}`, running);
    }
  }
  return timeline;
}
