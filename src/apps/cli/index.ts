// The `maze-animator` command.
import { readFileSync } from 'node:fs';
import { CommandError, messageOf } from './command-error.js';
import { mark } from './mark/mark.js';
import { MARK_HELP, readMarkOptions } from './mark/options.js';
import { PACKAGE_JSON } from './paths.js';
import { RECORD_HELP, recordCommand } from './record/record.js';

const HELP = `maze-animator marks students' maze solvers, and records a solver's run as a page that plays it.

  maze-animator mark LESSON.html SUBMISSIONS --out FOLDER    mark a class
  maze-animator record FILE... -- ARGUMENTS                  watch one program
  maze-animator --version

${MARK_HELP}
${RECORD_HELP}`;

function print(text: string): number {
  console.log(text.trimEnd());
  return 0;
}

/** Returns the exit code. */
async function run([command = '--help', ...args]: string[]): Promise<number> {
  if (['--help', '-h', 'help'].includes(command)) return print(HELP);
  if (['--version', '-v'].includes(command)) return print(JSON.parse(readFileSync(PACKAGE_JSON, 'utf8')).version);
  if (command === 'record') return recordCommand(args);
  if (command !== 'mark')
    throw new CommandError(`"${command}" is not a command. Begin with mark or record, or see maze-animator --help.`);
  const options = readMarkOptions(args);
  return options ? mark(options) : print(MARK_HELP);
}

// A reader such as `head` may close the pipe early, and the files must still be written.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);

try {
  process.exitCode = await run(process.argv.slice(2));
} catch (error) {
  // Only a bug of ours needs its stack trace.
  const isBug = [TypeError, RangeError, ReferenceError].some((kind) => error instanceof kind);
  console.error(isBug ? error : messageOf(error));
  process.exitCode = 2;
}
