// Reads the text files among those that were picked or dropped: single files, folders and zips.
import { MazeError } from '../../../core/errors.js';
import { loadDistFile } from '../../../element/dist-files.js';
import { BINARY, isFileName, pathInZip, textOf, UNWANTED } from '../../../judge/program/file-rules.js';
import { featureErrorMessage } from '../../../lang/en/feature-errors.js';
import { grouped } from '../../../lang/message.js';
import type { Files } from '../../../judge/program/program-files.js';
import type * as Zip from './zip.js';

/** The files are saved in the browser, which has room for a few million characters. */
const MAX_FILES = 300;
const MAX_LENGTH = 1_000_000;
/** These two limits also count what is left out. */
const MAX_ENTRIES = 50_000;
const MAX_ZIP_BYTES = 100 * 2 ** 20;

export interface OpenedFiles {
  files: Files;
  skipped: string[];
  /** Whether they came in a folder or a zip. */
  isFolder: boolean;
}

export function checkFileLimits(count: number, length: number): void {
  if (count > MAX_FILES || length > MAX_LENGTH) throw tooMany();
}

const tooMany = () =>
  new MazeError(
    'too-large',
    featureErrorMessage('programTooManyFiles', { count: MAX_FILES, length: grouped(MAX_LENGTH) }),
  );

export const bytesOf = async (file: File) => new Uint8Array(await file.arrayBuffer());

/** The limits are checked on names and sizes, before a file is read or inflated. */
export async function readFiles(items: readonly (File | FileSystemDirectoryEntry)[]): Promise<OpenedFiles> {
  const [files, skipped] = [new Map<string, string>(), new Set<string>()];
  let [entries, count, length, isFolder] = [0, 0, 0, false];

  /** A folder has no size. */
  function accepts(path: string, size?: number): boolean {
    if (++entries > MAX_ENTRIES) throw tooMany();
    const left = UNWANTED.exec(path)?.[2] ?? ((!isFileName(path) || (size !== undefined && BINARY.test(path))) && path);
    if (left) skipped.add(left);
    else if (size !== undefined) checkFileLimits(++count, (length += size));
    return !left;
  }

  function add(path: string, bytes: Uint8Array): void {
    const text = textOf(bytes);
    if (text === undefined) skipped.add(path);
    else files.set(path, text);
  }

  async function addFile(path: string, file: File): Promise<void> {
    isFolder ||= path.includes('/');
    if (accepts(path, file.size)) add(path, await bytesOf(file));
  }

  async function addFolder(path: string, folder: FileSystemDirectoryEntry): Promise<void> {
    if (!accepts(path)) return;
    const reader = folder.createReader();
    const next = () => new Promise<FileSystemEntry[]>((...settle) => reader.readEntries(...settle));
    for (let batch = await next(); batch.length > 0; batch = await next())
      for (const entry of batch) {
        const inner = `${path}/${entry.name}`;
        if (entry.isDirectory) await addFolder(inner, entry as FileSystemDirectoryEntry);
        else await addFile(inner, await new Promise((...settle) => (entry as FileSystemFileEntry).file(...settle)));
      }
  }

  async function addZip(file: File): Promise<void> {
    if (file.size > MAX_ZIP_BYTES) throw tooMany();
    isFolder = true;
    const { unzipSync } = await loadDistFile<typeof Zip>('program/zip.js');
    const unzipped = unzipSync(await bytesOf(file), {
      filter: ({ name, size, originalSize }) =>
        !/[/\\]$/.test(name) && accepts(pathInZip(name), Math.max(size, originalSize)),
    });
    for (const [name, bytes] of Object.entries(unzipped)) add(pathInZip(name), bytes);
  }

  for (const item of items) {
    if (!(item instanceof File)) await addFolder(item.name, item);
    else if (item.webkitRelativePath) await addFile(item.webkitRelativePath, item);
    else await (/\.zip$/i.test(item.name) ? addZip(item) : addFile(item.name, item));
  }
  return { files: Object.fromEntries(files), skipped: [...skipped], isFolder };
}
