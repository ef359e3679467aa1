// Finds the machine's compilers and interpreters, and the folder that each needs to see.
import { spawnSync } from 'node:child_process';
import { accessSync, constants, realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, delimiter, dirname, join, resolve, sep } from 'node:path';

export interface Tool {
  /** The program itself, with no link in its path. */
  path: string;
  /** What a confined run of it must be able to read. */
  folder: string;
}

/** Whether `path` is `folder` or lies in it. */
export const isWithin = (path: string, folder: string): boolean =>
  path === folder || path.startsWith(folder.endsWith(sep) ? folder : folder + sep);

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** pyenv, rbenv and asdf put scripts on the PATH that need the home folder to choose the real program. */
function behindShim(path: string): string {
  if (basename(dirname(path)) !== 'shims') return path;
  const root = dirname(dirname(path));
  const manager = basename(root).replace(/^\./, '');
  const command = [join(root, 'bin', manager)].find(isProgram) ?? manager;
  const { status, stdout } = spawnSync(command, ['which', basename(path)], { encoding: 'utf8' });
  return status === 0 ? stdout.trim() : path;
}

/** The folder above a program's `bin`, unless that holds the user's other things too. */
export function toolFolder(path: string): string {
  const above = dirname(dirname(path));
  const isShared = isWithin(homedir(), above) || ['.local', '.cargo'].includes(basename(above));
  return basename(dirname(path)) === 'bin' && !isShared ? above : path;
}

/** Looks for a command as a shell does. */
export function findTool(name: string): Tool | undefined {
  const folders = name === basename(name) ? (process.env['PATH'] ?? '').split(delimiter).filter(Boolean) : ['.'];
  const endings = process.platform === 'win32' ? ['.exe', ''] : [''];
  const found = folders.flatMap((folder) => endings.map((ending) => resolve(folder, name + ending))).find(isProgram);
  if (!found) return undefined;
  const path = realpathSync(behindShim(found));
  return { path, folder: toolFolder(path) };
}
