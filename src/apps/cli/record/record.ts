// `maze-animator record`: runs the user's own program, and writes a page that plays the run.
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, parse, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { analyzeRecordFile } from '../../../judge/program/analyze-record-file.js';
import { readRecordFile } from '../../../judge/program/record-file.js';
import { PROGRAM_LIMITS } from '../../../judge/program/task.js';
import { CommandError } from '../command-error.js';
import { recordPage } from '../pages/record-page.js';
import { recordJava } from './java.js';
import { recordJavaScript } from './javascript.js';
import type { Job, Recorded } from './job.js';
import { recordPython } from './python.js';
import { findProgram } from './sources.js';

const USUAL_MOMENTS = 200_000;

export const RECORD_HELP = `Usage: maze-animator record FILE... [options] [-- ARGUMENTS]

Runs your Java, Python or JavaScript program unchanged, and writes one page that plays the run: the maze, the
lines, the stack, the variables and any mistakes. The page needs no network. Ctrl+C ends the run and keeps it.

  FILE...        the program's main file, all its files, or its folder; or a record from MazeRecord.java
  -- ARGUMENTS   what the program itself gets, such as the name of a maze file
  --out FILE     where the page goes (default: the main file's name with .html, in the current folder)
  --json         print {visits, findings, output}, and write no page unless --out is given;
                 what the program prints then goes to standard error
  --moments N    record at most N lines, calls and returns (default ${USUAL_MOMENTS}, at most ${PROGRAM_LIMITS.moments})

Java needs JDK 11 or later. Python needs python3 3.10 or later, and can use its libraries, such as numpy.
The program is not confined, so record only what you would also run. The exit code is the program's.

Examples:
  maze-animator record Solver.java -- maze.txt
  maze-animator record solver.py < maze.txt
`;

const RECORDERS = { java: recordJava, python: recordPython, javascript: recordJavaScript };
/** Marks a page that a later run may replace. */
const SIGNATURE = '\n<!-- Written by maze-animator record. -->\n';

function readOptions(argv: string[]) {
  const end = argv.includes('--') ? argv.indexOf('--') : argv.length;
  const [string, boolean] = [{ type: 'string' }, { type: 'boolean' }] as const;
  const options = { out: string, moments: string, json: boolean, help: { ...boolean, short: 'h' } };
  try {
    const { values, positionals } = parseArgs({ args: argv.slice(0, end), options, allowPositionals: true });
    return { ...values, paths: positionals, args: argv.slice(end + 1) };
  } catch (error) {
    const problem = (error as Error).message.split('. ')[0];
    throw new CommandError(`${problem}. The program's own arguments go after --. See maze-animator record --help.`);
  }
}

const isFree = (path: string): boolean =>
  !existsSync(path) || (statSync(path).isFile() && readFileSync(path, 'utf8').endsWith(SIGNATURE));

function checkOut(path: string): void {
  if (!isFree(path))
    throw new CommandError(`${path} exists, and is not a page that this command wrote. Give --out another name.`);
}

function freeNameFor(main: string): string {
  for (let number = 1; ; number++) {
    const path = `${parse(main).name}${number > 1 ? `-${number}` : ''}.html`;
    if (isFree(path)) return path;
  }
}

function openRecord(path: string): Recorded {
  try {
    return { file: readRecordFile(readFileSync(path, 'utf8')), exitCode: 0 };
  } catch (error) {
    throw new CommandError(`${path} cannot be opened as a record. ${(error as Error).message}`);
  }
}

async function record(job: Omit<Job, 'sources' | 'scratch'>): Promise<Recorded> {
  if (job.paths.length === 1 && /\.json$/i.test(job.paths[0])) return openRecord(job.paths[0]);
  const { language, sources } = findProgram(job.paths);
  const scratch = mkdtempSync(join(tmpdir(), 'maze-animator-'));
  try {
    return await RECORDERS[language]({ ...job, sources, scratch });
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

function writePage(path: string, page: string): void {
  // The program may have written a file of this name.
  checkOut(path);
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, page + SIGNATURE);
  } catch (error) {
    throw new CommandError(`The page cannot be written: ${(error as Error).message}. Give --out another place.`);
  }
  console.error(`To watch the run, open ${resolve(path)}`);
}

/** Gives the exit code. */
export async function recordCommand(argv: string[]): Promise<number> {
  const { paths, args, out, help, json: isJson = false, moments: limit = USUAL_MOMENTS } = readOptions(argv);
  if (help) {
    process.stdout.write(RECORD_HELP);
    return 0;
  }
  if (paths.length === 0) throw new CommandError('Name the program, as in: maze-animator record Solver.java');
  const moments = Number(limit);
  if (!Number.isInteger(moments) || moments < 1 || moments > PROGRAM_LIMITS.moments)
    throw new CommandError(`--moments takes a whole number from 1 to ${PROGRAM_LIMITS.moments}.`);
  if (out !== undefined) checkOut(out);

  const { file, exitCode } = await record({ paths, args, moments, isJson });
  if (!file) {
    console.error('Nothing was recorded, so no page was written.');
    return exitCode || 1;
  }
  if (out !== undefined || !isJson) writePage(out ?? freeNameFor(file.main), recordPage(file));
  if (isJson) {
    const { visits, findings, output } = analyzeRecordFile(file);
    console.log(JSON.stringify({ visits, findings, output }));
  }
  return exitCode;
}
