// Reads from the element's settings which homework is set, and who the student is.
import type { Attempt, Task, WorkKind } from '../../judge/homework/attempt.js';
import { nameKey } from '../../judge/homework/name.js';
import { shortTask } from '../../judge/homework/program-exercise/short-task.js';
import { pageSourceOf, testsAndFilesOf } from '../../element/session/queries.js';
import type { State } from '../../element/session/state.js';
import { attributeOf } from '../../element/settings/setting.js';
import { ASSIGNMENT_SETTINGS, SETTINGS, namesFor, type SettingName } from '../../element/settings/table.js';

/** The kind of homework that the page sets. Undefined if there is none, or if the settings conflict. */
export function workKindOf({ values }: State): WorkKind | undefined {
  if (values.compare || values.changes) return undefined;
  return values.quiz ? 'quiz' : values.exercise;
}

/** The settings that a task can hold. */
export const TASK_SETTINGS: readonly SettingName[] = [
  ...namesFor('build', 'reading', 'search'),
  'text',
  'quiz',
  'exercise',
];

export function taskOf(state: State): Task {
  const { given, mazeSettings, seed, classSeed } = pageSourceOf(state) ?? {};
  const values = { ...state.values, ...mazeSettings?.values, text: given?.text };
  if (!given) values.seed = classSeed ?? seed;
  if (values.quiz) values.exercise = undefined;
  const unused = given ? 'build' : 'reading';
  return Object.fromEntries(
    TASK_SETTINGS.filter(
      (name) => values[name] !== SETTINGS[name].initial && SETTINGS[name].decides?.join() !== unused,
    ).map((name) => [attributeOf(name), values[name] === true ? '' : String(values[name])]),
  );
}

/** The attributes that say what a program must do. */
export function assignmentFieldsOf(state: State): Task {
  const values = { ...state.values, ...testsAndFilesOf(state) };
  return Object.fromEntries(
    ASSIGNMENT_SETTINGS.flatMap((name) => (values[name] ? [[attributeOf(name), values[name]]] : [])),
  );
}

export const picksOwnMaze = (state: State): boolean =>
  state.values.seed === undefined && !state.values.student && !pageSourceOf(state)?.given;

/**
 * The task as a result code holds it. The storage key is made from `taskOf` alone, so that a draft is still found after
 * the teacher has corrected the assignment.
 */
export function attemptTaskOf(state: State): Task {
  const task: Record<string, string> = { ...taskOf(state) };
  if (task.exercise !== 'program') return task;
  // Every student is tested on the same mazes, so a seed that the element picked does not make another task.
  if (picksOwnMaze(state)) delete task.seed;
  return shortTask({ ...task, ...assignmentFieldsOf(state) });
}

/** A program exercise in a code up to version 3 has its whole text, and a seed even if the element picked it. */
function isSameTask(...tasks: Task[]): boolean {
  const [one, other] = tasks.map(shortTask);
  const ignoresSeed = one.exercise === 'program' && !(one.seed && other.seed);
  return Object.keys({ ...one, ...other }).every(
    (name) => one[name] === other[name] || (ignoresSeed && name === 'seed'),
  );
}

/** Whether two attempts are at the same task, by the same student under any spelling. */
export const isSameWork = (one: Attempt, other: Attempt): boolean =>
  (one.student === other.student || nameKey(one.student) === nameKey(other.student)) &&
  isSameTask(one.task, other.task);

export const ASK = 'ask';

/** Whether the student must give a name before they can answer. */
export const needsName = ({ values }: State): boolean => values.student === ASK;

/** Empty if nobody is named. */
export const studentOf = (state: State): string => (needsName(state) ? '' : (state.values.student ?? ''));

/** A result code in `attempt-code` holds the student's name. */
export const isNamedByCode = ({ values }: State): boolean => Boolean(values.attemptCode);
