// Lists the files in a folder or a zip without reading them, so that limits can be checked first.
import { lstatSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync, type UnzipFileInfo } from 'fflate';
import { pathInZip, UNWANTED } from '../../../judge/program/file-rules.js';
import { decodeText } from '../../results/submissions.js';
import { groupBy } from '../../../judge/group-by.js';
import { CommandError } from '../command-error.js';

export interface Entry {
  /** The path that the file has in the student's work. */
  path: string;
  size: number;
  /** True for a symbolic link, a pipe or a device. These are never read. */
  isLink: boolean;
  /** A path on disk, or the name and place of the file in a zip. */
  from: string | { zip: Uint8Array; name: string; index: number };
}

const MAX_ENTRIES = 50_000;
const [FILE_TYPE, SYMBOLIC_LINK] = [0o170000, 0o120000];
/** What compilers and IDEs make. CMake's folders hold C files with a `main` of their own. */
const BUILD_OUTPUT =
  /(^|\/)(cmake-build-[^/]*|CMakeFiles|nbproject|site-packages|x64|out\/production|(build|target)\/(classes|test-classes|tmp|reports|generated[^/]*))(\/|$)|\.(o|obj|so|dll|dylib|pdb|ilk|out)$/;

export const isMadeByTool = (path: string): boolean => UNWANTED.test(path) || BUILD_OUTPUT.test(path);

/** The file at `location` under the name `path`, or the files in that folder with `path` before their names. */
export function listOnDisk(location: string, path: string, entries: Entry[] = []): Entry[] {
  const stats = lstatSync(location);
  if (entries.length > MAX_ENTRIES) throw new CommandError('The submission has too many files.');
  if (!stats.isDirectory()) entries.push({ path, size: stats.size, isLink: !stats.isFile(), from: location });
  else
    for (const name of readdirSync(location).sort()) {
      const inner = path ? `${path}/${name}` : name;
      if (!isMadeByTool(inner)) listOnDisk(join(location, name), inner, entries);
    }
  return entries;
}

/** Canvas writes names in UTF-8, and does not say so in the zip. */
const unzip = (zip: Uint8Array, filter: (file: UnzipFileInfo) => boolean) =>
  unzipSync(zip, { filter, filenameDecoder: decodeText });

export function listZip(zip: Uint8Array, title: string): Entry[] {
  const files: UnzipFileInfo[] = [];
  try {
    unzip(zip, (file) => !files.push(file));
  } catch {
    throw new CommandError(`${title} is damaged, or is not a zip file.`);
  }
  return files
    .map(({ name, size, originalSize, attrs = 0 }, index) => ({
      path: pathInZip(name),
      size: Math.max(size, originalSize),
      isLink: ((attrs >>> 16) & FILE_TYPE) === SYMBOLIC_LINK,
      from: { zip, name, index },
    }))
    .filter(({ path }) => path && !path.endsWith('/'));
}

/** Reads the files, with one pass through each zip. */
export function readEntries(entries: readonly Entry[]): Uint8Array[] {
  const zipped = entries.flatMap(({ from }) => (typeof from === 'string' ? [] : [from]));
  const bytes = new Map<Entry['from'], Uint8Array>();
  for (const [zip, files] of groupBy(zipped, (file) => file.zip)) {
    const byName = groupBy(files, ({ name }) => name);
    for (const [name, { length }] of byName)
      if (length > 1)
        throw new CommandError(`The zip has ${length} files with the name ${name}. Keep one, and mark again.`);
    const wanted = new Set(files.map(({ index }) => index));
    let index = 0;
    try {
      const unzipped = unzip(zip, () => wanted.has(index++));
      for (const file of files) bytes.set(file, unzipped[file.name]);
    } catch {
      throw new CommandError('The zip cannot be unpacked. It is damaged, or it has a password.');
    }
  }
  return entries.map(({ from }) => (typeof from === 'string' ? readFileSync(from) : bytes.get(from)!));
}
