// Gives a test's maze to a program that runs as a process. The page answers any file name with the maze, and here
// the maze is written under each name that the program's source mentions.
import { posix } from 'node:path';
import { type Files, overlaps } from '../../../judge/program/program-files.js';

export const MAZE_FILE = 'maze.txt';

const LITERAL = /"((?:[^"\\\n]|\\.)*)"|'((?:[^'\\\n]|\\.)*)'/g;
const FILE_NAME = /^[\p{L}\p{N}_. :/\\()-]{0,150}[\p{L}\p{N}_)]\.[a-z]{1,5}$|^(maze|input)\w{0,20}$/iu;
const FOLDER_NAME = /^[\w./-]{1,80}\/$/;
const NOT_DATA = /\.(java|class|jar|[ch](pp|xx|c|h)?|png|jpe?g|gif|wav)$/i;
const OUTSIDE_FILE = /"(?:(?:\/|\.\.\/|~\/)[^"\n]*\.(?:txt|dat|in|maze?|map|csv)|\/dev\/stdin)"/g;
const ASKS_FOR_FILE =
  /"(?:[^"\n]*\b(?:enter|type|which|what)\b[^"\n]*file[^"\n]*|\W*(?:maze )?file ?(?:name)? ?[:?] *)"/i;
const OPENS_FILE = /\b(fopen|i?fstream|File(Reader|InputStream)?|Files)\b/;
const READS_INPUT = /\b(System\.in|cin|scanf|stdin)\b/;

/** A path such as "/Users/ada/maze.txt" cannot be made in the program's folder, so the source gets another. */
export const withLocalPaths = (source: string): string => source.replace(OUTSIDE_FILE, `"${MAZE_FILE}"`);

/** Such a program reads the name of the maze's file, and not the maze, from its input. */
export const asksForFileName = (source: string): boolean =>
  [ASKS_FOR_FILE, OPENS_FILE, READS_INPUT].every((pattern) => pattern.test(source));

/** Whether most lines are rows of one length, with few different symbols. */
function looksLikeMaze(text: string): boolean {
  const lines = text.split(/\r?\n/).filter((line) => line.trim());
  const rows = lines.filter(({ length }) => length === lines[lines.length >> 1].length);
  return rows.length > 1 && rows.length >= lines.length / 2 && new Set(rows.join('').replace(/\d/g, '')).size <= 8;
}

function namesIn(source: string): string[] {
  return [...source.matchAll(LITERAL)].flatMap(([, double, single]) => {
    const text = (double ?? single).replaceAll('\\\\', '\\');
    return FOLDER_NAME.test(text) ? [text + MAZE_FILE] : FILE_NAME.test(text) && !NOT_DATA.test(text) ? [text] : [];
  });
}

/** The names under which a run gets the maze. They replace the student's own mazes, and no other file. */
export function mazeFileNames(source: string, args: readonly string[], student: Files, teacher: Files): string[] {
  const mentioned = [...args.filter((arg) => FILE_NAME.test(arg)), ...namesIn(source)].map(posix.normalize);
  const own = Object.keys(student).filter((name) => posix.basename(name) === MAZE_FILE || looksLikeMaze(student[name]));
  const kept = [...Object.keys(teacher), ...Object.keys(student).filter((name) => !own.includes(name))];
  const names: string[] = [];
  for (const name of [MAZE_FILE, ...own, ...mentioned]) {
    const isOutside = /^(\/|\.\.\/)/.test(name) || (process.platform === 'win32' && /[:\\]/.test(name));
    if (!isOutside && ![...kept, ...names].some((other) => overlaps(name, other))) names.push(name);
  }
  return names;
}
