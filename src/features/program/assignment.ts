// Reads from the element's settings what the teacher asks of a program.
import { findIn, type Solver } from '../../core/algorithm.js';
import { MazeError, quoted, resultOrError } from '../../core/errors.js';
import type { ParseOptions } from '../../core/formats/symbol-key.js';
import { pageSourceOf, testsAndFilesOf } from '../../element/session/queries.js';
import type { State } from '../../element/session/state.js';
import { attributeOf } from '../../element/settings/setting.js';
import { ASSIGNMENT_SETTINGS, namesFor, subset, type Values } from '../../element/settings/table.js';
import type { Assignment } from '../../judge/testing/assignment.js';
import { isFileName } from '../../judge/program/file-rules.js';
import { featureErrorMessage } from '../../lang/en/feature-errors.js';
import { grouped } from '../../lang/message.js';

/** All that a test depends on, apart from the student's program. */
export interface TestSetup {
  assignment: Assignment;
  files: Record<string, string>;
  isStated: boolean;
  /** Changes with the assignment, the student and the attempt. A result is shown only under its own key. */
  key: string;
}

const MAX_TEXTS = 50;
const MAX_LENGTH = 1_000_000;

/** The texts of a setting, each with its name or number. */
function textsOf(state: State, name: 'programTests' | 'programFiles'): [string, string][] {
  if (state.badValues[name]) throw state.badValues[name];
  const texts = Object.entries<string>(JSON.parse(testsAndFilesOf(state)[name] ?? '[]'));
  if (texts.length <= MAX_TEXTS && texts.reduce((sum, [, text]) => sum + text.length, 0) <= MAX_LENGTH) return texts;
  const limits = { name: attributeOf(name), count: MAX_TEXTS, length: grouped(MAX_LENGTH) };
  throw new MazeError('too-large', featureErrorMessage('tooManyTexts', limits));
}

/** The program's other files by name. Throws a `MazeError` if the page's files cannot be used. */
export function programFilesOf(state: State): Record<string, string> {
  const files = textsOf(state, 'programFiles').map(([name, text]) => [name.replace(/^\.\//, ''), text]);
  const names = files.map(([name]) => name);
  const children = state.values.programFiles ? [] : (state.textChildren ?? []).filter(({ slot }) => slot === 'file');
  const repeated = (all: (string | undefined)[]) => all.find((name, index) => all.indexOf(name) < index);
  const bad =
    names.find((name) => !isFileName(name) || names.some((other) => other.startsWith(`${name}/`))) ??
    repeated(names) ??
    repeated(children.map(({ data }) => data.name));
  if (bad !== undefined) throw new MazeError('bad-option', featureErrorMessage('badFileName', { name: quoted(bad) }));
  return Object.fromEntries(files);
}

/** Whether the page says what a program must do. */
export const statesAssignment = (state: State): boolean =>
  state.values.exercise === 'program' ||
  Boolean(state.values.programCall || state.values.programAnswer || testsAndFilesOf(state).programTests);

/** Whether the solver's options let it miss a cheapest path, as weighted A* does. A program then need not find one. */
function mayMissBest(
  { minimizes, options }: Pick<Solver, 'minimizes'> & { options: readonly string[] },
  values: Values,
) {
  const { weight = 1, heuristic, mark, goalTest } = values;
  const [hasEstimate, hasDiagonals] = [options.includes('heuristic'), values.diagonals !== 'none'];
  const overestimates = weight > 1 || typeof heuristic === 'function' || (hasDiagonals && heuristic === 'manhattan');
  const decidesEarly = options.includes('mark') && (mark === 'push' || goalTest === 'push');
  return minimizes === 'cost' && (hasEstimate ? overestimates || decidesEarly : hasDiagonals && decidesEarly);
}

/** Throws a `MazeError` if one of the assignment's settings is bad, because a test without it would give a wrong mark. */
export function assignmentOf(state: State): Assignment {
  const { values, badValues, catalog } = state;
  for (const name of ASSIGNMENT_SETTINGS) if (badValues[name]) throw badValues[name];
  const { given, mazeSettings, recordings } = pageSourceOf(state) ?? {};
  const reading: ParseOptions = subset({ ...values, ...mazeSettings?.values }, namesFor('reading'));
  const solver = findIn(catalog.solvers, values.solver);
  if (!solver && state.refusedSearch) throw state.refusedSearch;
  return {
    call: values.programCall || undefined,
    answer: values.programAnswer,
    minimizes: solver && !mayMissBest(solver, values) ? solver.minimizes : 'nothing',
    shape: recordings?.maze.shape ?? values.shape,
    diagonals: values.diagonals === 'none' ? undefined : values.diagonals,
    mazeTexts: [...(given ? [given.text] : []), ...textsOf(state, 'programTests').map(([, text]) => text)],
    // The ends of a generated maze say nothing about the teacher's test mazes.
    reading: given ? reading : { ...reading, start: undefined, goal: undefined },
  };
}

/** The errors to show as soon as the page loads, so that the teacher sees them before any student does. */
export const assignmentErrorsOf = (state: State): MazeError[] =>
  [resultOrError(() => textsOf(state, 'programTests')), resultOrError(() => programFilesOf(state))].filter(
    (result) => result instanceof MazeError,
  );
