// The program's files besides the main one, whose text is the `program` setting. The student's files are not a setting,
// since `program-files` belongs to the teacher's assignment.
import { MazeError } from '../../../core/errors.js';
import { Slice } from '../../../element/session/commands.js';
import type { State } from '../../../element/session/state.js';
import type { StudentFiles } from '../../homework/storage.js';
import { isProgramExercise } from '../exercise/state.js';
import { setupOf } from '../testing/state.js';

export type Files = Readonly<Record<string, string>>;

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

const moduleOf = (name: string): string => name.replace(/\.(py|[cm]?js|json)$/, '');

/** Whether the names are the same, or one is a folder of the other. */
export const overlaps = (one: string, other: string): boolean =>
  `${one}/`.startsWith(`${other}/`) || other.startsWith(`${one}/`);

/** In a graded task, no file of the student's may take the place of the teacher's, by its name or by an import. */
export const isLocked = (state: State, name: string): boolean =>
  isProgramExercise(state) &&
  Object.keys(teacherFilesOf(state)).some((each) => overlaps(moduleOf(each), moduleOf(name)));

/** The teacher's files and the student's. Outside a graded task, the student may have changed one of the teacher's. */
export function otherFilesOf(state: State): Files {
  const { files = {}, main } = studentFilesOf(state);
  const given = Object.entries(teacherFilesOf(state)).filter(([name]) => name !== main || isLocked(state, name));
  return Object.fromEntries([...given, ...Object.entries(files).filter(([name]) => !isLocked(state, name))]);
}

/** The folder of the main file, with its slash. */
export const mainFolderOf = (state: State): string => studentFilesOf(state).main?.replace(/[^/]*$/, '') ?? '';

/** Whether a source seems to import a file. This only decides where a file goes, and never what a run means. */
export function imports(source: string, file: string): boolean {
  const name = moduleOf(file).split('/').at(-1)!;
  const lines = source.match(/^[ \t]*(?:import|from)\b.*|\b(?:require ?\(|from )['"][^'"\n]*/gm) ?? [];
  return lines.some((line) => line.split(/[^\p{L}\p{N}_-]+/u).includes(name));
}

/** The files that a run gets. `source` is the main file's text. */
export function filesForRun(state: State, source: string): Files {
  const [{ main }, folder, setup] = [studentFilesOf(state), mainFolderOf(state), setupOf(state)];
  const files = Object.entries(otherFilesOf(state));
  if (main && files.some(([, text]) => imports(text, main))) files.push([main, source]);
  // The sandbox runs the main file in the top folder, so the files beside it are put there too.
  const beside = files.flatMap(([name, text]) => (name.startsWith(folder) ? [[name.slice(folder.length), text]] : []));
  // An assignment promises each test maze as maze.txt, so the student's own copy must not hide it.
  const isStated = !(setup instanceof MazeError) && setup.isStated;
  const allowed = [...files, ...beside].filter(
    ([name]) => !isLocked(state, name) && !(isStated && name === 'maze.txt'),
  );
  return { ...teacherFilesOf(state), ...Object.fromEntries(allowed) };
}

export const areSameFiles = (one: Files = {}, other: Files = {}): boolean =>
  Object.keys({ ...one, ...other }).every((name) => one[name] === other[name]);
