// Gives tasks to the machine's own Python, for a program that imports a library that the page's Python lacks.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import type { Outcome } from '../../../judge/program/outcome.js';
import { momentLimitOf, PROGRAM_LIMITS, type Task } from '../../../judge/program/task.js';
import { hasOwnMaze } from '../../../sandbox/own-maze.js';
import { findPython, type Python } from '../python/find-python.js';
import { InterpreterProcess } from './interpreter-process.js';
import type { Folder, Launch, Sandbox } from './sandbox.js';

const CPU_SECONDS = 300;
/** A virtual environment may be the folder that also holds the submissions, so only these parts of it are readable. */
const PARTS = ['bin', 'lib', 'lib64', 'pyvenv.cfg'];

class RealPythonProcess extends InterpreterProcess {
  constructor(
    sandbox: Sandbox,
    folder: Folder,
    readonly python: Python,
  ) {
    super(sandbox, folder);
  }

  protected override launch(): Launch {
    const { executable, prefixes, paths } = this.python;
    // The user's own packages are in the home folder, which the process cannot find.
    const packages = paths.filter((path) => /(site|dist)-packages$/.test(path));
    const parts = prefixes.flatMap((prefix) => PARTS.map((part) => join(prefix, part)));
    return {
      command: executable,
      args: ['start.py', 'serve'],
      folder: this.folder,
      readOnly: [...new Set([...parts, ...packages])].filter((path) => existsSync(path)),
      // The hashes of strings decide the order of a set.
      env: { PYTHONHASHSEED: '0', MAZE_ANIMATOR_PACKAGES: packages.join(delimiter) },
      cpuSeconds: CPU_SECONDS,
    };
  }

  protected override messageFor(task: Task): unknown {
    return [task, { ...PROGRAM_LIMITS, moments: momentLimitOf(task) }, hasOwnMaze(task.source)];
  }

  /** Rejects if a library is missing, because that is the machine's fault and must not give a mark of 0. */
  override async outcomeOf(task: Task, workLimit: number): Promise<Outcome> {
    const outcome = await super.outcomeOf(task, workLimit);
    const { kind, message } = outcome.ending;
    if (kind !== 'missing-module') return outcome;
    throw new Error(
      `The program imports ${message}, which was not handed in and which python3 on this machine cannot import. ` +
        'If it is a library, install it and mark again.',
    );
  }
}

let python: Python | undefined;

/** `module` is the import for which the program needs a real Python. */
export async function openRealPython(sandbox: Sandbox, module: string): Promise<InterpreterProcess> {
  try {
    if (process.platform === 'win32') throw new Error('Such a program can only be marked on Linux or macOS.');
    python ??= findPython();
  } catch (error) {
    throw new Error(`The program imports ${module}, which was not handed in. ${(error as Error).message}`, {
      cause: error,
    });
  }
  // Only a bundler can import these files, and the other toolchains also run without one.
  const { PYTHON_FILES } = await import('../python/package.js');
  return new RealPythonProcess(sandbox, await sandbox.folder(PYTHON_FILES), python);
}
