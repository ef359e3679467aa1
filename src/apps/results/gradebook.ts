// From what was handed in, and its marks, to what the teacher is shown.
import type { Message } from '../../lang/message.js';
import { MazeError } from '../../core/errors.js';
import type { Attempt, Marking, Task } from '../../judge/homework/attempt.js';
import { personKey } from '../../judge/homework/name.js';
import type { HandIn } from './hand-ins.js';
import { couldBeSameName, groupsOf, type Student, studentsOf } from './students.js';

/** Which of a student's attempts counts. */
export const POLICIES = ['first', 'best', 'last'] as const;
export type Policy = (typeof POLICIES)[number];

export type Verdict = { marking: Marking } | { refusal: Message | string } | { isTooSlow: true };

export type Note =
  | { kind: 'noCode' | 'damaged' | 'otherTask' | 'tooSlow' | 'unfinished' | 'otherName' }
  | { kind: 'refused'; reason: Message | string }
  | { kind: 'counted' | 'notCounted'; count: number }
  | { kind: 'repeated' | 'sharedCode' | 'sharedName'; other: HandIn };

export interface Row {
  handIn: HandIn;
  student: Student;
  attempt?: Attempt;
  marking?: Marking;
  /** Whether this is the one attempt of its student that the figures are made of. */
  counts: boolean;
  notes: Note[];
}
export type MarkedRow = Row & { attempt: Attempt; marking: Marking };

export const isMarked = (row: Row): row is MarkedRow => row.marking !== undefined;
export const needsLook = ({ notes }: Row): boolean => notes.some(isWarning);
export const isWarning = ({ kind }: Note): boolean => kind !== 'counted' && kind !== 'notCounted';
export const shareOf = ({ score, outOf }: Marking): number => (outOf > 0 ? score / outOf : 0);
export const attemptIn = ({ attempt }: HandIn): Attempt | undefined =>
  attempt instanceof MazeError ? undefined : attempt;

/** A task as its attributes would be written. Equal tasks have equal texts. */
export const taskText = (task: Task): string =>
  Object.keys(task)
    .sort()
    .map((name) => `${name}=${JSON.stringify(task[name])}`)
    .join(' ');

/** The commonest first. */
export function tasksOf(handIns: readonly HandIn[]): { text: string; count: number }[] {
  const attempts = handIns.flatMap((handIn) => attemptIn(handIn) ?? []);
  return [...groupsOf(attempts, ({ task }) => taskText(task))]
    .map(([text, { length }]) => ({ text, count: length }))
    .sort((a, b) => b.count - a.count);
}

/** A site may put a student's ID in the code, in place of a name. */
function hasOtherName({ handIn, student, attempt }: Row): boolean {
  const typed = attempt?.student;
  if (!typed || !handIn.lmsName || couldBeSameName(typed, handIn.lmsName)) return false;
  return !student.ids.some((id) => [id, id.split('@')[0]].includes(typed.toLowerCase()));
}

function rowOf(handIn: HandIn, student: Student, task: string, verdicts: ReadonlyMap<string, Verdict>): Row {
  const attempt = attemptIn(handIn);
  const row = (...notes: Note[]): Row => ({ handIn, student, attempt, counts: false, notes });
  if (!attempt) return row({ kind: handIn.code ? 'damaged' : 'noCode' });
  if (taskText(attempt.task) !== task) return row({ kind: 'otherTask' });
  const verdict = verdicts.get(handIn.code);
  if (!verdict) return row();
  if ('isTooSlow' in verdict) return row({ kind: 'tooSlow' });
  if ('refusal' in verdict) return row({ kind: 'refused', reason: verdict.refusal });
  return { ...(verdict.marking.isFinished ? row() : row({ kind: 'unfinished' })), marking: verdict.marking };
}

/** Of two codes of one attempt, the one that got further is preferred. */
const further = (a: MarkedRow, b: MarkedRow) => b.attempt.answers.length - a.attempt.answers.length;
const PREFERENCES: Record<Policy, (a: MarkedRow, b: MarkedRow) => number> = {
  first: (a, b) => a.attempt.number - b.attempt.number || further(a, b),
  best: (a, b) => shareOf(b.marking) - shareOf(a.marking) || PREFERENCES.first(a, b),
  last: (a, b) => b.attempt.number - a.attempt.number || further(a, b),
};

function chooseAttempt(rowsOfOne: MarkedRow[], policy: Policy): void {
  const attempts = [...groupsOf(rowsOfOne, ({ handIn }) => handIn.code).values()].map(([original, ...copies]) => {
    for (const copy of copies) copy.notes.push({ kind: 'repeated', other: original.handIn });
    return original;
  });
  // A code in somebody else's name never takes the place of the student's own.
  const ownFirst = (a: Row, b: Row) => Number(hasOtherName(a)) - Number(hasOtherName(b));
  attempts.sort((a, b) => ownFirst(a, b) || PREFERENCES[policy](a, b))[0].counts = true;
  if (attempts.length === 1) return;
  for (const row of attempts) row.notes.push({ kind: row.counts ? 'counted' : 'notCounted', count: attempts.length });
}

/**
 * Nothing tells who copied from whom, so everybody who shares something is pointed out, and keeps their mark.
 * Students with no name in their codes, or with the same name, have the same maze, and so may earn the same code.
 */
function noteSharing(rows: MarkedRow[], kind: 'sharedCode' | 'sharedName', keyOf: (row: MarkedRow) => string): void {
  const named = rows.filter(({ attempt }) => attempt.student);
  for (const group of groupsOf(named, keyOf).values()) {
    if (group.every(({ handIn, attempt }) => personKey(handIn.lmsName) === personKey(attempt.student))) continue;
    const [first] = group;
    const second = group.find((row) => row.student !== first.student);
    if (!second) continue;
    for (const row of group) {
      if (row.notes.some((note) => note.kind === 'sharedCode')) continue;
      row.notes.push({ kind, other: (row.student === first.student ? second : first).handIn });
    }
  }
}

export function rowsOf(
  handIns: readonly HandIn[],
  task: string,
  verdicts: ReadonlyMap<string, Verdict>,
  policy: Policy,
): Row[] {
  const studentOf = new Map(studentsOf(handIns).flatMap((student) => student.handIns.map((each) => [each, student])));
  const rows = handIns.map((handIn) => rowOf(handIn, studentOf.get(handIn)!, task, verdicts));
  const marked = rows.filter(isMarked);
  for (const rowsOfOne of groupsOf(marked, ({ student }) => student).values()) chooseAttempt(rowsOfOne, policy);
  for (const row of marked) if (hasOtherName(row)) row.notes.push({ kind: 'otherName' });
  noteSharing(marked, 'sharedCode', ({ handIn }) => handIn.code);
  noteSharing(marked, 'sharedName', ({ attempt }) => personKey(attempt.student));
  return rows;
}

export interface Mistake {
  kind: string;
  students: number;
  times: number;
  /** The attempt that has it most often. */
  example: MarkedRow;
}

/** The kinds of mistake, with those that most students made first. */
export function mistakesOf(rows: readonly MarkedRow[]): Mistake[] {
  const made = rows.flatMap((row) =>
    Array.from(
      groupsOf(row.marking.slips, ({ kind }) => kind),
      ([kind, { length }]) => ({ kind, row, times: length }),
    ),
  );
  return Array.from(
    groupsOf(made, ({ kind }) => kind),
    ([kind, all]) => ({
      kind,
      students: all.length,
      times: all.reduce((sum, { times }) => sum + times, 0),
      example: all.reduce((most, each) => (each.times > most.times ? each : most)).row,
    }),
  ).sort((a, b) => b.students - a.students || b.times - a.times);
}
