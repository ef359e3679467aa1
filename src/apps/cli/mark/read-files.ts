// Reads one student's files as text. Nothing is written to disk, and each error is a remark for the teacher.
import { BINARY, isFileName, textOf } from '../../../judge/program/file-rules.js';
import { CommandError } from '../command-error.js';
import { downloadNames, withoutCanvasNumber } from './download-names.js';
import { type Entry, isMadeByTool, listZip, readEntries } from './entries.js';

type TextFile = [path: string, text: string];

const MAX_FILES = 1000;
const MAX_NAMED_FILES = 3;
const MAX_MEGABYTES = 5;
/** A zip may hold pictures and libraries, which are not unpacked. */
const MAX_ZIP_MEGABYTES = 100;
const SOURCE = /\.(java|py|[cm]?js|c|cc|cpp|cxx|h|hpp)$/i;
const DATA = /\.(txt|csv|dat|in|json|md|maze?)$/i;

const megabytesIn = (entries: readonly Entry[]) => entries.reduce((sum, { size }) => sum + size, 0) / 2 ** 20;
/** A video or a compiled program may have any name, and must not count towards the limit. */
const mayBeText = (entry: Entry) =>
  !BINARY.test(entry.path) && (SOURCE.test(entry.path) || DATA.test(entry.path) || megabytesIn([entry]) < 1);
const isZip = ({ path }: Entry) => /\.zip$/i.test(path);

/** A sentence to add to a remark, which shows the teacher a PDF or a `solver.py.txt` at once. */
export function contentsOf(paths: readonly string[]): string {
  const rest = paths.length > MAX_NAMED_FILES ? ` and ${paths.length - MAX_NAMED_FILES} more` : '';
  return paths.length > 0 ? ` It holds ${paths.slice(0, MAX_NAMED_FILES).join(', ')}${rest}.` : '';
}

export const leavesFolder = (path: string): boolean => /^(\/|[a-z]:\/)|(^|\/)\.\.(\/|$)/i.test(path);

/** A program that is marked without one of its source files would get an unfair 0, so that is an error. */
function ownFiles(entries: readonly Entry[]): Entry[] {
  return entries.filter(({ path, isLink }) => {
    if (leavesFolder(path)) throw new CommandError(`The path ${path} leads out of the submission’s folder.`);
    if (isMadeByTool(path)) return false;
    if (isLink && (SOURCE.test(path) || entries.length === 1))
      throw new CommandError(`${path} is a link, and links are not followed. Put the file itself in its place.`);
    if (!isFileName(path) && SOURCE.test(path))
      throw new CommandError(`The file name ${path} cannot be used. Rename it.`);
    return !isLink && isFileName(path);
  });
}

/** Removes the folders that hold all of the files, as the page does. */
function withoutOuterFolders(files: TextFile[]): TextFile[] {
  const top = files.length > 0 && /^[^/]*\//.exec(files[0][0])?.[0];
  if (!top || !files.every(([path]) => path.startsWith(top))) return files;
  return withoutOuterFolders(files.map(([path, text]) => [path.slice(top.length), text]));
}

function textsOf(entries: readonly Entry[]): TextFile[] {
  return readEntries(entries).flatMap((bytes, index): TextFile[] => {
    const [{ path }, text] = [entries[index], textOf(bytes)];
    if (text === undefined && SOURCE.test(path)) throw new CommandError(`${path} is not a text file.`);
    return text === undefined ? [] : [[path, text]];
  });
}

/** Java needs `Solver-1.java` to be `Solver.java` again. But a program may really open `maze-1.txt`. */
function withOriginalNames(files: TextFile[]): TextFile[] {
  return files.map(([path, text]) => {
    const original = withoutCanvasNumber(path);
    const isMentioned = (name: string) => files.some(([other, source]) => other !== path && source.includes(name));
    // A Java class or a Python module cannot have a hyphen in its name.
    const isMeant = !/\.(java|py)$/.test(path) && isMentioned(path.replace(/\.\w+$/, ''));
    if (original === path || isMeant) return [path, text];
    const hasTwin = files.some(([other]) => other !== path && withoutCanvasNumber(other) === original);
    return [DATA.test(path) && (hasTwin || !isMentioned(original)) ? path : original, text];
  });
}

function checkCollisions(files: readonly TextFile[]): void {
  // On macOS and Windows, Maze.java and maze.java are one file.
  const keyOf = (path: string) => (process.platform === 'linux' ? path : path.normalize().toLowerCase());
  const texts = new Map(files.map(([path, text]) => [keyOf(path), text]));
  for (const [path, text] of files) {
    if (texts.get(keyOf(path)) !== text)
      throw new CommandError(`The submission has two different versions of ${path}. Keep one, and mark again.`);
    for (const { index } of path.matchAll(/\//g))
      if (texts.has(keyOf(path.slice(0, index))))
        throw new CommandError(`${path.slice(0, index)} is both a file and a folder. Rename one, and mark again.`);
  }
}

/** Otherwise one student would get a mark for the mixed files of a class. */
function checkIsOneStudent(files: readonly TextFile[]): void {
  const tops = new Set(files.filter(([path]) => SOURCE.test(path)).map(([path]) => path.split('/')[0]));
  if (new Set(downloadNames([...tops]).flatMap((name) => name?.person.id ?? [])).size > 1)
    throw new CommandError('This is a download with the work of several students. Give its own path to the command.');
}

/** A zip among the entries is opened, and a zip inside that one is not. */
export function readFiles(entries: readonly Entry[], isFromCanvas = false): Record<string, string> {
  const own = ownFiles(entries);
  const zips = own.filter(isZip);
  if (megabytesIn(zips) > MAX_ZIP_MEGABYTES) throw new CommandError(`The zip is larger than ${MAX_ZIP_MEGABYTES} MB.`);
  const zipped = readEntries(zips).map((bytes, index) => ownFiles(listZip(bytes, zips[index].path)));
  const parts = [own, ...zipped].map((part) => part.filter(mayBeText));
  if (parts.flat().length > MAX_FILES) throw new CommandError(`The submission has more than ${MAX_FILES} files.`);
  if (megabytesIn(parts.flat()) > MAX_MEGABYTES)
    throw new CommandError(`The submission’s files are larger than ${MAX_MEGABYTES} MB in all.`);

  const [loose, ...unzipped] = parts.map(textsOf);
  const placed = unzipped.flatMap((files, index) => {
    const folder = zips[index].path.replace(/[^/]*$/, '');
    // A program's own folder is not part of its paths, but a folder of data is.
    const inner = files.some(([path]) => SOURCE.test(path)) ? withoutOuterFolders(files) : files;
    return inner.map(([path, text]): TextFile => [folder + path, text]);
  });
  const files = withoutOuterFolders([...(isFromCanvas ? withOriginalNames(loose) : loose), ...placed]);
  if (files.length === 0)
    throw new CommandError(`The submission has no source file.${contentsOf(own.map(({ path }) => path))}`);
  checkCollisions(files);
  checkIsOneStudent(files);
  return Object.fromEntries(files.sort(([one], [other]) => (one < other ? -1 : 1)));
}
