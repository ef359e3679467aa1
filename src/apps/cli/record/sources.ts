// Finds the program among the files and folders that the user named.
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { PROGRAM_LANGUAGES } from '../../../judge/program/languages.js';
import { mainFileOf } from '../../../judge/program/program-files.js';
import type { RecordFile } from '../../../judge/program/record-file.js';
import { CommandError } from '../command-error.js';
import { isWithin } from '../run/tools.js';

type Language = RecordFile['language'];

const EXTENSIONS: [Language, RegExp][] = [
  ['java', /\.java$/i],
  ['python', PROGRAM_LANGUAGES.python.extension],
  ['javascript', PROGRAM_LANGUAGES.javascript.extension],
];
const C_OR_CPP = /\.(c|cc|cpp|cxx|h|hpp)$/i;
const NOT_THE_PROGRAM = /^(\.|(node_modules|__pycache__|site-packages|MazeRecord\.java)$)/;
const MAX_FILES = 5000;

const TRACE_ADVICE = `C and C++ cannot be recorded, but their search can be watched through a printed trace.
Print the row and the column of each cell when the program visits it:

  printf("visiting %d,%d\\n", row, col);

Then give the same maze to a page with <maze-animator panels="trace">, and paste the output under "Printed trace".`;

function filesIn(path: string, found: string[] = []): string[] {
  if (!statSync(path).isDirectory()) return [path];
  for (const entry of readdirSync(path, { withFileTypes: true })) {
    const inner = join(path, entry.name);
    if (NOT_THE_PROGRAM.test(entry.name)) continue;
    if (entry.isFile()) found.push(inner);
    else if (entry.isDirectory() && !existsSync(join(inner, 'pyvenv.cfg'))) filesIn(inner, found);
    if (found.length > MAX_FILES)
      throw new CommandError("The folder has too many files. Name the program's main file.");
  }
  return found;
}

/** Gives the source files with the main one first. The Java recorder chooses its main class itself. */
export function findProgram(paths: string[]): { language: Language; sources: string[] } {
  const missing = paths.find((path) => !existsSync(path));
  if (missing !== undefined)
    throw new CommandError(`There is no file or folder ${missing}. The program's own arguments go after --.`);
  const files = [...new Set(paths.flatMap((path) => filesIn(path).sort()))];
  const found = EXTENSIONS.filter(([, extension]) => files.some((file) => extension.test(file)));
  if (found.length === 0) {
    const isC = files.some((file) => C_OR_CPP.test(file));
    throw new CommandError(isC ? TRACE_ADVICE : `No Java, Python or JavaScript file was found in ${paths.join(', ')}.`);
  }
  if (found.length > 1) throw new CommandError("These files are in several languages. Name the program's main file.");
  const [[language, extension]] = found;
  const other = paths.find((path) => files.includes(path) && !extension.test(path));
  if (other !== undefined)
    throw new CommandError(`${other} is not a source file. To give it to the program, put it after --: -- ${other}`);
  const sources = files.filter((file) => extension.test(file));
  const root = rootOf(sources);
  const texts = Object.fromEntries(sources.map((file) => [nameIn(root, file), readFileSync(file, 'utf8')]));
  const name = mainFileOf(texts, Object.keys(texts));
  const main = sources.find((file) => nameIn(root, file) === name)!;
  return { language, sources: [main, ...sources.filter((file) => file !== main)] };
}

/** The innermost folder that holds all the files. */
export function rootOf(files: string[]): string {
  let root = dirname(resolve(files[0]));
  while (root !== dirname(root) && !files.every((file) => isWithin(resolve(file), root))) root = dirname(root);
  return root;
}

export const nameIn = (root: string, file: string): string => relative(root, file).replaceAll(sep, '/');
