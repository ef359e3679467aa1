// Finds the machine's own Python, and where its libraries are.
import { spawnSync } from 'node:child_process';
import { CommandError } from '../command-error.js';

export interface Python {
  /** Not resolved, because a virtual environment is known by the place of this link. */
  executable: string;
  /** The virtual environment, if there is one, and the installation. */
  prefixes: string[];
  /** Where modules are looked for. */
  paths: string[];
}

/** Any version can run this. It imports nothing from the current folder, which may hold students' files. */
const QUESTION = `import sys
sys.path[:] = filter(None, sys.path)
import json
prefixes = [sys.prefix, getattr(sys, "base_prefix", sys.prefix)]
print(json.dumps([sys.version_info[:2], {"executable": sys.executable, "prefixes": prefixes, "paths": sys.path}]))`;

/** Finds the Python that a shell would run, so that an active virtual environment is used. */
export function findPython(): Python {
  // A virtual environment on Windows has only `python`.
  for (const command of process.platform === 'win32' ? ['python', 'py'] : ['python3', 'python']) {
    const { status, stdout } = spawnSync(command, ['-c', QUESTION], { encoding: 'utf8' });
    if (status !== 0) continue;
    const [[major, minor], python] = JSON.parse(stdout.trim().split('\n').at(-1)!) as [number[], Python];
    if (major > 3 || (major === 3 && minor >= 10)) return python;
    throw new CommandError(`This needs Python 3.10 or later, but ${command} is Python ${major}.${minor}.`);
  }
  throw new CommandError('This needs Python 3.10 or later, but python3 was not found. Install it, and try again.');
}
