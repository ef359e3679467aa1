// Which text the editor holds, and the commands that change it.
import { findIn } from '../../core/algorithm.js';
import { MazeError, resultOrError } from '../../core/errors.js';
import { listingsOf } from '../../core/listings/index.js';
import { dfs } from '../../core/solvers/dfs.js';
import { Command, type Effect, setByControl } from '../../element/session/commands.js';
import type { State } from '../../element/session/state.js';
import {
  guessSourceLanguage,
  PROGRAM_LANGUAGE_NAMES,
  PROGRAM_LANGUAGES,
  SOURCE_LANGUAGE_NAMES,
  type SourceLanguage,
} from '../../judge/program/languages.js';
import type { StudentFiles } from '../homework/storage.js';
import { isCallGuessed, setCall, studentCallOf } from './ask/call.js';
import { isProgramExercise } from './exercise/state.js';
import { starterFor } from './exercise/starter.js';
import { areSameFiles, filesForRun, filesState, studentFilesOf } from './files/state.js';
import type { Program } from './program-run.js';
import { type AnalyzedRun, searchOptionsOf, panelState } from './state.js';
import type { TestSetup } from './assignment.js';
import { setupOf } from './testing/state.js';
import { featureErrorMessage } from '../../lang/en/feature-errors.js';
import { javaStarterFor } from './java/starter.js';
import { pageRecordOf } from './record/state.js';

/** The page's program, if it is not in the `program` setting: the main file of its record, or a child. */
function pageProgramOf(state: State): { text: string; language?: string } | undefined {
  const record = pageRecordOf(state);
  if (record) return { text: record.files[record.main], language: record.language };
  const child = state.textChildren?.find(({ slot }) => slot === 'program');
  return child && { text: child.text, language: child.data.language };
}

/** Such an exercise is marked by the command, so the page must give no mark in any language. */
export const isJavaExercise = (state: State): boolean =>
  isProgramExercise(state) && state.fromPage.programLanguage === 'java';

/** The starter program that the page gave, if any. */
const givenStarterOf = (state: State): string | undefined => state.fromPage.program ?? pageProgramOf(state)?.text;

/** The default starter: the solver's listing and a line that calls it. A solver without a listing gets that of DFS. */
function listingOf(state: State, language: SourceLanguage): string {
  if (language === 'java') return javaStarterFor(setupOf(state));
  const { print } = PROGRAM_LANGUAGES[language];
  // In an exercise the listing would be the answer, and it may not fit a stated call or answer.
  if (isProgramExercise(state) || state.values.programCall || state.values.programAnswer) {
    const setup = setupOf(state);
    return setup instanceof MazeError ? '' : starterFor(setup.assignment, language);
  }
  const solver = findIn(state.catalog.solvers, state.values.solver) ?? dfs;
  const varied = resultOrError(() => solver.vary?.(searchOptionsOf(state)) ?? solver);
  const own = varied instanceof MazeError || varied.isCustom ? undefined : listingsOf(varied)[language];
  const { code } = own ?? listingsOf(dfs)[language]!;
  const call = `${/^\w+ search\(/m.test(code) ? 'search' : 'solve'}(start)`;
  return `${code}\n\n${print(call)}\n`;
}

export function languageOf(state: State): SourceLanguage {
  if (isJavaExercise(state)) return 'java';
  const { program, programLanguage, codeLanguage } = state.values;
  const child = pageProgramOf(state);
  const source = program ?? child?.text;
  // A course that reads listings in Java still starts with a program that can run here.
  const named =
    source === undefined
      ? PROGRAM_LANGUAGE_NAMES.find((each) => each === codeLanguage)
      : program === undefined && SOURCE_LANGUAGE_NAMES.find((each) => each === child?.language);
  return (programLanguage ?? named) || guessSourceLanguage(source ?? '');
}

export const sourceOf = (state: State): string =>
  state.values.program ?? pageProgramOf(state)?.text ?? listingOf(state, languageOf(state));

/** Throws a `MazeError` if the program cannot run in the page. */
export function programOf(state: State, { assignment }: TestSetup): Program {
  const language = languageOf(state);
  if (language === 'java') throw new MazeError('unsupported', featureErrorMessage('javaNotRun'));
  const { programArgs: args, programInput: input } = state.values;
  const source = sourceOf(state);
  const [call, files] = [assignment.call ?? studentCallOf(state), filesForRun(state, source)];
  return { source, language, args, input, call, files, isCallGuessed: isCallGuessed(state) };
}

const hasTexts = (state: State, source: string, files: Program['files']): boolean =>
  source === sourceOf(state) && areSameFiles(files, filesForRun(state, source));

/** Whether the editor still holds the files of this run. */
export const isRunCurrent = (state: State, { source, programRun }: AnalyzedRun): boolean =>
  // The run of a record is removed as soon as one of its files changes.
  programRun.stored !== undefined || hasTexts(state, source, programRun.files ?? programRun.task.files);

/** Whether the student has changed nothing since this program was run. */
export const isCurrent = (state: State, { source, files, language, args, input, call }: Program): boolean =>
  hasTexts(state, source, files) &&
  call === (state.values.programCall || studentCallOf(state)) &&
  language === languageOf(state) &&
  args === state.values.programArgs &&
  input === state.values.programInput;

export const isListing = (state: State): boolean =>
  !isProgramExercise(state) && sourceOf(state) === listingOf(state, languageOf(state));

export const isStarter = (state: State): boolean =>
  areSameFiles(studentFilesOf(state).files) &&
  (state.values.program === undefined ||
    state.values.program === (givenStarterOf(state) ?? listingOf(state, languageOf(state))));

export const isLanguageFixed = ({ fromPage, values }: State): boolean =>
  fromPage.programLanguage !== undefined && fromPage.programLanguage === values.programLanguage;

/** Ends a choice of language, by the menu or by Reset, if the source is more like another language. */
export const followLanguage = new Command('now', (state) => {
  const chosen = state.values.programLanguage;
  const isOutdated = chosen && !isLanguageFixed(state) && guessSourceLanguage(sourceOf(state), chosen) !== chosen;
  return (
    isOutdated &&
    setByControl({ programLanguage: state.fromPage.programLanguage && guessSourceLanguage(sourceOf(state)) })
  );
});

/** Whether most of the lines of one text are not in the other. */
function isOtherProgram(old: string, source: string): boolean {
  const [known, lines] = [new Set(old.split('\n')), source.split('\n').filter((line) => line.trim())];
  return lines.length > 1 && 2 * lines.filter((line) => known.has(line)).length < lines.length;
}

export const edit = (program: string) =>
  new Command('now', (state) => {
    const old = sourceOf(state);
    const isOther = isOtherProgram(old, program);
    return [
      panelState.change({ failure: undefined }),
      setByControl({ program }),
      (isOther || guessSourceLanguage(old) !== guessSourceLanguage(program)) && followLanguage,
      // The student's call was for the old program's functions.
      isOther && setCall(''),
    ];
  });

/** Puts other files in the editor, in a way that can be undone. Doing the same twice keeps the first Undo. */
const replace = (settings: Effect, files: StudentFiles) =>
  new Command('now', (before) => [
    settings,
    panelState.change({ failure: undefined }),
    new Command('now', (after) => {
      const [source, old] = [sourceOf(before), studentFilesOf(before)];
      if (
        source === sourceOf(after) &&
        old.main === files.main &&
        old.call === files.call &&
        areSameFiles(old.files, files.files)
      )
        return;
      const by = { source: sourceOf(after), files };
      return [
        filesState.change({ student: files, skipped: undefined }),
        panelState.change({ replaced: { source, language: before.values.programLanguage, files: old, by } }),
      ];
    }),
  ]);

export const replaceFiles = (files: StudentFiles) => replace(undefined, files);

export const openSource = (program: string, language: SourceLanguage | undefined, files: StudentFiles) =>
  replace(
    setByControl({ program, programLanguage: language === guessSourceLanguage(program) ? undefined : language }),
    files,
  );

/** Reset restores the page's starter, or else the default starter in the language that the student was using. */
export const resetToStarter = new Command('now', (state) =>
  replace(
    setByControl({
      program: state.fromPage.program,
      programLanguage: givenStarterOf(state) === undefined ? languageOf(state) : state.fromPage.programLanguage,
    }),
    {},
  ),
);

export function canUndo(state: State): boolean {
  const by = panelState.of(state).replaced?.by;
  return by?.source === sourceOf(state) && by.files === studentFilesOf(state);
}

export const undoReplacing = new Command('now', (state) => {
  const { replaced } = panelState.of(state);
  return (
    replaced && [
      setByControl({ program: replaced.source, programLanguage: replaced.language }),
      filesState.change({ student: replaced.files, skipped: undefined }),
      panelState.change({ replaced: undefined }),
    ]
  );
});
