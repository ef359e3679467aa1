import { MAX_CELLS } from '../../core/limits.js';
import { anyNumber, oneOf, type Reader, readOrder, wholeNumber } from '../../core/options.js';
import { readBuildFrom, readShare, readSize, readTrapCost } from '../../core/runs/build-run.js';
import { readCount } from '../../core/runs/search-run.js';
import { readBoolean, readEnds, readStep, readStepList, readStrings, readText, wordsOf } from './readers.js';
import { linked, optional, setting, type Traits } from './setting.js';

export const BUTTONS = ['build', 'solve', 'solution', 'reset', 'randomize', 'fullscreen'] as const;

const flag = (traits?: Traits) => setting(readBoolean, false, { keeps: [''], ...traits });
const size = (initial: number, place: number) =>
  setting(readSize, initial, linked('build', { field: { place, range: [1, MAX_CELLS, 1] } }));
const share = (place: number) => setting(readShare, 0, linked('build', { field: { place, range: [0, 1, 0.05] } }));

/** The settings that the element has with no feature. `panels` are the names that there are. */
export const kernelSettings = (panels: readonly string[]) => ({
  /** Rows of cells. @default 10 */
  rows: size(10, 20),
  /** Columns of cells. @default 10 */
  cols: size(10, 21),
  /** Floors. @default 1 */
  levels: size(1, 70),
  /** The maze number; any text. Once given, Build Maze replays this maze. @default a random number */
  seed: optional(readText, { decides: ['build', 'source'], link: 'always', keeps: [0] }),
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
    linked('build', { keeps: [0], field: { place: 80, range: [0, MAX_CELLS, 1], optionOf: 'generator' } }),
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
  text: optional(String as Reader<string>, linked('source')),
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
  panels: setting(wordsOf(panels), 'controls timeline legend log'),
  /** Which controls are offered. @default build solve solution reset randomize fullscreen */
  buttons: setting(wordsOf(BUTTONS), BUTTONS.join(' ')),
  /** The numbers in the cells: `auto`, `depth`, `order` (of visits), `cost`, `estimate` (h), `total` (f) or `none`. @default auto */
  labels: setting(oneOf('auto', 'depth', 'order', 'cost', 'estimate', 'total', 'none'), 'auto', linked('look')),
  /** Steps a second, from 0.1 to 100,000. @default fits the size */
  speed: optional(anyNumber(0.1, 100_000), linked('playback')),
  /** View Solution is on. @default false */
  showSolution: flag(linked('playback')),
  /** Open paused in `build` or `solve`; alone it means step 0. As a property it follows the cursor. @default build */
  phase: optional(oneOf('build', 'solve'), linked('playback')),
  /** Open paused at this step, or at `end`; alone it means `solve`. As a property it follows the cursor. @default end */
  step: optional(readStep, linked('playback', { keeps: [0] })),
  /** Play `phase` (or else build, then solve) when first in view. @default false */
  autoplay: flag(),
  /** Step numbers at which play pauses: of the search, or of the build if `phase` is `build`. */
  stopAt: optional(readStepList),
  /** `light`, `dark`, or `auto`: as the page behind it is, or the system where the page sets no colour. @default auto */
  theme: setting(oneOf('auto', 'light', 'dark'), 'auto'),
  /** Overrides any text shown or spoken; in the attribute, as JSON. */
  strings: optional(readStrings),
});
