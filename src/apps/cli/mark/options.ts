// The command line of `mark`, and its help.
import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { CommandError } from '../command-error.js';
import { type MarkOptions, SERVICES } from './mark.js';

export const MARK_HELP = `Usage: maze-animator mark LESSON.html SUBMISSIONS [options]

Tests each student's program on the lesson's test mazes. A program gets the same mark as in the page.

  LESSON.html       the page with the assignment's <maze-animator> tag, or its frame of embed.html;
                    if it has several assignments, choose one as LESSON.html#id or LESSON.html#2
  SUBMISSIONS       a folder with a file or subfolder for each student, or Canvas's or Moodle's zip
  --out FOLDER      write marks.csv, and a page for each student in feedback/ (default: only print the marks)
  --json            print [{student, score, outOf}] in place of the table; score is null for no mark
  --gradebook FILE  also write a filled copy of this CSV gradebook, such as Canvas's or Moodle's
  --column HEADING  the gradebook's column to fill, or "new"
  --points N        what full marks earn in the gradebook or in Gradescope
  --format SERVICE  gradescope or prairielearn: SUBMISSIONS is one student's work, and --out gets results.json
  --run 'COMMAND'   run another language: COMMAND starts in the student's folder, and {maze} is the maze's file
  --jobs N          how many submissions to mark at once (default: one for each core)
  --no-sandbox      do not confine the programs; use this only in a container that holds nothing private

A lesson can be as short as this:
  <maze-animator exercise="program" solver="bfs" program-answer="moves"></maze-animator>

Python and JavaScript need no other tools. Java needs a JDK, C needs gcc, and C++ needs g++. A program reads the
maze from standard input, from maze.txt or from the file in its first argument, and prints its answer last.
Unless the lesson says otherwise, the maze is lines of text: # is a wall, . is open, S is the start and T is the goal.
Programs are confined with bubblewrap, on Linux: they have no network, and see none of your files.

Work that could not be tested has no mark, which is not a mark of 0. You can mark again into the same folder:
a file there that you have changed is moved to kept/. The exit code is 0 if the class was marked, 1 if a compiler
was missing or a page could not be written, and 2 if the command could not do its work.

Examples:
  maze-animator mark lesson.html submissions/ --out marks/
  maze-animator mark lesson.html submissions.zip --out marks/ --gradebook grades.csv
  maze-animator mark lesson.html submissions/ --out marks/ --run 'ruby solver.rb {maze}'
  maze-animator mark lesson.html /autograder/submission --format gradescope --out /autograder/results --no-sandbox
  maze-animator mark lesson.html /grade/student --format prairielearn --out /grade/results --no-sandbox
`;

const [TEXT, FLAG] = [{ type: 'string' }, { type: 'boolean' }] as const;
const OPTIONS = {
  out: TEXT,
  json: FLAG,
  gradebook: TEXT,
  column: TEXT,
  points: TEXT,
  format: TEXT,
  run: TEXT,
  jobs: TEXT,
  'no-sandbox': FLAG,
  help: { ...FLAG, short: 'h' },
} as const;

const misuse = (problem: string) => new CommandError(`${problem}. See maze-animator mark --help.`);
const isService = (name: string): name is keyof typeof SERVICES => Object.hasOwn(SERVICES, name);

function parse(args: string[]) {
  try {
    return parseArgs({ args, options: OPTIONS, allowPositionals: true });
  } catch (error) {
    // Node's message goes on with advice that does not apply here.
    throw misuse((error as Error).message.split(/\.\s/)[0]);
  }
}

/** Returns undefined if the user asks for help. */
export function readMarkOptions(args: string[]): MarkOptions | undefined {
  const { values, positionals } = parse(args);
  if (values.help) return undefined;
  const { out, json, gradebook, column, format, run } = values;
  const [lesson, submissions] = positionals;
  if (positionals.length < 2) throw misuse('Give the lesson and the submissions, as in: mark lesson.html submissions/');
  if (positionals.length > 2) throw misuse('Give one lesson, and one folder or zip that holds all the submissions');
  for (const [name, value] of Object.entries(values)) if (value === '') throw misuse(`--${name} needs a value`);

  const jobs = Number(values.jobs ?? availableParallelism());
  if (!Number.isInteger(jobs) || jobs < 1) throw misuse('--jobs takes a whole number, from 1 up');
  const points = values.points === undefined ? undefined : Number(values.points);
  if (points !== undefined && !(points > 0 && Number.isFinite(points))) throw misuse('--points takes a number above 0');
  if (format !== undefined && !isService(format)) throw misuse('--format takes gradescope or prairielearn');
  if (format && gradebook) throw misuse('--format is for one submission, so it takes no --gradebook');
  if (!out && (format || gradebook)) throw misuse(`--${format ? 'format' : 'gradebook'} needs --out FOLDER`);
  if (column && !gradebook) throw misuse('--column needs --gradebook FILE');
  if (points && !gradebook && format !== 'gradescope')
    throw misuse('--points needs --gradebook or --format gradescope');
  const isConfined = !values['no-sandbox'];
  return { lesson, submissions, out, json, gradebook, column, points, format, run, jobs, isConfined };
}
