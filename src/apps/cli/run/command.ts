// Runs a program in any other language, by the shell command that the teacher gives with `--run`.
import { delimiter, dirname, isAbsolute } from 'node:path';
import type { Ending } from '../../../judge/program/record.js';
import { MAZE_FILE } from './maze-files.js';
import { allowedFiles, runnerOf, settingsFor, signalMessage, toolFailure } from './process-program.js';
import type { Finished, Sandbox } from './sandbox.js';
import type { Toolchain } from './toolchain.js';
import { findTool } from './tools.js';

const SHELL_WORDS = /^(cd|exec|export|set|exit|ulimit|if|then|else|fi|for|while|do|done|\.)$/;
const ERROR_LINE = /^.*(error|exception|panic|cannot open|can't open|no such file).*$/im;
const NOT_FOUND = 127;

/** The programs that a command line starts, apart from those in the student's folder. */
function toolNamesIn(command: string): string[] {
  const parts = command.replace(/"[^"]*"|'[^']*'/g, '""').split(/&&|[;|\n]/);
  const names = parts.map((part) => /^\s*(?:\w+=\S*\s+)*([\w./+-]+)(?:\s|$)/.exec(part)?.[1] ?? '');
  return [...new Set(names)].filter(
    (name) => name && !SHELL_WORDS.test(name) && (isAbsolute(name) || !name.includes('/')),
  );
}

function endingOf(finished: Finished): Ending {
  const { code, signal, stderr } = finished;
  if (code === NOT_FOUND && /not found/.test(stderr)) throw toolFailure('The command of --run', finished);
  if (signal) return { kind: 'exception', message: signalMessage(signal) };
  // Many programs end with a code other than 0 when there is no path, so the code alone shows no crash.
  const message = code === 0 ? undefined : ERROR_LINE.exec(stderr)?.[0].trim().slice(0, 300);
  return message ? { kind: 'exception', message } : { kind: 'finished' };
}

/** `command` runs in a copy of the student's folder, with `{maze}` replaced by the name of the maze's file. */
export function commandToolchain(sandbox: Sandbox, command: string): Toolchain {
  const names = toolNamesIn(command);
  const tools = names.flatMap((name) => findTool(name) ?? []);
  const paths = sandbox.isConfined ? ['/usr/local/bin', '/usr/bin', '/bin'] : [process.env['PATH']];
  const launch = {
    command: 'sh',
    // Node gives a socket as the input, which cannot be opened as /dev/stdin. A pipe can.
    args: ['-c', `cat | {\n${command.replaceAll('{maze}', MAZE_FILE)}\n}`],
    readOnly: [...tools.map(({ folder }) => folder), ...names.filter(isAbsolute)],
    env: { PATH: [...tools.map(({ path }) => dirname(path)), ...paths].join(delimiter) },
    memoryBytes: 2 ** 31,
  };
  return {
    title: names[0] ?? command,
    extension: /./,
    missingTools: () => ['sh', ...names].filter((name) => !findTool(name)),
    build(files, settings) {
      const own = allowedFiles(files, settings.files);
      const run = runnerOf(sandbox, {
        startSeconds: 3,
        settingOn: settingsFor(Object.values(own).join('\n'), own, settings),
        launch: () => launch,
        read: (finished) => Promise.resolve({ ending: endingOf(finished) }),
      });
      return Promise.resolve({ run, close: () => Promise.resolve() });
    },
  };
}
