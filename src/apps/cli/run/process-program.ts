// What Java, C, C++ and `--run` share: one process for each maze, in a fresh folder, limited by its CPU time.
import { posix } from 'node:path';
import { taskOnTestMaze } from '../../../features/program/program-run.js';
import type { Outcome } from '../../../judge/program/outcome.js';
import { type Files, overlaps } from '../../../judge/program/program-files.js';
import type { Ending } from '../../../judge/program/record.js';
import { PROGRAM_LIMITS, type Task } from '../../../judge/program/task.js';
import type { TestMaze } from '../../../judge/testing/test-plan.js';
import { asksForFileName, MAZE_FILE, mazeFileNames } from './maze-files.js';
import type { Finished, Launch, Limit, Sandbox } from './sandbox.js';
import type { BuiltProgram, RunSettings } from './toolchain.js';

/** The judge's usual limit is then one second, in which compiled code does a hundred times that work. */
const WORK_PER_SECOND = 300_000;
/** What an endless run costs besides its limit, so that shrinking stops after about fifteen of them. */
const ENDLESS_WORK = 60_000;
/** Printing counts as work, as it does in the page. */
const CHARACTERS_PER_WORK = 32;
const MAX_OUTPUT_BYTES = 2 ** 25;
const MEMORY_BYTES = 2 ** 30;
// eslint-disable-next-line no-control-regex
const TERMINAL_CODES = /\x1b(\[[0-9;?]*[A-Za-z]|c)|\r(?=\n)/g;
/** As in the page, a program whose first argument is a number does not get the maze's file there. */
const NUMBER_ARGUMENT = /\b(parse(Int|Long|Double)|atoi|stoi|strtol)\(\s*(args\[0\]|argv\[1\])/;

const LIMIT_ENDINGS: Record<Limit, Ending> = {
  cpu: { kind: 'too-long' },
  output: { kind: 'too-loud' },
  wall: { kind: 'timeout' },
  memory: { kind: 'out-of-memory', message: 'The program used too much memory.' },
  processes: { kind: 'exception', message: 'The program started too many processes or threads.' },
  disk: { kind: 'exception', message: 'The program wrote too much to a file.' },
};

const SIGNAL_MESSAGES: Partial<Record<NodeJS.Signals, string>> = {
  SIGSEGV: 'Segmentation fault: the program used memory that is not its own, as with an index that is out of bounds.',
  SIGBUS: 'Bus error: the program used memory that is not its own.',
  SIGFPE: 'Arithmetic error: the program divided by zero.',
  SIGABRT: 'The program aborted.',
  SIGILL: 'Illegal instruction: perhaps a function ended without returning its value.',
};

export const signalMessage = (signal: NodeJS.Signals): string =>
  SIGNAL_MESSAGES[signal] ?? `The program was ended by the signal ${signal}.`;

/** A student's files, without those that would take the place of a teacher's. */
export const allowedFiles = (files: Files, teacher: Files): Files =>
  filesWhere(files, (name) => !Object.keys(teacher).some((each) => overlaps(each, name)));

export const filesWhere = (files: Files, passes: (name: string, text: string) => unknown): Files =>
  Object.fromEntries(Object.entries(files).filter(([name, text]) => passes(name, text)));

/** Code without its comments and the insides of its strings. */
export const bareCode = (source: string): string =>
  source.replace(/\/\/.*|\/\*[^]*?(?:\*\/|$)|"""[^]*?"""|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'/g, ' ');

/** Among several files with a `main`, the one that solves a given maze scores highest. */
export const mainScore = (name: string, source: string): number =>
  4 *
    Number(/\b(System\.in|cin|scanf|stdin|fopen|ifstream|File|FileReader|Files)\b|\barg[sv]\[/.test(bareCode(source))) +
  2 * Number(/main/i.test(posix.basename(name))) +
  Number(/solve/i.test(posix.basename(name))) -
  3 * Number(/\b(javax\.swing|javafx)\b/.test(source)) -
  8 * Number(/(\b|_)test|Test|[gG]enerat|\b(old|backup|copy)\b/.test(name));

export function notCompiling(ending: Omit<Ending, 'kind'>): BuiltProgram {
  const outcome: Outcome = {
    ending: { kind: 'syntax-error', ...ending },
    output: '',
    returned: [],
    notes: [],
    work: 0,
  };
  return { run: () => Promise.resolve(outcome), close: () => Promise.resolve() };
}

/** For a tool that failed without naming a mistake in the program. */
export function toolFailure(tool: string, { limit, stderr, stdout }: Finished): Error {
  const reason = limit ? `it passed its ${limit} limit` : `${stderr}\n${stdout}`.trim().split('\n')[0].slice(0, 300);
  return new Error(`${tool} could not finish: ${reason}`);
}

/** A program's surroundings on one maze. */
export interface Setting {
  /** What the page would give a program. */
  task: Task;
  files: Files;
  args: string[];
  input: string;
}

/** `source` is all of the program's code, and `data` are the student's files that a run gets. */
export function settingsFor(source: string, data: Files, settings: RunSettings): (test: TestMaze) => Setting {
  const { assignment, files: teacher, args, input, search } = settings;
  const typed = asksForFileName(source) ? `${MAZE_FILE}\n` : '';
  const usualArgs = NUMBER_ARGUMENT.test(source) ? [] : [MAZE_FILE];
  let names: string[] | undefined;
  return (test) => {
    const { text } = test;
    if (text === undefined)
      throw new Error('These mazes cannot be written as text, so only Python and JavaScript programs can get them.');
    const task = taskOnTestMaze({ language: 'python', source: '', call: assignment.call, args, input }, test, search);
    names ??= mazeFileNames(source, task.args, data, teacher);
    return {
      task,
      files: { ...data, ...Object.fromEntries(names.map((name) => [name, text])), ...teacher },
      args: task.args.length > 0 ? task.args : usualArgs,
      input: task.input ?? typed + text,
    };
  };
}

export interface ProcessProgram {
  /** The CPU time that is allowed for starting, on top of the judge's limit. */
  startSeconds: number;
  settingOn(test: TestMaze): Setting;
  launch(setting: Setting): Omit<Launch, 'folder'> & { files?: Files };
  /** Sees every run, also one that a limit ended. */
  notice?(finished: Finished): void;
  /** Reads a run that no limit ended. */
  read(finished: Finished): Promise<Pick<Outcome, 'ending'> & Partial<Outcome>>;
}

export function runnerOf(sandbox: Sandbox, program: ProcessProgram): BuiltProgram['run'] {
  return async (test, workLimit) => {
    const setting = program.settingOn(test);
    const { files, ...launch } = program.launch(setting);
    const folder = await sandbox.folder({ ...setting.files, ...files });
    const cpuSeconds = program.startSeconds + workLimit / WORK_PER_SECOND;
    const limits = {
      cpuSeconds,
      wallSeconds: 10 + 10 * cpuSeconds,
      outputBytes: Math.min(workLimit * CHARACTERS_PER_WORK, MAX_OUTPUT_BYTES),
    };
    const finished = await sandbox
      .run({ memoryBytes: MEMORY_BYTES, ...launch, ...limits, folder, input: setting.input })
      .finally(() => folder.remove());
    const { limit, stdout, stderr } = finished;
    if (/^(bwrap|prlimit|setpriv|unshare): /.test(stderr)) throw toolFailure('The sandbox', finished);
    program.notice?.(finished);
    const work = Math.round(Math.max(0, finished.cpuSeconds - program.startSeconds) * WORK_PER_SECOND);
    return {
      output: stdout.slice(-PROGRAM_LIMITS.testOutputLength).replace(TERMINAL_CODES, ''),
      returned: [],
      notes: [],
      work: limit ? workLimit + ENDLESS_WORK : work,
      ...(limit ? { ending: LIMIT_ENDINGS[limit] } : await program.read(finished)),
    };
  };
}
