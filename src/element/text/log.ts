import type { Cell } from '../../core/maze/maze.js';
import type { Playhead } from '../../core/trace/playhead.js';
import type { Phase } from '../../core/trace/run.js';
import type { Trace } from '../../core/trace/trace.js';
import type { CursorPosition } from '../session/state.js';
import type { Timeline } from '../session/timeline.js';
import type { View } from '../view.js';
import { verdictLines, solutionText } from './sentence.js';
import { stepLine, slotsOf } from './step.js';
import type { Translate } from './translator.js';

export interface LogLine {
  text: string;
  /** For styling: a step's type, or one of the others. */
  kind: 'heading' | 'summary' | 'way-back' | (string & {});
  /** Where a click on the line moves the cursor. */
  target?: { phase: Phase; step: number };
  cell?: Cell;
  /** The line's depth, and the greatest in its run. */
  depth?: [number, number];
  /** For a line within the way back: which return it is, from 1. */
  nth?: number;
}

export interface Section {
  length: number;
  line(index: number): LogLine;
}

export const fixed = (lines: LogLine[]): Section => ({ length: lines.length, line: (index) => lines[index] });

/** The log up to the cursor. A line is worded only when it is asked for, since there may be millions. */
export class Log {
  readonly length: number;
  readonly #sections: Section[];

  constructor(sections: Section[]) {
    this.#sections = sections;
    this.length = sections.reduce((sum, { length }) => sum + length, 0);
  }

  line(index: number): LogLine {
    for (const section of this.#sections) {
      if (index < section.length) return section.line(index);
      index -= section.length;
    }
    throw new RangeError('No such line');
  }

  text(): string {
    return Array.from({ length: this.length }, (_, index) => this.line(index).text).join('\n');
  }
}

/** How far a log goes. */
export interface Reach extends CursorPosition {
  timeline: Timeline;
  hidesVerdict: boolean;
}

export interface LogOptions {
  /** Somewhere other than the cursor. */
  reach?: Reach;
  /** Whether the returns after the verdict have a line each. Undefined leaves out the line that holds them too. */
  isOpen?: boolean;
}

export const cursorReach = ({ state: { shown }, activity }: View): Reach | undefined =>
  shown && {
    phase: shown.phase,
    step: shown.timeline.step,
    timeline: shown.timeline,
    hidesVerdict: activity.conceals.has('verdict'),
  };

/** `ownSections` gives the log of a timeline that is not one plain run. */
export function logOf(
  view: View,
  ownSections: (timeline: Timeline) => Section[] | undefined,
  { reach = cursorReach(view), isOpen }: LogOptions = {},
): Log {
  const { state, activity, t } = view;
  if (!state.shown || !reach) return new Log([]);
  // The log would give away the concealed callers. A page that asks for the log's text still gets it.
  if (isOpen !== undefined && activity.conceals.has('callers'))
    return new Log([fixed([{ kind: 'heading', text: t('logHidden') }])]);
  const { build, solution } = state.shown;
  const { phase, step, timeline, hidesVerdict } = reach;
  // The panel shows one phase at a time. The log's text has the build before the search.
  const hasBuild = build && (phase === 'build' || isOpen === undefined);
  const sections = hasBuild ? runSections(t, build, phase === 'build' ? step : build.trace.length) : [];
  // The search has no log until it plays.
  if (phase === 'solve' && (state.isPlaying || step > 0)) {
    const [lane] = timeline.lanes;
    const atStep = new Proxy(timeline, { get: (_, key: keyof Timeline) => (key === 'step' ? step : timeline[key]) });
    const own = ownSections(atStep);
    sections.push(...(own ?? runSections(t, lane, step, hidesVerdict)));
    if (!own && !hidesVerdict && isOpen !== undefined) sections.push(wayBack(t, lane, step, isOpen));
  }
  if (solution && !activity.conceals.has('solution') && (phase === 'solve' || step === timeline.length))
    sections.push(fixed([{ kind: 'summary', text: solutionText(t, solution, 'log') }]));
  return new Log(sections);
}

/** One line that counts the returns since the verdict, and under it, if it is open, a line for each. */
function wayBack(t: Translate, { trace, calls }: Playhead, cursor: number, isOpen: boolean): Section {
  const count = cursor - trace.verdictAt;
  const line = (nth: number): LogLine => {
    if (nth > 0) return { ...lineAt(t, trace, trace.verdictAt + nth - 1, calls.length), nth };
    const slots = { ...slotsOf(t, trace, cursor - 1), count };
    const returned = t(trace.run.algorithm.isIterative ? 'logPopped' : 'logReturned', slots);
    const isOver = cursor === trace.length;
    return {
      kind: 'way-back',
      text: isOver ? returned : t('logReturning', { ...slots, returned }),
      cell: isOver ? undefined : trace.cell(cursor - 1),
    };
  };
  return { length: count > 0 ? 1 + (isOpen ? count : 0) : 0, line };
}

export function runSections(t: Translate, { trace, calls }: Playhead, cursor: number, hidesVerdict = false): Section[] {
  const { phase } = trace.run;
  const heading = t(phase === 'build' ? 'logBuildStarted' : 'logSolveStarted');
  const verdict =
    cursor >= trace.verdictAt && (trace.length > 0 || phase === 'build' || trace.error) && !hidesVerdict
      ? verdictLines(t, trace)
      : [];
  return [
    fixed([{ kind: 'heading', text: heading, target: { phase, step: 0 } }]),
    { length: Math.min(cursor, trace.verdictAt), line: (index) => lineAt(t, trace, index, calls.length) },
    fixed(
      verdict.map((text, index) => ({
        text,
        kind: index ? 'summary' : 'heading',
        target: { phase, step: trace.length },
      })),
    ),
  ];
}

export function lineAt(t: Translate, trace: Trace, index: number, deepest: number): LogLine {
  return {
    text: stepLine(t, trace, index),
    kind: trace.type(index),
    target: { phase: trace.run.phase, step: index + 1 },
    cell: trace.isLocal(index) ? trace.cell(index) : undefined,
    depth: deepest > 0 ? [trace.size(index), deepest] : undefined,
  };
}
