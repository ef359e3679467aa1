// Decides whether a run's trouble may be ours and not the program's, and what the student is then asked or told.
import type { Translate } from '../../../element/text/translator.js';
import { guessLanguage, isOtherLanguage, PROGRAM_LANGUAGES } from '../../../judge/program/languages.js';
import type { Note, ProgramRecord } from '../../../judge/program/record.js';
import type { Need, ProgramRun, RunAnalysis } from '../program-run.js';
import { suggestCalls } from './suggest-calls.js';

export const needText = (t: Translate, { need }: RunAnalysis): string =>
  need ? t(need.key, { ...need.slots, add: t('programOpen'), trace: t('traceTab') }) : '';

const PYTHON_2 = /Missing parentheses in call to 'print'|name '(raw_input|xrange)' is not defined/;
const PRINT_STATEMENT = /^[ \t]*print [\w'"]/m;
const NEEDS_ARRAY = /'list' object has no attribute '(shape|size|ndim)'|list indices must be .*, not tuple/;
const ERRORS = ['exception', 'too-deep', 'out-of-memory'];
const LIMITS = ['timeout', 'too-long', 'too-loud'];

const notesOf = <Kind extends Note['kind']>({ notes }: ProgramRecord, kind: Kind) =>
  notes.filter((note): note is Extract<Note, { kind: Kind }> => note.kind === kind);

/** Whether the run was seen to go from one cell to another. */
export const showsSearch = ({ inferred }: RunAnalysis): boolean =>
  new Set(inferred.steps.flatMap((step) => (step.type === 'SOLVE_TRY' ? step.cell : []))).size > 1;

/** Like `showsSearch`, but the maze's reads will do, since an answer of the student's may then show the search. */
export const maySearch = (analysis: RunAnalysis): boolean =>
  showsSearch(analysis) || analysis.searches.some(({ reads }) => reads.length > 0);

/** What the ending alone shows: that the program waits for input, or cannot run here. */
export function needOfEnding({ record: { ending }, task }: ProgramRun): Need | undefined {
  const { kind, message = '' } = ending;
  if (kind === 'waiting') return { key: 'needWaiting', input: 'prompt' };
  if (kind === 'needs-input' && task.answers) return { key: 'needWaiting', input: 'more' };
  if (kind === 'missing-module') return { key: 'needLibrary', slots: { module: message } };
  if (kind === 'syntax-error' && isOtherLanguage(task.source)) return { key: 'programOtherLanguage' };
  if (PYTHON_2.test(message) || (kind === 'syntax-error' && PRINT_STATEMENT.test(task.source)))
    return { key: 'needPython2' };
  // Any other language has been tried by now, unless the page fixes this one.
  if (kind === 'syntax-error' && guessLanguage(task.source, task.language) !== task.language)
    return { key: 'needFixedLanguage', slots: { language: PROGRAM_LANGUAGES[task.language].title } };
  return undefined;
}

/** Whether a stand-in for a module that draws may have caused the error or the endless loop. */
function standInNeed({ record, task }: ProgramRun, analysis: RunAnalysis, isSure: boolean): Need | undefined {
  const module = notesOf(record, 'skipped').at(-1)?.module;
  // A stand-in may lack a name of `import *`, and in JavaScript it cannot tell when it is compared.
  const isUnnoticed = task.language === 'javascript' || /import \*/.test(task.source);
  const isCause = ERRORS.includes(record.ending.kind)
    ? notesOf(record, 'guessed').length > 0 || /\bStub\b/.test(record.ending.message ?? '') || (isUnnoticed && !isSure)
    : analysis.findings.some(({ kind }) => kind === 'timeout');
  return module && isCause ? { key: 'needStandIn', slots: { module }, hidesFindings: !isSure } : undefined;
}

/** The program did not search. Says what it was given, if we made that up. */
function inputNeed({ record, task }: ProgramRun): Need | undefined {
  const reads = notesOf(record, 'read');
  const name = reads.findLast(({ from }) => from === 'file')?.name;
  // An argument that names no file of the student's may be a mistake, or left from another program.
  const wantsArguments =
    (task.args.length === 0 || task.args.some((each) => each === name)) && /\b(argv|argparse)\b/.test(task.source);
  if (notesOf(record, 'input-ended').length > 0) return { key: 'needWaiting', input: 'more' };
  if (reads.some(({ from }) => from === 'input')) return { key: 'needInput', input: 'instead', wantsArguments };
  if (wantsArguments && (name ?? 'maze.txt') === 'maze.txt') return { key: 'needArguments', wantsArguments };
  return name === undefined ? undefined : { key: 'needFile', slots: { name }, wantsArguments };
}

/** Whether the program read one number as the size of a maze that we sent, though that maze is not a square. */
function wantsSquare({ record, task }: ProgramRun): boolean {
  const [size, ...rows] = task.mazeText?.trimEnd().split('\n') ?? [];
  const isSent = notesOf(record, 'read').some(({ from }) => from !== 'names');
  return (
    isSent &&
    rows.length > 0 &&
    size === String(rows.length) &&
    ![rows.length, 2 * rows.length - 1].includes(rows[0].length)
  );
}

/** What the analysis shows. Only a search that is sure can show that a failure is the program's own. */
export function needOfAnalysis(run: ProgramRun, analysis: RunAnalysis): Need | undefined {
  const { record, task, asking } = run;
  const { kind, message } = record.ending;
  if (run.failure || !['finished', 'needs-input', ...ERRORS, ...LIMITS].includes(kind)) return undefined;
  const hasSearched = showsSearch(analysis);
  const isSure = hasSearched && analysis.isSure;
  const hasFailed = kind !== 'finished' && !analysis.isTooLongToRecord;
  const standIn = hasFailed ? standInNeed(run, analysis, isSure) : undefined;
  if (!asking) return standIn;

  // Our call gives lists to a function that may be written for arrays.
  if (task.call && NEEDS_ARRAY.test(message ?? '') && /\bnumpy\b/.test(task.source))
    return { key: 'needLibrary', slots: { module: 'numpy' }, hidesFindings: true };
  // A call with no arguments can only lack some preparation, and a sure search shows that it does not.
  const isGuess = asking.isCallGuessed && !(isSure && /^\w+\(\)$/.test(task.call ?? ''));
  const isCallDoubted = isGuess && (hasFailed || !hasSearched || analysis.findings.length > 0);
  if (isCallDoubted || message?.startsWith('program-call=')) return { key: 'needCheckCall', hidesFindings: true };
  const { own } = analysis;
  // A program that starts in a wall of the maze that we sent has its 0 and 1 the other way round.
  const startsInWall = own?.name === '' && own.roles.get(own.rows[own.start[0]][own.start[1]]) === 'wall';
  const isMisled = startsInWall || ((hasFailed || !isSure || analysis.findings.length > 0) && wantsSquare(run));
  if (!isMisled && (hasFailed ? isSure : hasSearched || (maySearch(analysis) && !analysis.isSure))) return standIn;
  if (notesOf(record, 'guessed').some(({ isImage }) => isImage)) return { key: 'needImage', hidesFindings: true };

  const calls = task.call || hasFailed ? [] : suggestCalls(task, record, asking.wall);
  const windows = notesOf(record, 'controls');
  const controls = [...new Set(windows.flatMap(({ labels }) => labels))];
  if (windows.length > 0 && !hasFailed)
    return { key: controls.length + calls.length > 0 ? 'needWindow' : 'needWindowTrace', controls, calls };
  const input = inputNeed(run);
  if (input) return { ...input, calls: input.input ? [] : calls, hidesFindings: true };
  return calls.length > 0 ? { key: 'needCall', calls } : standIn;
}
