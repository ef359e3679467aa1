// Which text the editor holds, and the commands that change it.
import { findIn } from '../../core/algorithm.js';
import { MazeError, resultOrError } from '../../core/errors.js';
import { listingsOf } from '../../core/listings/index.js';
import { dfs } from '../../core/solvers/dfs.js';
import { Command, setByControl } from '../../element/session/commands.js';
import type { State } from '../../element/session/state.js';
import {
  guessLanguage,
  PROGRAM_LANGUAGE_NAMES,
  PROGRAM_LANGUAGES,
  type ProgramLanguage,
} from '../../judge/program/languages.js';
import { isProgramExercise } from './exercise/state.js';
import { starterFor } from './exercise/starter.js';
import type { Program } from './program-run.js';
import { searchOptionsOf, panelState } from './state.js';
import type { TestSetup } from './assignment.js';
import { setupOf } from './testing/state.js';

const programChildOf = ({ textChildren }: State) => textChildren?.find(({ slot }) => slot === 'program');

/** The starter program that the page gave, if any. */
const givenStarterOf = (state: State): string | undefined => state.fromPage.program ?? programChildOf(state)?.text;

/** The default starter: the solver's listing and a line that calls it. A solver without a listing gets that of DFS. */
function listingOf(state: State, language: ProgramLanguage): string {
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

export function languageOf(state: State): ProgramLanguage {
  const { program, programLanguage, codeLanguage } = state.values;
  const child = programChildOf(state);
  const source = program ?? child?.text;
  const named = source === undefined ? codeLanguage : program === undefined ? child?.data.language : undefined;
  return programLanguage ?? PROGRAM_LANGUAGE_NAMES.find((each) => each === named) ?? guessLanguage(source ?? '');
}

export const sourceOf = (state: State): string =>
  state.values.program ?? programChildOf(state)?.text ?? listingOf(state, languageOf(state));

export function programOf(state: State, { assignment, files }: TestSetup): Program {
  const { programArgs: args, programInput: input } = state.values;
  return { source: sourceOf(state), language: languageOf(state), args, input, call: assignment.call, files };
}

/** Whether the student has changed nothing since this program was run. */
export const isCurrent = (state: State, { source, language, args, input }: Program): boolean =>
  source === sourceOf(state) &&
  language === languageOf(state) &&
  args === state.values.programArgs &&
  input === state.values.programInput;

export const isListing = (state: State): boolean =>
  !isProgramExercise(state) && sourceOf(state) === listingOf(state, languageOf(state));

export const isStarter = (state: State): boolean =>
  state.values.program === undefined ||
  state.values.program === (givenStarterOf(state) ?? listingOf(state, languageOf(state)));

export const edit = (program: string) =>
  new Command('now', () => [panelState.change({ failure: undefined }), setByControl({ program })]);

/** Puts other text in the editor, in a way that can be undone. */
const replace = (program: string | undefined, programLanguage: ProgramLanguage | undefined) =>
  new Command('now', (before) => [
    setByControl({ program, programLanguage }),
    new Command('now', (after) =>
      panelState.change({
        failure: undefined,
        replaced: { source: sourceOf(before), language: before.values.programLanguage, by: sourceOf(after) },
      }),
    ),
  ]);

export const openSource = (source: string, language: ProgramLanguage | undefined) =>
  replace(source, language === guessLanguage(source) ? undefined : language);

/** Reset restores the page's starter, or else the default starter in the language that the student was using. */
export const resetToStarter = new Command('now', (state) =>
  replace(
    state.fromPage.program,
    givenStarterOf(state) === undefined ? languageOf(state) : state.fromPage.programLanguage,
  ),
);

export const canUndo = (state: State): boolean => panelState.of(state).replaced?.by === sourceOf(state);

export const undoReplacing = new Command('now', (state) => {
  const { replaced } = panelState.of(state);
  return (
    replaced && [
      setByControl({ program: replaced.source, programLanguage: replaced.language }),
      panelState.change({ replaced: undefined }),
    ]
  );
});
