// The program's files besides the main one, whose text is the `program` setting. The student's files are not a setting,
// since `program-files` belongs to the teacher's assignment.
import { MazeError } from '../../../core/errors.js';
import { Slice } from '../../../element/session/commands.js';
import type { State } from '../../../element/session/state.js';
import { type Files, filesAround, replacesOneOf } from '../../../judge/program/program-files.js';
import type { StudentFiles } from '../../homework/storage.js';
import { isProgramExercise } from '../exercise/state.js';
import { setupOf } from '../testing/state.js';
import { pageRecordOf } from '../record/state.js';

interface FilesState {
  student: StudentFiles;
  /** The tab that the student chose, which is empty for the main file, and where the debugger was at the time. */
  chosen?: { name: string; place: unknown };
  /** The files that the last Open left out. */
  skipped?: readonly string[];
  isAdding?: boolean;
}

export const filesState = new Slice<FilesState>({ student: {} });

export const studentFilesOf = (state: State): StudentFiles => filesState.of(state).student;

export function teacherFilesOf(state: State): Files {
  const setup = setupOf(state);
  return setup instanceof MazeError ? {} : setup.files;
}

/** In a graded task, no file of the student's may take the place of the teacher's, by its name or by an import. */
export const isLocked = (state: State, name: string): boolean =>
  isProgramExercise(state) && replacesOneOf(teacherFilesOf(state), name);

/** The teacher's files and the student's. Outside a graded task, the student may have changed one of the teacher's. */
export function otherFilesOf(state: State): Files {
  const { files = {}, main } = studentFilesOf(state);
  const record = main === undefined ? pageRecordOf(state) : undefined;
  const recorded = Object.entries(record?.files ?? {}).filter(([name]) => name !== record?.main);
  const given = Object.entries(teacherFilesOf(state)).filter(([name]) => name !== main || isLocked(state, name));
  return Object.fromEntries([
    ...given,
    ...recorded,
    ...Object.entries(files).filter(([name]) => !isLocked(state, name)),
  ]);
}

/** The folder of the main file, with its slash. */
export const mainFolderOf = (state: State): string => studentFilesOf(state).main?.replace(/[^/]*$/, '') ?? '';

/** The files that a run gets. `source` is the main file's text. */
export function filesForRun(state: State, source: string): Files {
  const setup = setupOf(state);
  // An assignment promises each test maze as maze.txt, so the student's own copy must not hide it.
  const isStated = !(setup instanceof MazeError) && setup.isStated;
  const allowed = filesAround(studentFilesOf(state).main, source, otherFilesOf(state)).filter(
    ([name]) => !isLocked(state, name) && !(isStated && name === 'maze.txt'),
  );
  return { ...teacherFilesOf(state), ...Object.fromEntries(allowed) };
}

export const areSameFiles = (one: Files = {}, other: Files = {}): boolean =>
  Object.keys({ ...one, ...other }).every((name) => one[name] === other[name]);
