// The `mark` command: checks all that it can before any work, marks the submissions side by side, and writes the results.
import { join } from 'node:path';
import { messageOf, printable, CommandError } from '../command-error.js';
import { feedbackPage } from '../pages/feedback-page.js';
import { cppToolchain, cToolchain, commandToolchain, javaToolchain } from '../run/compiled.js';
import { javascriptToolchain, pythonToolchain } from '../run/interpreted.js';
import { openSandbox } from '../run/sandbox.js';
import type { Toolchain } from '../run/toolchain.js';
import { type GradebookOptions, openGradebook } from './gradebook.js';
import { readLesson } from './lesson.js';
import { type Marking, markOne, toolchainsFor } from './mark-one.js';
import { marksCsv } from './marks-csv.js';
import { FEEDBACK, MARKS, OutputFolder, outputsAmong, pageNames, realPath } from './output-folder.js';
import { marksTable, startProgress } from './progress.js';
import { readOneSubmission, readSubmissions } from './read-submissions.js';
import { gradescopeResults, prairieLearnResults } from './service-results.js';
import type { MarkedSubmission, Submission } from './submission.js';

export const SERVICES = { gradescope: gradescopeResults, prairielearn: prairieLearnResults };

export interface MarkOptions extends GradebookOptions {
  lesson: string;
  submissions: string;
  out?: string;
  json?: boolean;
  gradebook?: string;
  format?: keyof typeof SERVICES;
  run?: string;
  isConfined: boolean;
  jobs: number;
}

const TOOLCHAINS = [pythonToolchain, javaToolchain, javascriptToolchain, cppToolchain, cToolchain];

const note = (text: string) => console.error(printable(text));

async function prepare(options: MarkOptions): Promise<Marking> {
  const { submissions, out, gradebook, run, isConfined, format } = options;
  const lesson = await readLesson(options.lesson);
  const hidden = [lesson.path, submissions, out, gradebook].flatMap((path) => (path ? realPath(path) : []));
  const sandbox = await openSandbox({ isConfined, hidden });
  const toolchains = TOOLCHAINS.map((toolchainFor) => toolchainFor(sandbox));
  const missing = toolchains.map((toolchain) => [toolchain, toolchain.missingTools()] as const);
  const command = run === undefined ? undefined : { line: run, toolchain: commandToolchain(sandbox, run) };
  const [absent] = command?.toolchain.missingTools() ?? [];
  if (absent) throw new CommandError(`--run needs ${absent}, which is not installed. Nothing was marked.`);
  const isRecorded = out !== undefined && !format;
  return { lesson, toolchains, command, missing: new Map(missing.filter(([, tools]) => tools.length > 0)), isRecorded };
}

function findSubmissions({ submissions, out, gradebook, format }: MarkOptions, { lesson, toolchains }: Marking) {
  if (format) return [readOneSubmission(submissions)];
  const outputs = outputsAmong(submissions, out, (name) => toolchains.some(({ extension }) => extension.test(name)));
  // The lesson and its script may lie among the submissions.
  const teachers = [lesson.path, join(submissions, 'maze-animator.js'), ...(gradebook ? [gradebook] : [])];
  return readSubmissions(submissions, [...outputs, ...teachers]);
}

async function nameMissingTools(submissions: readonly Submission[], marking: Marking): Promise<void> {
  const counts = new Map<Toolchain, number>();
  for (const submission of marking.missing.size > 0 ? submissions : []) {
    const files = await submission.read().catch(() => ({}));
    for (const toolchain of toolchainsFor(files, marking)) counts.set(toolchain, (counts.get(toolchain) ?? 0) + 1);
  }
  for (const [toolchain, tools] of marking.missing) {
    if (!counts.has(toolchain)) continue;
    const { title } = toolchain;
    note(`This computer lacks ${tools.join(' and ')}, so programs in ${title} get no mark.`);
    note(`Submissions with ${title} files: ${counts.get(toolchain)}. Install what is missing, and mark again.`);
  }
}

/** Only what the tables need is kept, so that a class of thousands takes little memory. */
function summaryOf({ student, person, language, outOf, remark, report }: MarkedSubmission): MarkedSubmission {
  const row = { student, person, language, outOf, remark };
  if (!report) return row;
  const groups = report.groups.map(({ failure, ...group }) => ({
    ...group,
    failure: failure && { ...failure, got: null, path: undefined },
  }));
  return { ...row, report: { score: report.score, outOf, groups, checked: report.checked, moves: report.moves } };
}

/** Returns the exit code. */
export async function mark(options: MarkOptions): Promise<number> {
  const marking = await prepare(options);
  const submissions = findSubmissions(options, marking);
  const gradebook =
    options.gradebook === undefined ? undefined : openGradebook(options.gradebook, submissions, options);
  const out = options.out === undefined ? undefined : new OutputFolder(options.out);
  await nameMissingTools(submissions, marking);

  const pages = pageNames(submissions.map(({ student }) => student));
  const [written, problems] = [new Set<string>(), [] as string[]];
  function writeFor(marked: MarkedSubmission, page: string, folder: OutputFolder): void {
    if (options.format) {
      const results = SERVICES[options.format](marked, options.points);
      return note(`Results: ${folder.write('results.json', `${JSON.stringify(results, null, 2)}\n`)}`);
    }
    try {
      folder.write(page, feedbackPage(marking.lesson, marked));
      written.add(page);
    } catch (error) {
      problems.push(`The page for ${marked.student} could not be written. ${messageOf(error)}`);
    }
  }

  const rows: MarkedSubmission[] = [];
  const queue = submissions.entries();
  const advance = startProgress(submissions.length);
  let lacksTool = false;
  async function work(): Promise<void> {
    for (const [index, submission] of queue) {
      const marked = await markOne(submission, marking);
      advance();
      if (out) writeFor(marked, pages[index], out);
      lacksTool ||= Boolean(marked.lacksTool);
      rows[index] = summaryOf(marked);
    }
  }
  await Promise.all(Array.from({ length: Math.min(options.jobs, submissions.length) }, work));

  // The marks are printed first, so that they are not lost if a file cannot be written.
  const scores = rows.map(({ student, report, outOf }) => ({ student, score: report?.score ?? null, outOf }));
  console.log(options.json ? JSON.stringify(scores) : marksTable(rows));
  const unmarked = rows.filter(({ report }) => !report);
  if (options.json) for (const { student, remark } of unmarked) note(`${student} has no mark. ${remark}`);
  if (unmarked.length > 0) note(`Submissions with no mark: ${unmarked.length}. Please look at them yourself.`);
  if (out && !options.format) {
    note(`Marks: ${out.write(MARKS, marksCsv(rows))}`);
    note(`Feedback: ${join(out.path, FEEDBACK)}`);
    out.removePagesExcept(written);
    const filled = gradebook?.fill(rows);
    if (filled) [`Gradebook: ${out.write(gradebook!.name, filled.text)}`, ...filled.notes].forEach(note);
  }
  if (!out && !options.json) note('No file was written. For a CSV file and pages of feedback, add --out FOLDER.');
  [...(out?.notes ?? []), ...problems].forEach(note);
  return lacksTool || problems.length > 0 ? 1 : 0;
}
