// Finds the students' submissions in a folder or a zip. Their files are read later, one student at a time.
import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { groupBy } from '../../../judge/group-by.js';
import { CommandError } from '../command-error.js';
import { downloadNames } from './download-names.js';
import { type Entry, listOnDisk, listZip } from './entries.js';
import { leavesFolder, readFiles } from './read-files.js';
import type { Submission } from './submission.js';

/** A file or a folder at the top of the class's folder or zip. */
interface Item {
  name: string;
  /** A folder's files by their paths inside it, or the file itself under `fileName`. */
  list(fileName: string): Entry[];
}

const NOT_A_SUBMISSION = /^(\.|(__MACOSX|__pycache__|Thumbs\.db|desktop\.ini)$)/i;
const COMPILED = /\.(class|pyc|o)$/;

function itemsOfFolder(folder: string): Item[] {
  return readdirSync(folder, { withFileTypes: true }).map((item) => ({
    name: item.name,
    list: (fileName) => listOnDisk(join(folder, item.name), item.isDirectory() ? '' : fileName),
  }));
}

function itemsOfZip(entries: readonly Entry[], mayBeWrapped = true): Item[] {
  // A path that leaves the folder gets a row of its own, under a name that is safe for a file.
  const nameOf = ({ path }: Entry) => {
    const [top] = path.split('/');
    return leavesFolder(`${top}/`) ? path.replace(/^\.+|[/:]/g, '_') : top;
  };
  const items = Array.from(groupBy(entries, nameOf), ([name, own]) => ({
    name,
    isFolder: own.every(({ path }) => path.startsWith(`${name}/`)),
    list: (fileName: string) =>
      own.map((entry) => {
        if (entry.path === name) return { ...entry, path: fileName };
        return entry.path.startsWith(`${name}/`) ? { ...entry, path: entry.path.slice(name.length + 1) } : entry;
      }),
  })).filter(({ name }) => !NOT_A_SUBMISSION.test(name));
  // A teacher who zips the class's folder gets that folder inside the zip.
  const isWrapped = mayBeWrapped && items.length === 1 && items[0].isFolder && !downloadNames([items[0].name])[0];
  return isWrapped ? itemsOfZip(items[0].list(''), false) : items;
}

function checkExists(path: string): void {
  if (!existsSync(path)) throw new CommandError(`There is no folder or file at ${path}.`);
}

/** `ignored` has paths that are no student's work even if they lie in the folder, such as the lesson and `--out`. */
export function readSubmissions(path: string, ignored: readonly string[] = []): Submission[] {
  checkExists(path);
  const isFolder = statSync(path).isDirectory();
  if (!isFolder && !/\.zip$/i.test(path)) return [readOneSubmission(path)];
  const ignoredPaths = ignored.filter(existsSync).map((each) => realpathSync(each));
  const items = (isFolder ? itemsOfFolder(path) : itemsOfZip(listZip(readFileSync(path), path)))
    .filter(({ name }) => !NOT_A_SUBMISSION.test(name) && !ignoredPaths.includes(join(realpathSync(path), name)))
    .sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
  const downloads = downloadNames(items.map(({ name }) => name));
  const named = items
    .map((item, index) => ({ ...item, download: downloads[index] }))
    .filter(({ name, download }) => download || !COMPILED.test(name));
  if (named.length === 0)
    throw new CommandError(`${path} has no submissions. It needs a file or a folder for each student.`);

  const taken = new Set(named.flatMap(({ name, download }) => (download ? [] : name)));
  const groups = groupBy(named, (item) => item.download?.student ?? item);
  return Array.from(groups.values(), (own): Submission => {
    const [{ name, download, list }] = own;
    if (!download) return { student: name, read: async () => readFiles(list(name)) };
    let { student } = download;
    while (taken.has(student)) student += '_';
    taken.add(student);
    const read = async () => {
      const uploads = own.filter((item) => item.download!.file !== undefined);
      if (uploads.length === 0) throw new CommandError('The student handed in online text or a link, and no file.');
      const entries = uploads.flatMap((item) => item.list(item.download!.file || item.name));
      return readFiles(entries, download.person.service === 'canvas');
    };
    return { student, person: download.person, read };
  });
}

/** The whole folder, file or zip is one student's work, as in Gradescope and PrairieLearn. */
export function readOneSubmission(path: string): Submission {
  checkExists(path);
  const location = realpathSync(path);
  const student = basename(location);
  return { student, read: async () => readFiles(listOnDisk(location, statSync(location).isFile() ? student : '')) };
}
