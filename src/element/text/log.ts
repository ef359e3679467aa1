import type { Cell } from '../../core/maze/maze.js';
import type { Playhead } from '../../core/trace/playhead.js';
import type { Phase } from '../../core/trace/run.js';
import type { Trace } from '../../core/trace/trace.js';
import type { Session } from '../state/session.js';
import type { Timeline } from '../state/timeline.js';
import { stepLine, verdictLines } from './log-lines.js';
import { solutionText } from './sentence.js';
import type { Translate } from './strings.js';

export interface LogLine {
  text: string;
  /** For styling: a step's type, or one of the two others. */
  kind: 'heading' | 'summary' | (string & {});
  /** Where clicking it goes. */
  target?: { phase: Phase; step: number };
  cell?: Cell;
  /** The line's depth, and the greatest in its run. */
  depth?: [number, number];
}

interface Section {
  length: number;
  line(index: number): LogLine;
}

const fixed = (lines: LogLine[]): Section => ({ length: lines.length, line: (index) => lines[index] });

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

export function logOf(session: Session, t: Translate): Log {
  const { shown } = session;
  if (!shown) return new Log([]);
  const { build, timeline, phase, solution } = shown;
  // The outcome would answer a question about the base case.
  const isAsking = Boolean(session.quiz?.open);
  const sections = build ? runSections(t, build, phase === 'build' ? build.cursor : build.trace.length) : [];
  // A given maze or a race rests at step 0 of its search, which has not started until it plays.
  if (phase === 'solve' && (session.rest.phase === 'build' || session.playing || timeline.step > 0)) {
    const [lane] = timeline.lanes;
    sections.push(...(timeline.isRace ? raceSections(t, timeline) : runSections(t, lane, lane.cursor, isAsking)));
  }
  if (solution && !isAsking && (phase === 'solve' || build?.isAtEnd))
    sections.push(fixed([{ kind: 'summary', text: solutionText(t, solution, 'log') }]));
  return new Log(sections);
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

function lineAt(t: Translate, trace: Trace, index: number, deepest: number): LogLine {
  return {
    text: stepLine(t, trace, index),
    kind: trace.type(index),
    target: { phase: trace.run.phase, step: index + 1 },
    cell: trace.isLocal(index) ? trace.cell(index) : undefined,
    depth: deepest > 0 ? [trace.size(index), deepest] : undefined,
  };
}

/** For each step a line from every solver still running, and each one's verdict where it finishes. */
function raceSections(t: Translate, { lanes, step }: Timeline): Section[] {
  const sections = [fixed([{ kind: 'heading', text: t('logSolveStarted'), target: { phase: 'solve', step: 0 } }])];
  const named = ({ run }: Trace, line: string) => t('logInRace', { name: run.name, line });
  const traces = lanes.map(({ trace }) => trace);
  const finishes = [...new Set(traces.map(({ visits }) => visits.length))].sort((a, b) => a - b);
  finishes.forEach((finish, place) => {
    const from = finishes[place - 1] ?? 0;
    const running = traces.filter(({ visits }) => visits.length >= finish);
    const line = (index: number): LogLine => {
      const [trace, tried] = [running[index % running.length], from + Math.floor(index / running.length)];
      const { text, ...rest } = lineAt(t, trace, trace.visits[tried], 0);
      return { ...rest, text: named(trace, text), target: { phase: 'solve', step: tried + 1 } };
    };
    const verdicts = running
      .filter(({ visits }) => visits.length === finish && finish <= step && step > 0)
      .flatMap((trace) => verdictLines(t, trace).map((text) => named(trace, text)));
    sections.push(
      { length: Math.max(0, Math.min(finish, step) - from) * running.length, line },
      fixed(verdicts.map((text) => ({ text, kind: 'summary', target: { phase: 'solve', step: finish } }))),
    );
  });
  return sections;
}
