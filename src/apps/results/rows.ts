// Turns the submissions and their marks into the rows of the results page.
import type { Message } from '../../lang/message.js';
import { MazeError } from '../../core/errors.js';
import type { Attempt, Marking, Task } from '../../judge/homework/attempt.js';
import { personKey } from '../../judge/homework/name.js';
import { shortTask } from '../../judge/homework/program-exercise/short-task.js';
import type { Submission } from './submissions.js';
import { groupBy } from '../../judge/group-by.js';
import { couldBeSameName, type Student, studentsOf } from './students.js';

/** Which of a student's attempts counts. */
export const POLICIES = ['first', 'best', 'last'] as const;
export type Policy = (typeof POLICIES)[number];

export type Verdict = { marking: Marking } | { refusal: Message | string } | { isTooSlow: true };

export type Note =
  | { kind: 'noCode' | 'damaged' | 'otherTask' | 'tooSlow' | 'unfinished' | 'otherName' }
  | { kind: 'refused'; reason: Message | string }
  | { kind: 'counted' | 'notCounted'; count: number }
  | { kind: 'repeated' | 'sharedCode' | 'sharedName'; other: Submission };

export interface Row {
  submission: Submission;
  student: Student;
  attempt?: Attempt;
  marking?: Marking;
  /** Whether this is the attempt that counts for its student. */
  counts: boolean;
  notes: Note[];
}
export type MarkedRow = Row & { attempt: Attempt; marking: Marking };

export const isMarked = (row: Row): row is MarkedRow => row.marking !== undefined;
export const hasWarning = ({ notes }: Row): boolean => notes.some(isWarning);
export const isWarning = ({ kind }: Note): boolean => kind !== 'counted' && kind !== 'notCounted';
export const scoreFraction = ({ score, outOf }: Pick<Marking, 'score' | 'outOf'>): number =>
  outOf > 0 ? score / outOf : 0;
export const attemptIn = ({ attempt }: Submission): Attempt | undefined =>
  attempt instanceof MazeError ? undefined : attempt;

/** A task as its attributes would be written. Equal tasks have equal texts, whichever version of code holds them. */
export const taskText = (task: Task): string =>
  Object.entries(shortTask(task))
    .sort(([one], [other]) => (one < other ? -1 : 1))
    .map(([name, value]) => `${name}=${JSON.stringify(value)}`)
    .join(' ');

/** The tasks in the submissions, the most common first. */
export function tasksOf(submissions: readonly Submission[]): { text: string; task: Task; count: number }[] {
  const attempts = submissions.flatMap((submission) => attemptIn(submission) ?? []);
  return [...groupBy(attempts, ({ task }) => taskText(task))]
    .map(([text, all]) => ({ text, task: all[0].task, count: all.length }))
    .sort((a, b) => b.count - a.count);
}

/** A site may put a student's ID in the code, in place of a name. */
function hasOtherName({ submission, student, attempt }: Row): boolean {
  const typed = attempt?.student;
  if (!typed || !submission.lmsName || couldBeSameName(typed, submission.lmsName)) return false;
  return !student.ids.some((id) => [id, id.split('@')[0]].includes(typed.toLowerCase()));
}

function rowOf(submission: Submission, student: Student, task: string, verdicts: ReadonlyMap<string, Verdict>): Row {
  const attempt = attemptIn(submission);
  const row = (...notes: Note[]): Row => ({ submission, student, attempt, counts: false, notes });
  if (!attempt) return row({ kind: submission.code ? 'damaged' : 'noCode' });
  if (taskText(attempt.task) !== task) return row({ kind: 'otherTask' });
  const verdict = verdicts.get(submission.code);
  if (!verdict) return row();
  if ('isTooSlow' in verdict) return row({ kind: 'tooSlow' });
  if ('refusal' in verdict) return row({ kind: 'refused', reason: verdict.refusal });
  return { ...(verdict.marking.isFinished ? row() : row({ kind: 'unfinished' })), marking: verdict.marking };
}

/** Of two codes of one attempt, the one that got further is preferred. */
const further = (a: MarkedRow, b: MarkedRow) => b.attempt.answers.length - a.attempt.answers.length;
const PREFERENCES: Record<Policy, (a: MarkedRow, b: MarkedRow) => number> = {
  first: (a, b) => a.attempt.number - b.attempt.number || further(a, b),
  best: (a, b) => scoreFraction(b.marking) - scoreFraction(a.marking) || PREFERENCES.first(a, b),
  last: (a, b) => b.attempt.number - a.attempt.number || further(a, b),
};

function chooseAttempt(rowsOfOne: MarkedRow[], policy: Policy): void {
  const attempts = [...groupBy(rowsOfOne, ({ submission }) => submission.code).values()].map(
    ([original, ...copies]) => {
      for (const copy of copies) copy.notes.push({ kind: 'repeated', other: original.submission });
      return original;
    },
  );
  // A code in somebody else's name never takes the place of the student's own.
  const ownFirst = (a: Row, b: Row) => Number(hasOtherName(a)) - Number(hasOtherName(b));
  attempts.sort((a, b) => ownFirst(a, b) || PREFERENCES[policy](a, b))[0].counts = true;
  if (attempts.length === 1) return;
  for (const row of attempts) row.notes.push({ kind: row.counts ? 'counted' : 'notCounted', count: attempts.length });
}

/** All right programs earn one code for one name. So in a program exercise, Sam Lee and Sam Wu may both type "Sam". */
function isOwnCode(row: MarkedRow): boolean {
  const [{ lmsName }, { student, task }] = [row.submission, row.attempt];
  return task.exercise === 'program' && lmsName ? !hasOtherName(row) : personKey(lmsName) === personKey(student);
}

/**
 * Nothing shows who copied from whom, so everybody who shares a code or a name gets a note, and keeps their mark.
 * Students with no name in their codes, or with the same name, have the same maze, and so may earn the same code.
 */
function noteSharing(rows: MarkedRow[], kind: 'sharedCode' | 'sharedName', keyOf: (row: MarkedRow) => string): void {
  const named = rows.filter(({ attempt }) => attempt.student);
  for (const group of groupBy(named, keyOf).values()) {
    if (group.every(isOwnCode)) continue;
    const [first] = group;
    const second = group.find((row) => row.student !== first.student);
    if (!second) continue;
    for (const row of group) {
      if (row.notes.some((note) => note.kind === 'sharedCode')) continue;
      row.notes.push({ kind, other: (row.student === first.student ? second : first).submission });
    }
  }
}

export function rowsOf(
  submissions: readonly Submission[],
  task: string,
  verdicts: ReadonlyMap<string, Verdict>,
  policy: Policy,
): Row[] {
  const studentOf = new Map(
    studentsOf(submissions).flatMap((student) => student.submissions.map((each) => [each, student])),
  );
  const rows = submissions.map((submission) => rowOf(submission, studentOf.get(submission)!, task, verdicts));
  const marked = rows.filter(isMarked);
  for (const rowsOfOne of groupBy(marked, ({ student }) => student).values()) chooseAttempt(rowsOfOne, policy);
  for (const row of marked) if (hasOtherName(row)) row.notes.push({ kind: 'otherName' });
  noteSharing(marked, 'sharedCode', ({ submission }) => submission.code);
  noteSharing(marked, 'sharedName', ({ attempt }) => personKey(attempt.student));
  return rows;
}

export interface Mistake {
  kind: string;
  students: number;
  times: number;
  /** The attempt that makes this mistake most often. */
  example: MarkedRow;
}

/** The kinds of mistake, with those that most students made first. */
export function mistakesOf(rows: readonly MarkedRow[]): Mistake[] {
  const made = rows.flatMap((row) =>
    Array.from(
      groupBy(row.marking.mistakes, ({ kind }) => kind),
      ([kind, { length }]) => ({ kind, row, times: length }),
    ),
  );
  return Array.from(
    groupBy(made, ({ kind }) => kind),
    ([kind, all]) => ({
      kind,
      students: all.length,
      times: all.reduce((sum, { times }) => sum + times, 0),
      example: all.reduce((most, each) => (each.times > most.times ? each : most)).row,
    }),
  ).sort((a, b) => b.students - a.students || b.times - a.times);
}
