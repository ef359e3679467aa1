// Records JavaScript with the page's tracer. That has pretend files, so it is given copies of those that the program names.
import { readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { Grid } from '../../../core/maze/grid.js';
import type { Ending } from '../../../judge/program/record.js';
import { taskFor } from '../../../judge/program/task-for.js';
import { InterpreterProcess } from '../run/interpreter-process.js';
import { openSandbox } from '../run/sandbox.js';
import type { Job, Recorded } from './job.js';
import { nameIn } from './sources.js';

const QUOTED_NAME = /(?<=['"`])[\p{L}\p{N}_./ -]+(?=['"`])/gu;
const READS_INPUT = /\b(stdin|prompt)\b|readFileSync\(\s*0\b/;
const ENDINGS = ['', '.js', '.cjs', '.mjs', '.json', '/index.js'];
const MAX_FILE_BYTES = 2 ** 23;

function isReadable(path: string): boolean {
  try {
    const stats = statSync(path);
    return stats.isFile() && stats.size <= MAX_FILE_BYTES;
  } catch {
    return false;
  }
}

/** The texts of the other files, by the name under which the program would ask for each. */
function filesNamedBy({ sources: [main], args }: Job): Record<string, string> {
  const files = new Map<string, string>();
  const modules = new Set([join(main)]);
  const addData = (name: string) => isReadable(name) && files.set(name, readFileSync(name, 'utf8'));
  args.forEach(addData);
  for (const module of modules) {
    for (const name of readFileSync(module, 'utf8').match(QUOTED_NAME) ?? []) {
      const path = ENDINGS.map((ending) => join(dirname(module), name + ending)).find(isReadable);
      if (path) files.set(nameIn(dirname(main), path), readFileSync(path, 'utf8'));
      if (path && /\.[cm]?js$/.test(path)) modules.add(path);
      else addData(name);
    }
  }
  return Object.fromEntries(files);
}

function problemOf({ kind, message, line, file }: Ending, main: string): string {
  const place = line ? `${file ?? main}:${line}: ` : '';
  if (kind === 'needs-squares')
    return `${place}The program reads a file that was not found. Name the file after --, or in quotes in the program.`;
  if (kind === 'missing-module') return `${place}JavaScript is recorded without packages, so ${message} is missing.`;
  return place + (message ?? `The program was stopped at a limit of the record (${kind}).`);
}

export async function recordJavaScript(job: Job): Promise<Recorded> {
  const { sources, args, moments: momentLimit, isJson } = job;
  const [main, source] = [nameIn(dirname(sources[0]), sources[0]), readFileSync(sources[0], 'utf8')];
  const files = filesNamedBy(job);
  const readsInput = [source, ...Object.values(files)].some((each) => READS_INPUT.test(each));
  if (readsInput && process.stdin.isTTY) console.error("Type all of the program's input, and then press Ctrl+D.");
  const input = readsInput ? await text(process.stdin) : '';
  const program = { language: 'javascript', source, files, args, input, momentLimit, mazeText: undefined } as const;
  const task = taskFor(new Grid(2, 2), { ...program, omitsMazeArgument: true, seed: Date.now() % 2 ** 31 });

  const sandbox = await openSandbox({ isConfined: false });
  const interpreter = new InterpreterProcess(sandbox, await sandbox.folder());
  const record = await interpreter.recordOf(task).finally(() => interpreter.close());
  (isJson ? process.stderr : process.stdout).write(record.moments.map(({ output = '' }) => output).join(''));
  const isFinished = record.ending.kind === 'finished';
  if (!isFinished) console.error(problemOf(record.ending, main));
  const used = new Set([record.ending, ...record.moments].map(({ file }) => file));
  const shown = { ...Object.fromEntries(Object.entries(files).filter(([name]) => used.has(name))), [main]: source };
  return {
    file: { format: 'maze-animator-record', version: 1, language: 'javascript', main, files: shown, args, record },
    exitCode: isFinished ? 0 : 1,
  };
}
