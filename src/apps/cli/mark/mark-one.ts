// Marks one submission: chooses its language, tests it with the page's judge, and says what went wrong.
import { mainFileOf, replacesOneOf } from '../../../judge/program/program-files.js';
import type { Ending } from '../../../judge/program/record.js';
import { planFor } from '../../../judge/testing/plan-for.js';
import { type Failure, momentLimitFor } from '../../../judge/testing/report.js';
import { runTests } from '../../../judge/testing/run-tests.js';
import type { TestMaze } from '../../../judge/testing/test-plan.js';
import { failureMessage } from '../../../judge/testing/wording.js';
import { inEnglish } from '../../../lang/message.js';
import { messageOf } from '../command-error.js';
import type { Toolchain } from '../run/toolchain.js';
import type { Lesson } from './lesson.js';
import { contentsOf } from './read-files.js';
import type { MarkedSubmission, Submission } from './submission.js';

type Files = Record<string, string>;

export interface Marking {
  lesson: Lesson;
  toolchains: readonly Toolchain[];
  /** The command of `--run`. */
  command?: { line: string; toolchain: Toolchain };
  /** The tools that this machine lacks, for each toolchain that lacks any. */
  missing: ReadonlyMap<Toolchain, string[]>;
  /** Whether to record the run on the failing maze. */
  isRecorded: boolean;
}

type Result = Omit<MarkedSubmission, 'student' | 'person' | 'outOf'> & { lacksTool?: boolean };

const MAX_DETAIL_LENGTH = 200;
/** Names of files that come with a program, and are seldom the program itself. */
const AUXILIARY = /test|grade|setup|config|gen|plot|draw|visual|\.min\.|(^|\/)(java)?docs?\//i;

const sourcesOf = (files: Files, { extension }: Toolchain, lesson: Lesson): string[] =>
  Object.keys(files).filter((name) => extension.test(name) && !replacesOneOf(lesson.files, name));

/** The ways to run a submission, the most likely first. */
export function toolchainsFor(files: Files, { lesson, toolchains, command }: Marking): Toolchain[] {
  const namesFile = (word: string) =>
    Object.keys(files).some((name) => name === word || (word.startsWith('*.') && name.endsWith(word.slice(1))));
  if (command?.line.split(/[\s'";&|<>]+(?:\.\/)?/).some(namesFile)) return [command.toolchain];
  const sizeOf = (name: string) => (files[name].length + 1) / (AUXILIARY.test(name) ? 1000 : 1);
  const found = toolchains
    .map((toolchain) => ({
      toolchain,
      size: sourcesOf(files, toolchain, lesson).reduce((sum, name) => sum + sizeOf(name), 0),
    }))
    .filter(({ size }) => size > 0)
    .sort((one, other) => other.size - one.size);
  return [...found, ...(command ? [command] : [])].map(({ toolchain }) => toolchain);
}

function oneLine(text: string): string {
  const line = text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
  return line.length > MAX_DETAIL_LENGTH ? `${line.slice(0, MAX_DETAIL_LENGTH).toWellFormed()}…` : line;
}

function remarkOn(failure: Failure, ending: Ending | undefined): string {
  const place = [ending?.file, failure.line && `line ${failure.line}`].filter(Boolean).join(', ');
  const error = oneLine(`${place && `${place}: `}${String(failure.got ?? '')}`);
  if (ending?.kind === 'syntax-error') return `The program does not compile. ${error}`;
  if (ending?.kind === 'too-loud') return 'The program prints too much, and was stopped.';
  if (ending?.kind === 'out-of-memory') return 'The program uses too much memory, and was stopped.';
  const sentence = inEnglish(failureMessage(failure, 'teacher'));
  return failure.kind === 'error' ? `${sentence} ${error}` : sentence;
}

async function test(files: Files, toolchain: Toolchain, { lesson, isRecorded }: Marking): Promise<Result> {
  const { assignment, moveRules } = lesson;
  const program = await toolchain.build(files, lesson);
  const endings = new Map<TestMaze, Ending>();
  async function run(maze: TestMaze, workLimit: number) {
    const outcome = await program.run(maze, workLimit);
    if (outcome.ending.kind === 'timeout')
      throw new Error('The program ran out of time. It may be waiting or asleep, or this computer may be too busy.');
    endings.set(maze, outcome.ending);
    return outcome;
  }
  try {
    const report = await runTests(assignment, planFor(assignment), run, { moveRules });
    const { failure } = report;
    if (!failure) return { report, remark: '' };
    const ending = endings.get(failure.test);
    const result = { report, remark: remarkOn(failure, ending) };
    if (ending?.kind === 'syntax-error') {
      const source = files[ending.file ?? mainFileOf(files, sourcesOf(files, toolchain, lesson))];
      return { ...result, compileError: { ...ending, source } };
    }
    if (!isRecorded) return result;
    // The mark rests on the answers alone, so it stands even if the run cannot be recorded.
    return { ...result, run: await program.record?.(failure.test, momentLimitFor(failure)).catch(() => undefined) };
  } finally {
    await program.close();
  }
}

async function markAs(files: Files, toolchain: Toolchain, marking: Marking): Promise<Result> {
  const [language, missing] = [toolchain.title, marking.missing.get(toolchain)];
  if (missing) return { language, lacksTool: true, remark: `This computer lacks ${missing.join(' and ')}.` };
  try {
    return { language, ...(await test(files, toolchain, marking)) };
  } catch (error) {
    return { language, remark: oneLine(messageOf(error)) };
  }
}

/** File names cannot prove which language holds the answer, so each is tried until one has full marks. */
async function markFiles(files: Files, marking: Marking): Promise<Result> {
  const results: Result[] = [];
  for (const toolchain of toolchainsFor(files, marking)) {
    const result = await markAs(files, toolchain, marking);
    if (result.report && result.report.score === result.report.outOf) return result;
    results.push(result);
  }
  if (results.length === 0) {
    const titles = marking.toolchains.map(({ title }) => title).join(', ');
    return {
      remark: `The submission has no source file of its own in any of ${titles}.${contentsOf(Object.keys(files))}`,
    };
  }
  if (!results[0].report) return results[0];
  const best = results.reduce((one, other) => ((other.report?.score ?? 0) > one.report!.score ? other : one));
  // A 0 may be the mark of a stray file, while the real program could not be run.
  return (best.report!.score === 0 && results.find(({ report }) => !report)) || best;
}

/** Never rejects. A submission that cannot be tested has no mark, and a remark that says why. */
export async function markOne(submission: Submission, marking: Marking): Promise<MarkedSubmission & Result> {
  const { student, person } = submission;
  const result = await submission
    .read()
    .then((files) => markFiles(files, marking))
    .catch((error) => ({ remark: oneLine(messageOf(error)) }));
  return { student, person, outOf: planFor(marking.lesson.assignment).groups.length, ...result };
}
