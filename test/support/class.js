// A class of programs that print the fewest moves, for the command's tests and its benchmark.
import { execFile } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';

export const COMMAND = resolve('dist/cli/maze-animator.js');
export const LESSON = '<maze-animator exercise="program" solver="bfs" program-answer="moves"></maze-animator>';

export const SOLVERS = Object.fromEntries(
  ['solver.py', 'solver.js', 'Solver.java', 'solver.c', 'solver.cpp'].map((name) => [
    name,
    readFileSync(`test/cli/programs/class/${name}`, 'utf8'),
  ]),
);

/** Each of these edits fits every language. */
export const neverNorth = (source) => source.replace('row - 1', 'row + 1');
export const countsDouble = (source) => source.replace('moves + 1', 'moves + 2');

export function writeFiles(folder, files) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

/** Resolves to `{code, stdout, stderr}`, whatever the exit code. */
export const runCommand = (cwd, args, options) =>
  new Promise((done) =>
    execFile(process.execPath, [COMMAND, ...args], { cwd, ...options }, (error, stdout, stderr) =>
      done({ code: error?.code ?? 0, stdout, stderr }),
    ),
  );
