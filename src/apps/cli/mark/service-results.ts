// The file results.json that Gradescope or PrairieLearn reads after it has run the command on one submission.
import type { Failure } from '../../../judge/testing/report.js';
import { answerText, failureMessage, groupTitle } from '../../../judge/testing/wording.js';
import { inEnglish } from '../../../lang/message.js';
import { scoreFraction } from '../../results/rows.js';
import type { MarkedSubmission } from './submission.js';

/** PrairieLearn refuses a file of more than 1 MB. */
const MAX_TEXT_LENGTH = 8000;
const ALL_PASSED = 'Your program passes all the tests.';
const NOT_COMPILED = 'Your program does not compile.';

/** PrairieLearn's database cannot store a NUL or half of a surrogate pair. */
function clipped(text: string): string {
  const short = text.length > MAX_TEXT_LENGTH ? `${text.slice(0, MAX_TEXT_LENGTH)}…` : text;
  return short.replaceAll('\0', '').toWellFormed();
}

const sentenceOf = (failure: Failure) => clipped(inEnglish(failureMessage(failure)));

/** The maze, the right answer, and the program's answer or error. */
function detailsOf({ test, kind, expected, got, line }: Failure): string {
  const maze = test.text ?? test.rows?.map((row) => row.join('')).join('\n');
  const error = `Error${line ? ` in line ${line}` : ''}:\n${typeof got === 'string' ? got : answerText(got)}`;
  const parts = [
    maze && `Maze:\n${maze.trimEnd()}`,
    answerText(expected) && `A right answer: ${answerText(expected)}`,
    kind === 'error' ? error : answerText(got) && `Your answer: ${answerText(got)}`,
  ];
  return parts.flatMap((part) => (part ? clipped(part) : [])).join('\n\n');
}

function compilerText({ compileError }: MarkedSubmission): string | undefined {
  if (!compileError) return undefined;
  const { file, line, message = '' } = compileError;
  const place = [file, line && `line ${line}`].filter(Boolean).join(', ');
  return clipped([NOT_COMPILED, place && `In ${place}:`, message].filter(Boolean).join('\n'));
}

const notMarked = ({ remark }: MarkedSubmission) => clipped(`Your work was not marked. ${remark}`);

/** `points` is what full marks earn. By default each group of tests earns one point. */
export function gradescopeResults(marked: MarkedSubmission, points = marked.outOf): object {
  const { report, language } = marked;
  const formats = { output_format: 'text', test_output_format: 'text', test_name_format: 'text' };
  // Gradescope has no way to say "no mark". Work without a program gets 0, and the student can hand in again.
  // If a program could not be run, the fault is not the student's, and so no score is stated.
  if (!report) return { ...(language ? {} : { score: 0 }), output: notMarked(marked), ...formats };
  if (marked.compileError) return { score: 0, output: compilerText(marked), ...formats };
  const scaled = (score: number) => Number((points * scoreFraction({ score, outOf: report.outOf })).toFixed(4));
  return {
    score: scaled(report.score),
    output: report.failure ? `${sentenceOf(report.failure)}\n\n${detailsOf(report.failure)}` : ALL_PASSED,
    ...formats,
    tests: report.groups.map(({ name, failure }) => ({
      name: inEnglish(groupTitle(name)),
      score: scaled(failure ? 0 : 1),
      max_score: scaled(1),
      status: failure ? 'failed' : 'passed',
      output: failure ? sentenceOf(failure) : '',
    })),
  };
}

export function prairieLearnResults(marked: MarkedSubmission): object {
  const { report } = marked;
  if (!report) return { gradable: false, format_errors: [notMarked(marked)] };
  // PrairieLearn advises this, so that a typing mistake costs no attempt.
  if (marked.compileError) return { gradable: false, format_errors: [NOT_COMPILED], output: compilerText(marked) };
  return {
    gradable: true,
    score: scoreFraction(report),
    message: report.failure ? sentenceOf(report.failure) : ALL_PASSED,
    output: report.failure ? detailsOf(report.failure) : '',
    tests: report.groups.map(({ name, failure }) => ({
      name: inEnglish(groupTitle(name)),
      points: failure ? 0 : 1,
      max_points: 1,
      message: failure ? sentenceOf(failure) : '',
    })),
  };
}
