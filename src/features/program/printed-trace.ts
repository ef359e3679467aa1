// Reads the trace that a program printed as steps on the maze, and checks those steps.
import { MazeError, resultOrError } from '../../core/errors.js';
import type { Grid } from '../../core/maze/grid.js';
import type { SessionFeature } from '../../element/session/features.js';
import { Command, Slice, reapplySettings } from '../../element/session/commands.js';
import { cacheKeyOf } from '../../element/session/plan.js';
import type { State } from '../../element/session/state.js';
import { review } from '../../judge/checks/check-run.js';
import { type TraceReading, type ReadTrace, readTrace } from '../../judge/printed/read-trace.js';
import type { CheckResult } from './findings.js';
import { referenceOptionsOf, tabOf } from './state.js';

interface CheckedTrace extends CheckResult {
  read: ReadTrace | MazeError;
  maze: Grid;
  /** Identifies the options of the reference search that the trace was checked against. */
  searchKey: string;
}

const printedState = new Slice<{
  chosen?: { trace: string | undefined; reading: TraceReading };
  printed?: CheckedTrace;
}>({});

/** The printed trace to play, and the student's choice of how to read its coordinates. */
export function printedTraceOf(state: State): { text: string; reading: TraceReading | undefined } | undefined {
  const { trace: text } = state.values;
  const { chosen } = printedState.of(state);
  if (!text?.trim() || tabOf(state) !== 'trace') return undefined;
  return { text, reading: chosen?.trace === text ? chosen.reading : undefined };
}

const lastRead = new WeakMap<Grid, { text: string; reading: TraceReading | undefined; read: ReadTrace | MazeError }>();

/** The plan and the checks both need the result, so it is cached: a long text is slow to read. */
export function readPrintedTrace(
  maze: Grid,
  { text, reading }: NonNullable<ReturnType<typeof printedTraceOf>>,
): ReadTrace | MazeError {
  const last = lastRead.get(maze);
  if (last?.text === text && last.reading === reading) return last.read;
  const read = resultOrError(() => {
    const best = readTrace(text, maze);
    // After the student has chosen a reading, the menu still lists the others.
    return reading ? { ...readTrace(text, maze, reading), alternatives: [best.reading, ...best.alternatives] } : best;
  });
  lastRead.set(maze, { text, reading, read });
  return read;
}

export const chooseReading = (reading: TraceReading) =>
  new Command('now', ({ values }) => [
    printedState.change({ chosen: { trace: values.trace, reading } }),
    reapplySettings,
  ]);

export const checkedTraceOf = (state: State): CheckedTrace | undefined => printedState.of(state).printed;

export const checkPrintedTrace: SessionFeature['precompute'] = function* ({ maze }, state) {
  const trace = printedTraceOf(state);
  const last = checkedTraceOf(state);
  if (!trace) return last && printedState.change({ printed: undefined });
  const read = readPrintedTrace(maze, trace);
  const search = referenceOptionsOf(state);
  const searchKey = cacheKeyOf(search);
  if (last?.read === read && last.searchKey === searchKey) return undefined;
  if (read instanceof MazeError || !read.isSure)
    return printedState.change({ printed: { read, maze, searchKey, findings: [] } });
  const reviewed = yield* review(maze, read.steps, search);
  const findings = reviewed.findings.map((finding) => ({ ...finding, line: read.lines[finding.step - 1] }));
  return printedState.change({ printed: { ...reviewed, findings, read, maze, searchKey } });
};
