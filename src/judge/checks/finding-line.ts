// Finds the line of a program that a finding leads to. The record seldom proves which line is at fault, so most
// findings say that they show only the symptom.
import type { findingStrings } from '../../lang/en/findings.js';
import type { InferredSearch } from '../program/infer-search.js';
import type { Moment } from '../program/record.js';
import type { Task } from '../program/task.js';
import type { DetailedFinding } from './finding.js';

type Key = keyof typeof findingStrings;

export interface FindingLine {
  line?: number;
  /** The file of that line, unless it is the main one. */
  file?: string;
  /** Sentences that say whether this line is the mistake, and where else to look. */
  advice: Key[];
}

/** Findings that are not listed here have a hint in their own sentence. */
const HINTS: Partial<Record<Key, Key>> = {
  findingNoCell: 'adviceMoves',
  findingJumpPlain: 'adviceMoves',
  findingUnreached: 'adviceMoves',
  findingStuck: 'adviceMoves',
  findingMissedMove: 'adviceMoves',
  findingWrongStart: 'adviceStart',
  findingDeniedGoal: 'adviceResult',
  findingFalseSuccess: 'adviceResult',
  findingPathStart: 'advicePath',
  findingPathEnd: 'advicePath',
  findingPathGap: 'advicePath',
  findingPathWall: 'advicePath',
  findingNotShortest: 'adviceOrder',
  findingNotCheapest: 'adviceOrder',
  findingDiverges: 'adviceOrder',
  findingDivergesInOrder: 'adviceOrder',
};

/** The moments of the lines that ran in the call that ends at the moment `end`, last first. */
function linesOfCall(moments: readonly Moment[], end: number): number[] {
  const lines = [];
  for (let at = end - 1, depth = 0; at >= 0 && depth >= 0; at--) {
    const { kind } = moments[at];
    if (kind !== 'line') depth += kind === 'call' ? -1 : 1;
    else if (depth === 0) lines.push(at);
  }
  return lines;
}

/** Whether `line` is in the body of a `for` loop that begins at `first`, judging by their indentation. */
function isInLoop(source: readonly string[], first: number, line: number): boolean {
  const [head, ...body] = source.slice(first - 1, line).filter((text) => text.trim());
  const indent = (text: string) => text.search(/\S/);
  return body.length > 0 && /^\s*for\b/.test(head) && body.every((text) => indent(text) > indent(head));
}

export function findingLine(
  { kind, key, step, cells }: DetailedFinding,
  { steps, moments: momentOfStep }: InferredSearch,
  moments: readonly Moment[],
  { source, files }: Pick<Task, 'source' | 'files'>,
): FindingLine {
  const lineAt = (at: number) => ({ line: moments[at]?.line, ...(moments[at]?.file && { file: moments[at].file }) });
  // The step at which the call on the finding's cell fails, and the lines that this call ran.
  const failed = steps.findIndex((each, at) => at >= step - 1 && each.type === 'BACKTRACK' && each.cell === cells[0]);
  const end = momentOfStep[failed];
  const ran = moments[end]?.kind === 'return' ? linesOfCall(moments, end) : [];

  if (key === 'findingDroppedResult') {
    const succeeded = momentOfStep[steps.findLastIndex(({ type }, at) => at < failed && type === 'SOLVE_RETURN')];
    const caller = ran.find((at) => at < succeeded);
    if (caller !== undefined) return { ...lineAt(caller), advice: ['adviceDropped'] };
  }
  if (kind === 'missed-move' && ran.length > 0) {
    const [last, ...earlier] = ran.map((at) => moments[at].line);
    const { file } = moments[ran[0]];
    const lines = (file ? (files?.[file] ?? '') : source).split('\n');
    if (earlier.some((first) => isInLoop(lines, first, last)))
      return { ...lineAt(ran[0]), advice: ['adviceLeavesLoop'] };
  }

  const advice: Key[] = HINTS[key] ? ['adviceSymptom', HINTS[key]] : ['adviceSymptom'];
  // A move that was never made has no line.
  if (kind === 'missed-move') return { advice };
  // For a call, the calling line says more than the function's first line.
  const at = momentOfStep[step - 1];
  const isCalled = moments[at]?.kind === 'call' && moments[at - 1]?.kind === 'line';
  return { ...lineAt(isCalled ? at - 1 : at), advice };
}
