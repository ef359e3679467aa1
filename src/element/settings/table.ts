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
  /** The maze number; any text. Once given, Build Maze replays this maze. @default a random number */
  seed: optional(readText, { decides: ['build', 'source'], link: 'always', allowedEmpty: [0] }),
  /** The algorithm that builds the maze: a name from the list of generators, or a registered one. @default dfs */
  generator: setting(readText, 'dfs', linked('build', { field: { place: 30, choices: 'generators' } })),
  /** Where carving begins: `corner` (top left) or `random`. @default corner */
  buildFrom: setting(
    readBuildFrom,
    'corner',
    linked('build', { field: { place: 40, choices: { corner: 'fromCorner', random: 'fromRandom' } } }),
  ),
  /** The share, from 0 to 1, of the remaining inner walls to open. @default 0 */
  loops: share(50),
  /** How many inner walls the `scatter` generator places. @default a quarter of all */
  wallCount: optional(
    wholeNumber(0, 3 * MAX_CELLS),
    linked('build', { allowedEmpty: [0], field: { place: 80, range: [0, MAX_CELLS, 1], optionOf: 'generator' } }),
  ),
  /** The share of cells that are traps. @default 0 */
  traps: share(51),
  /** The cost to enter a trap. Other cells cost 1. @default 10, or that of a maze JSON */
  trapCost: optional(readTrapCost, linked(['build', 'search'])),
  /** `"row,col"` or `"row,col,level"`, counted from 0. @default top left */
  start: optional(readEnds, linked(['build', 'reading'])),
  /** Like `start`. Several, parted by `;`, mean any one of them. @default bottom right of the last floor */
  goal: optional(readEnds, linked(['build', 'reading'])),
  /** A given maze, as text. It outranks `src`, which outranks a child `<pre>` or `<script type="text/plain">`. */
  text: optional(readVerbatim, linked('source')),
  /** The address of a maze file. */
  src: optional(readText, { decides: ['source'] }),
  /** The search: a name from the list of solvers, or a registered one. @default dfs */
  solver: setting(readText, 'dfs', linked('search', { field: { place: 31, choices: 'solvers' } })),
  /** The order in which directions are tried. U and D follow unless placed. @default NSEW */
  order: setting(readOrder, 'NSEW', linked('search', { field: { place: 41 } })),
  /** Shuffle the order at each cell. @default false */
  randomize: flag(linked('search')),
  /** Numbers the shuffle, so that a randomized search can be repeated. @default 1 */
  run: setting(readCount, 1, linked('search')),
  /** A recursion limit: a recursive search that goes deeper ends in a stack overflow. */
  maxDepth: optional(readCount, linked('search')),
  /** Any of the [panels](#panels); or `all`, which has [fewer](homework.md#what-a-student-can-do) in a graded task; `none` shows the maze alone. @default controls timeline legend log */
  panels: setting(wordsOf(PANELS), 'controls timeline legend log'),
  /** Which controls are offered. @default build solve solution reset randomize fullscreen */
  buttons: setting(wordsOf(BUTTONS), BUTTONS.join(' ')),
  /** The numbers in the cells: `auto`, `depth`, `order` (of visits), `cost`, `estimate` (h), `total` (f) or `none`. @default auto */
  labels: setting(oneOf('auto', 'depth', 'order', 'cost', 'estimate', 'total', 'none'), 'auto', linked('look')),
  /** Steps a second, from 0.1 to 100,000. @default fits the size */
  speed: optional(anyNumber(0.1, 100_000), linked('playback')),
  /** View Solution is on. @default false */
  showSolution: flag(linked('playback')),
  /** Open paused in `build` or `solve`; alone it means step 0. As a property it follows the cursor. @default solve */
  phase: optional(oneOf('build', 'solve'), linked('playback')),
  /** Open paused at this step, or at `end`; alone it means `solve`. As a property it follows the cursor. @default 0 */
  step: optional(readStep, linked('playback', { allowedEmpty: [0] })),
  /** Play `phase` (or else build, then solve) when first in view. @default false */
  autoplay: flag(),
  /** Step numbers at which play pauses: of the search, or of the build if `phase` is `build`. */
  stopAt: optional(readStepList),
  /** `light`, `dark`, or `auto`: as the page behind it is, or the system where the page sets no colour. @default auto */
  theme: setting(oneOf('auto', 'light', 'dark'), 'auto'),
  /** `auto`, or `slide`: [large type that fits the box, and a clicker's keys](lecture.md#on-a-slide). Full screen uses `slide`. @default auto */
  layout: setting(oneOf('auto', 'slide'), 'auto'),
  /** Overrides any text shown or spoken; in the attribute, as JSON. */
  strings: optional(readStrings),

  // A maze that is given as text.
  /** The symbols that are wall in a given maze. @default read from the text */
  wallSymbols: optional(readVerbatim, linked('reading', { allowedEmpty: [0] })),
  /** The symbols that mark the start in a given maze. @default read from the text */
  startSymbols: optional(readVerbatim, linked('reading', { allowedEmpty: [0], link: 'changed' })),
  /** The symbols that mark a goal in a given maze. @default read from the text */
  goalSymbols: optional(readVerbatim, linked('reading', { allowedEmpty: [0], link: 'changed' })),
  /** Whether the numbers of a given maze are costs. @default read from the text */
  costs: optional(readBoolean, linked('reading', { allowedEmpty: [''] })),

  // A student’s program.
  /** The source in the `program` panel. It outranks a child `<pre slot="program">`, and never runs by itself. @default the solver's listing */
  program: optional(readVerbatim, { ...LESSON_CONTENT, allowedEmpty: [''] }),
  /** `python`, `javascript` or `java`. Java is recorded with a JDK, and does not run in the page. @default guessed from the source */
  programLanguage: optional(oneOf(...SOURCE_LANGUAGE_NAMES), LESSON_CONTENT),
  /** The program's command line. */
  programArgs: optional(readVerbatim, LESSON_CONTENT),
  /** The program's standard input. @default the maze's text, or what is typed at a prompt */
  programInput: optional(readVerbatim, LESSON_CONTENT),
  /** An expression that is evaluated after the program, such as `solve(grid, start, goal)`. Its value is the answer. @default the whole program runs */
  programCall: optional(readText, LESSON_CONTENT),
  /** What the answer is: `found` (whether there is a path), `moves` (the fewest) or `path` (its cells). @default learnt from the program's runs */
  programAnswer: optional(oneOf(...ANSWER_KINDS), LESSON_CONTENT),
  /** The teacher's test mazes: a list of texts; in the attribute, as JSON. It outranks children `<pre slot="test">`. */
  programTests: optional(textsIn('list'), LESSON_CONTENT),
  /** The program's other files, modules or data: an object of texts by name; in the attribute, as JSON. It outranks children `<pre slot="file" data-name="util.py">`. */
  programFiles: optional(textsIn('object'), LESSON_CONTENT),
  /** A recorded run, as JSON. The `program` panel plays it, and runs nothing. It outranks a child `<script type="text/plain" slot="record">`. */
  programRecord: optional(readVerbatim),
  /** What a program printed. It is played in place of the solver. */
  trace: optional(readVerbatim, LESSON_CONTENT),

  // The options of the frontier searches.
  /** `push`: a cell joins the frontier once. `pop`: it may join again until it is taken. @default the solver's own way */
  mark: optional(readMark, solverOption({ place: 42 })),
  /** Whether a frontier search notices the goal on `pop` or on `push`. @default pop */
  goalTest: optional(readGoalTest, solverOption({ place: 43 })),
  /** `manhattan`, `euclidean`, `octile`, `chebyshev` or `zero`; as a property, also a function. @default manhattan, or octile with diagonals */
  heuristic: optional(readHeuristic, solverOption({ place: 44 })),
  /** From 0 to 1,000: f = g + weight × h. @default 1 */
  weight: optional(readWeight, { ...solverOption({ place: 45, range: [0, 1000, 0.5] }), allowedEmpty: [0] }),
  /** Which of equal priorities leaves first: `estimate` (the lower, then the earlier), `fifo` or `lifo`. @default estimate */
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
  /** An outline for the maze: rows of text in which a space or `.` is outside. It settles `rows` and `cols`. */
  mask: optional(readVerbatim, { decides: ['build'], link: 'changed', field: { place: 85 } }),
  /** Moves across corners, at √2 times the cell's cost: `none`, `safe` (both cells beside the move are open) or `any`. @default none */
  diagonals: setting(readDiagonalsRule, 'none', {
    whenBare: true,
    decides: ['search'],
    link: 'changed',
    field: { place: 39 },
  }),

  // What the user sees.
  /** How cells are named to the reader: `row-col`, `x-y`, or `x-y-up` (y grows upward). @default row-col */
  coordinates: setting(
    oneOf('row-col', 'x-y', 'x-y-up'),
    'row-col',
    linked('look', {
      link: 'changed',
      field: { place: 91, choices: { 'row-col': 'rowCol', 'x-y': 'xy', 'x-y-up': 'xyUp' } },
    }),
  ),
  /** The number, 0 or 1, that the reader sees for the first row, column and floor. @default 0 */
  countFrom: setting(
    wholeNumber(0, 1),
    0,
    linked('look', { link: 'changed', field: { place: 92, choices: { 0: 'fromZero', 1: 'fromOne' } } }),
  ),
  /** The listing shown: `pseudocode`, `python`, `java` or `javascript`. @default the page's own, or pseudocode */
  codeLanguage: optional(oneOf(...LANGUAGES), linked('look')),

  // Homework.
  /** A name. With `seed` it fixes a maze that is as hard as each classmate's. `ask` prompts for it. */
  student: optional(readText, { decides: ['source'], link: 'changed', allowedEmpty: [0] }),
  /** Work to do by hand: `trace` the search, `walk` the maze, or write a `program`. */
  exercise: optional(oneOf(...EXERCISES), LESSON_CONTENT),
  /** A result code, or one from `maze-progress`. An unfinished attempt is resumed, and a finished one replayed. */
  attemptCode: optional(readText),
  /** The learner's ID at a host that keeps the record; empty if unknown. The attempt then comes only from `attempt-code`. */
  learner: optional(readText, { allowedEmpty: ['', 0], isPrivate: true }),
  /** How many prediction questions to ask, up to 100; bare, ten. @default false */
  quiz: setting(readQuiz, false, { allowedEmpty: [''], disabledBy: ['compare', 'changes'] }),

  // Replanning and races.
  /** How many random changes hit the maze while it is walked, up to 100,000. @default 0 */
  changes: setting(
    readChanges,
    0,
    linked('search', { disabledBy: ['compare'], field: { place: 60, range: [0, MAX_CHANGES, 1] } }),
  ),
  /** Up to 12 solvers [side by side](lecture.md#races), each with any options of its own: `bfs astar(weight=2)`. */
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
