// One student's page of feedback. All but the run can be read without scripts, which an LMS's preview does not allow.
import { answerLabel, literal, wantedAnswer } from '../../../features/program/testing/answer-text.js';
import { groupRow, passText } from '../../../features/program/testing/result-text.js';
import type { Data } from '../../../judge/program/outcome.js';
import { withTestMaze } from '../../../judge/program/stored-run.js';
import type { Assignment } from '../../../judge/testing/assignment.js';
import type { Failure, TestReport } from '../../../judge/testing/report.js';
import { failureMessage } from '../../../judge/testing/wording.js';
import { mazePictures } from '../../maze-pictures.js';
import type { Lesson } from '../mark/lesson.js';
import type { MarkedSubmission } from '../mark/submission.js';
import { markup } from './markup.js';
import { page, player } from './page.js';
import { type Words, wordsIn } from './words.js';

/** The attributes by which a run is judged. Others may hold the teacher's mazes or solution. */
const RUN_ATTRIBUTES = ['solver', 'diagonals'];
const MAX_MESSAGE_LENGTH = 4000;
const MAX_LINE_LENGTH = 500;
const LINES_AROUND = 3;

const cut = (text: string, length: number) => (text.length > length ? `${text.slice(0, length)}…` : text);

/** The HTML parser drops a line break that follows `<pre>`, so one is written for it to drop. */
const message = (text: string) => markup`<pre>\n${cut(text, MAX_MESSAGE_LENGTH)}</pre>`;

const section = (heading: string, content: unknown) => markup`\n<section><h2>${heading}</h2>${content}</section>`;

function markLine({ page }: Words, report: TestReport | undefined) {
  if (!report) return markup`<p class="mark"><b>${page('feedbackNoMark')}</b></p>`;
  const { score, outOf } = report;
  return markup`<p class="note mark${score === outOf && ' full'}">${page('feedbackMark')} <b>${score} / ${outOf}</b></p>`;
}

/** The remark is in English, and was written for the teacher, so it may name a folder of the teacher's machine. */
function noMark({ page }: Words, remark: string) {
  const reason = remark.replace(/(?<=^|[\s'"“(])(?:[a-z]:|file:\/\/)?[\\/](?:[^\\/'"”\n:,]+[\\/])+/gi, '');
  return markup`\n<section><p class="verdict">${page('feedbackNoMarkNote')}</p><p lang="en">${reason}</p></section>`;
}

function tests({ t, page }: Words, report: TestReport) {
  const items = report.groups.map(({ name, mazeCount, failure }) => {
    const { title, detail, mark } = groupRow(t, name, mazeCount, failure?.kind ?? 'passed');
    const icon = markup`<svg viewBox="0 0 24 24" aria-hidden="true"><path d="${failure ? 'M6 6l12 12M18 6L6 18' : 'M5 13l4 4L19 7'}"/></svg>`;
    return markup`\n<li class="${mark}">${icon}<b>${title}</b> <span>${detail}</span></li>`;
  });
  const [first, ...rest] = report.score === report.outOf ? passText(t, report) : [];
  return section(page('feedbackTests'), [
    first && markup`<p class="verdict">${first}</p><p>${rest.join(' ')}</p>`,
    markup`<ul class="groups">${items}</ul><p class="note">${page('feedbackTestsNote')}</p>`,
  ]);
}

function compileError({ page }: Words, error: NonNullable<MarkedSubmission['compileError']>) {
  const { message: text = '', line = 0, file, source } = error;
  const place = [file && markup`<code>${file}</code> `, line > 0 && page('feedbackLine', { line })];
  const lines = source?.split(/\r\n?|\n/) ?? [];
  const first = Math.max(1, line - LINES_AROUND);
  const listing = lines.slice(first - 1, line + LINES_AROUND).map((whole, index) => {
    const [code, number] = [cut(whole, MAX_LINE_LENGTH), first + index];
    return number === line
      ? markup`<mark data-line="${number}">${code}\n</mark><samp>${cut(text, MAX_MESSAGE_LENGTH)}\n</samp>`
      : markup`<span data-line="${number}">${code}\n</span>`;
  });
  return section(page('feedbackCompileError'), [
    place.some(Boolean) && markup`<p>${place}</p>`,
    line > 0 && line <= lines.length ? markup`<pre class="source">${listing}</pre>` : message(text),
  ]);
}

function failingMaze({ t, page }: Words, assignment: Assignment, marked: MarkedSubmission, failure: Failure) {
  const { test, kind, expected, got, line } = failure;
  const language = marked.language === 'Python' ? 'python' : 'javascript';
  const answer = (label: string, value: Data) =>
    markup`<p>${label} <code>${cut(literal(value, language), MAX_MESSAGE_LENGTH)}</code></p>`;
  const hasCosts = marked.report!.groups.some(({ name }) => name === 'costs');
  // For a run that did not end by itself, `got` says how it ended.
  const hasAnswer = kind !== 'error' && kind !== 'too-much-work' && got !== null && got !== '';
  // A line with words, such as "Done in 3 ms", may have been printed after the real answer.
  const hasWords = hasAnswer && typeof got === 'string' && /\p{L}/u.test(got);
  const wanted =
    (kind === 'no-answer' || kind === 'no-length' || hasWords) &&
    markup`<p><b>${answerLabel(t, assignment)}:</b> ${wantedAnswer(t, assignment, language, hasCosts)}</p>`;
  const errorFile = marked.run?.record.ending.file;
  const error = kind === 'error' && [
    line !== undefined &&
      markup`<p>${errorFile && markup`<code>${errorFile}</code> `}${page('feedbackLine', { line })}</p>`,
    message(String(got)),
  ];
  const [before, after] = page('feedbackCopy', { file: '\0' }).split('\0');
  // Only a maze of squares has a text that a program can read.
  const text =
    test.text !== undefined &&
    markup`<p class="note">${before}<code>maze.txt</code>${after}</p><pre class="maze-text" tabindex="0">\n${test.text}</pre>`;
  const [light, dark] = mazePictures(test.maze, t, true);
  return section(
    page('feedbackFailure'),
    markup`<p class="verdict">${t.message(failureMessage(failure))}</p>
<div class="failure">
<picture><source media="screen and (prefers-color-scheme: dark)" srcset="${dark}"><img src="${light}" alt="${page('failingMaze')}"></picture>
<div class="facts">${wanted}${answer(t('testExpected'), expected)}${hasAnswer && answer(t('testGot'), got)}${error}${text}</div>
</div>`,
  );
}

export function feedbackPage(lesson: Lesson, marked: MarkedSubmission): string {
  const words = wordsIn(lesson.lang);
  const { report, run } = marked;
  const name = marked.person?.name ?? marked.student;
  const title = lesson.title || words.page('feedbackTitle');
  const ending = run?.record.ending;
  const notCompiled =
    marked.compileError ??
    (ending?.kind === 'syntax-error' && { ...ending, source: run!.files[ending.file ?? run!.main] });
  const failure = notCompiled ? undefined : report?.failure;
  const attributes = Object.entries(lesson.attributes).filter(([attribute]) => RUN_ATTRIBUTES.includes(attribute));
  const playing =
    failure &&
    run &&
    markup`\n<section class="feedback-run"><h2>${words.page('feedbackRun')}</h2>${player(withTestMaze(run, failure), words, attributes)}</section>`;
  const body = [
    markup`\n<header><div><p class="note"><bdi>${title}</bdi></p><h1><bdi>${name}</bdi></h1></div>${markLine(words, report)}</header>`,
    // A program that does not compile has run no test.
    notCompiled ? compileError(words, notCompiled) : report ? tests(words, report) : noMark(words, marked.remark),
    failure && failingMaze(words, lesson.assignment, marked, failure),
    playing,
  ];
  return page({ title: `${title} · ${name}`, words, body, hasPlayer: Boolean(playing) });
}
