// Every setting of the element. Its attribute, property, link field and form field follow from its row here, and
// `npm run manifest` makes its documentation from the comment above the row. `toAttributes()` keeps this order.
import { MAX_CELLS, MAX_CHANGES } from '../../core/limits.js';
import { LANGUAGES } from '../../core/listings/listing.js';
import { anyNumber, oneOf, readOrder, wholeNumber, badOption } from '../../core/options.js';
import { readBuildFrom, readShape, readShare, readSize, readTrapCost } from '../../core/runs/build-run.js';
import { readChanges, readCount } from '../../core/runs/search-run.js';
import { readGoalTest, readHeuristic, readMark, readTies, readWeight } from '../../core/variation.js';
import { EXERCISES } from '../../judge/homework/attempt.js';
import { SOURCE_LANGUAGE_NAMES } from '../../judge/program/languages.js';
import { ANSWER_KINDS } from '../../judge/testing/assignment.js';
import {
  readBoolean,
  readDiagonalsRule,
  readEnds,
  readQuiz,
  readSolverNames,
  readStep,
  readStepList,
  readStrings,
  readText,
  readVerbatim,
  textsIn,
  wordsOf,
} from './readers.js';
import { type Field, linked, optional, setting, type Traits, attributeOf, type Topic } from './setting.js';
import { MazeError } from '../../core/errors.js';
import { optionMessage } from '../../lang/en/options.js';

/** The names that `panels` takes. */
export const PANELS = [
  'controls',
  'timeline',
  'legend',
  'stack',
  'settings',
  'edit',
  'export',
  'log',
  'stats',
  'code',
  'program',
] as const;

export const BUTTONS = ['build', 'solve', 'solution', 'reset', 'randomize', 'fullscreen'] as const;

const flag = (traits?: Traits) => setting(readBoolean, false, { allowedEmpty: [''], ...traits });
const size = (initial: number, place: number) =>
  setting(readSize, initial, linked('build', { field: { place, range: [1, MAX_CELLS, 1] } }));
const share = (place: number) => setting(readShare, 0, linked('build', { field: { place, range: [0, 1, 0.05] } }));
const solverOption = (field: Field): Traits => ({
  decides: ['search'],
  link: 'changed',
  field: { ...field, optionOf: 'solver' },
});
const LESSON_CONTENT: Traits = { decides: ['look'], link: 'changed' };

export const SETTINGS = {
  /** Rows of cells. @default 10 */
  rows: size(10, 20),
  /** Columns of cells. @default 10 */
  cols: size(10, 21),
  /** Floors. @default 1 */
  levels: size(1, 70),
  /** The maze number, which may be any text. If you set it, Build Maze replays that maze. @default random */
  seed: optional(readText, { decides: ['build', 'source'], link: 'always', allowedEmpty: [0] }),
  /** The [algorithm](algorithms.md#generators) that builds the maze. @default dfs */
  generator: setting(readText, 'dfs', linked('build', { field: { place: 30, choices: 'generators' } })),
  /** Where carving begins: `corner` (top left) or `random`. @default corner */
  buildFrom: setting(
    readBuildFrom,
    'corner',
    linked('build', { field: { place: 40, choices: { corner: 'fromCorner', random: 'fromRandom' } } }),
  ),
  /** The share of the remaining inner walls to open, from 0 to 1. @default 0 */
  loops: share(50),
  /** How many inner walls the `scatter` generator places. @default a quarter of all */
  wallCount: optional(
    wholeNumber(0, 3 * MAX_CELLS),
    linked('build', { allowedEmpty: [0], field: { place: 80, range: [0, MAX_CELLS, 1], optionOf: 'generator' } }),
  ),
  /** The share of cells that are traps. @default 0 */
  traps: share(51),
  /** The cost to enter a trap. Other cells cost 1. @default 10, or the maze JSON's */
  trapCost: optional(readTrapCost, linked(['build', 'search'])),
  /** `"row,col"` or `"row,col,level"`, counted from 0. @default top left */
  start: optional(readEnds, linked(['build', 'reading'])),
  /** Written like `start`. Separate several goals with `;`. @default bottom right, last floor */
  goal: optional(readEnds, linked(['build', 'reading'])),
  /** Your own maze, as [text](formats.md). */
  text: optional(readVerbatim, linked('source')),
  /** The address of a maze file. */
  src: optional(readText, { decides: ['source'] }),
  /** The [algorithm](algorithms.md#solvers) that searches. @default dfs */
  solver: setting(readText, 'dfs', linked('search', { field: { place: 31, choices: 'solvers' } })),
  /** The order in which directions are tried. U and D come last unless you name them. @default NSEW */
  order: setting(readOrder, 'NSEW', linked('search', { field: { place: 41 } })),
  /** Shuffle the order at each cell. @default false */
  randomize: flag(linked('search')),
  /** The number of the shuffle, so that you can repeat it. @default 1 */
  run: setting(readCount, 1, linked('search')),
  /** A recursive search that goes deeper than this ends in a stack overflow. */
  maxDepth: optional(readCount, linked('search')),
  /** A list of [panels](#panels), `all` or `none`. @default controls timeline legend log */
  panels: setting(wordsOf(PANELS), 'controls timeline legend log'),
  /** Any of `build solve solution reset randomize fullscreen`. @default all */
  buttons: setting(wordsOf(BUTTONS), BUTTONS.join(' ')),
  /** The numbers in the cells: `auto`, `depth`, `order` (of visits), `cost`, `estimate` (h), `total` (f) or `none`. @default auto */
  labels: setting(oneOf('auto', 'depth', 'order', 'cost', 'estimate', 'total', 'none'), 'auto', linked('look')),
  /** Steps a second, from 0.1 to 100,000. @default fits the size */
  speed: optional(anyNumber(0.1, 100_000), linked('playback')),
  /** Turn View Solution on. @default false */
  showSolution: flag(linked('playback')),
  /** Open paused in `build` or `solve`. The property follows the timeline. @default solve */
  phase: optional(oneOf('build', 'solve'), linked('playback')),
  /** Open paused at this step, or at `end`. The property follows the timeline. @default 0 */
  step: optional(readStep, linked('playback', { allowedEmpty: [0] })),
  /** Play when first in view: `phase` if it is set, or else the build and then the search. @default false */
  autoplay: flag(),
  /** The steps at which play pauses. They count in the search, unless `phase` is `build`. */
  stopAt: optional(readStepList),
  /** `light`, `dark` or [`auto`](#styling). @default auto */
  theme: setting(oneOf('auto', 'light', 'dark'), 'auto'),
  /** `auto` or [`slide`](lecture.md#on-a-slide). Full screen uses `slide`. @default auto */
  layout: setting(oneOf('auto', 'slide'), 'auto'),
  /** Your own [words](translation.md), as JSON. */
  strings: optional(readStrings),

  // A maze that is given as text.
  /** The [symbols](formats.md#naming-the-symbols) of walls in your maze. @default detected */
  wallSymbols: optional(readVerbatim, linked('reading', { allowedEmpty: [0] })),
  /** The symbols of its start. @default detected */
  startSymbols: optional(readVerbatim, linked('reading', { allowedEmpty: [0], link: 'changed' })),
  /** The symbols of its goals. @default detected */
  goalSymbols: optional(readVerbatim, linked('reading', { allowedEmpty: [0], link: 'changed' })),
  /** Whether its numbers are costs. @default detected */
  costs: optional(readBoolean, linked('reading', { allowedEmpty: [''] })),

  // A student’s program.
  /** The source in the `program` panel. It never runs by itself. @default the solver's listing */
  program: optional(readVerbatim, { ...LESSON_CONTENT, allowedEmpty: [''] }),
  /** `python`, `javascript` or `java`. Java does not run in the page. @default detected */
  programLanguage: optional(oneOf(...SOURCE_LANGUAGE_NAMES), LESSON_CONTENT),
  /** The program's command line. */
  programArgs: optional(readVerbatim, LESSON_CONTENT),
  /** The program's standard input. @default the maze, or what is typed */
  programInput: optional(readVerbatim, LESSON_CONTENT),
  /** An expression whose value is the answer, such as `solve(grid, start, goal)`. @default the whole program runs */
  programCall: optional(readText, LESSON_CONTENT),
  /** The [kind of answer](homework.md#stating-the-assignment): `found`, `moves` or `path`. @default detected */
  programAnswer: optional(oneOf(...ANSWER_KINDS), LESSON_CONTENT),
  /** Your test mazes, as a JSON list of texts. */
  programTests: optional(textsIn('list'), LESSON_CONTENT),
  /** The program's other files, as a JSON object of texts by name. */
  programFiles: optional(textsIn('object'), LESSON_CONTENT),
  /** A recorded run to play, as JSON. */
  programRecord: optional(readVerbatim),
  /** What a program printed. It is played in place of the solver. */
  trace: optional(readVerbatim, LESSON_CONTENT),

  // The options of the frontier searches.
  /** Whether a cell is [marked](algorithms.md#search-options) on `push` or on `pop`. @default depends on the solver */
  mark: optional(readMark, solverOption({ place: 42 })),
  /** Whether the search notices the goal on `push` or on `pop`. @default pop */
  goalTest: optional(readGoalTest, solverOption({ place: 43 })),
  /** `manhattan`, `euclidean`, `octile`, `chebyshev` or `zero`. The property also takes a function. @default manhattan; octile with diagonals */
  heuristic: optional(readHeuristic, solverOption({ place: 44 })),
  /** The heuristic's weight, from 0 to 1,000. @default 1 */
  weight: optional(readWeight, { ...solverOption({ place: 45, range: [0, 1000, 0.5] }), allowedEmpty: [0] }),
  /** How ties are broken: `estimate`, `fifo` or `lifo`. @default estimate */
  ties: optional(readTies, solverOption({ place: 46 })),

  // Floors, shapes and moves.
  /** How floors are drawn: `floors` (side by side) or `stacked`. @default floors */
  view: setting(
    oneOf('floors', 'stacked'),
    'floors',
    linked('look', {
      field: { place: 90, choices: { floors: 'viewFloors', stacked: 'viewStacked' }, needsFloors: true },
    }),
  ),
  /** The cells: `square`, `hex`, `triangle`, or `circle`, which has `rows` rings. @default square */
  shape: setting(readShape, 'square', { decides: ['build'], link: 'changed', field: { place: 19 } }),
  /** An [outline](mazes.md#an-outline), as text. It replaces `rows` and `cols`. */
  mask: optional(readVerbatim, { decides: ['build'], link: 'changed', field: { place: 85 } }),
  /** [Diagonal moves](algorithms.md#diagonal-moves): `none`, `safe` or `any`. @default none */
  diagonals: setting(readDiagonalsRule, 'none', {
    whenBare: true,
    decides: ['search'],
    link: 'changed',
    field: { place: 39 },
  }),

  // What the user sees.
  /** How cells are named: `row-col`, `x-y`, or `x-y-up` (y grows upward). @default row-col */
  coordinates: setting(
    oneOf('row-col', 'x-y', 'x-y-up'),
    'row-col',
    linked('look', {
      link: 'changed',
      field: { place: 91, choices: { 'row-col': 'rowCol', 'x-y': 'xy', 'x-y-up': 'xyUp' } },
    }),
  ),
  /** Whether rows, columns and floors are shown from 0 or 1. @default 0 */
  countFrom: setting(
    wholeNumber(0, 1),
    0,
    linked('look', { link: 'changed', field: { place: 92, choices: { 0: 'fromZero', 1: 'fromOne' } } }),
  ),
  /** The listing shown: `pseudocode`, `python`, `java` or `javascript`. @default your own, or pseudocode */
  codeLanguage: optional(oneOf(...LANGUAGES), linked('look')),

  // Homework.
  /** A name, which gives [its own maze](homework.md#a-maze-for-each-student). `ask` asks for the name. */
  student: optional(readText, { decides: ['source'], link: 'changed', allowedEmpty: [0] }),
  /** The student must `trace` the search, `walk` the maze, or write a `program`. */
  exercise: optional(oneOf(...EXERCISES), LESSON_CONTENT),
  /** A [code](formats.md#result-codes) to resume, or to replay if its attempt is finished. */
  attemptCode: optional(readText),
  /** The student's ID, if your site keeps the record; empty if unknown. The attempt then comes only from `attempt-code`. */
  learner: optional(readText, { allowedEmpty: ['', 0], isPrivate: true }),
  /** The number of questions, up to 100. With no value, it is 10. @default false */
  quiz: setting(readQuiz, false, { allowedEmpty: [''], disabledBy: ['compare', 'changes'] }),

  // Replanning and races.
  /** How often the maze [changes](algorithms.md#a-maze-that-changes) during a walk, up to 100,000. @default 0 */
  changes: setting(
    readChanges,
    0,
    linked('search', { disabledBy: ['compare'], field: { place: 60, range: [0, MAX_CHANGES, 1] } }),
  ),
  /** Up to 12 solvers to [race](lecture.md#races), such as `bfs astar(weight=2)`. */
  compare: optional(readSolverNames, linked('search', { replaces: 'solver' })),
};

/** The value of every setting. */
export type Values = { [Name in keyof typeof SETTINGS]: (typeof SETTINGS)[Name]['initial'] };

export type SettingName = keyof Values;
export type Changes = Partial<Record<SettingName, unknown>>;

export const SETTING_NAMES = Object.keys(SETTINGS) as readonly SettingName[];

/** The settings with which a teacher states what a program must do. */
export const ASSIGNMENT_SETTINGS = ['programCall', 'programAnswer', 'programTests', 'programFiles'] as const;

/** The settings that affect any of the topics. */
export const namesFor = (...topics: Topic[]): SettingName[] =>
  SETTING_NAMES.filter((name) => SETTINGS[name].decides?.some((topic) => topics.includes(topic)));

export const subset = (values: Partial<Values>, names: readonly SettingName[]): Partial<Values> =>
  Object.fromEntries(names.map((name) => [name, values[name]]));

export const DEFAULTS: Readonly<Values> = Object.fromEntries(
  SETTING_NAMES.map((name) => [name, SETTINGS[name].initial]),
) as unknown as Values;

/** Reads a value that was given for a setting. For a bad value, returns the default and an error. */
export function readSetting(name: SettingName, given: unknown): { value: unknown; error?: MazeError } {
  const { read, initial, allowedEmpty = [] } = SETTINGS[name];
  const isRemoved = given == null || ((given === '' || given === 0) && !allowedEmpty.includes(given));
  try {
    return { value: isRemoved ? initial : read(given, attributeOf(name)) };
  } catch (error) {
    return {
      value: initial,
      error:
        error instanceof MazeError ? error : badOption(attributeOf(name), optionMessage('takesText'), typeof given),
    };
  }
}

/** Whether a list of words, such as `panels`, includes this word or `all`. */
export const includesWord = (words: string, word: string): boolean =>
  words.split(' ').some((each) => each === word || each === 'all');

/** The settings that are on and disable this one. */
export const conflictsOf = (values: Values, name: SettingName): string[] =>
  (values[name] && SETTINGS[name].disabledBy?.filter((other) => values[other as SettingName])) || [];
