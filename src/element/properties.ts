import { LitElement } from 'lit';
import type { Language } from '../core/listings/listing.js';
import type { Phase } from '../core/trace/run.js';
import type { Labels } from '../view/labels.js';
import { attributeOf, SETTING_NAMES, type SettingName } from './state/settings.js';
import type { Strings } from './text/strings.js';

/** The element's properties, each with its attribute. Their values live in the session. */
export abstract class MazeProperties extends LitElement {
  static override properties = Object.fromEntries(
    SETTING_NAMES.map((name) => [name, { attribute: attributeOf(name), noAccessor: true }]),
  );

  static {
    for (const name of SETTING_NAMES) {
      Object.defineProperty(this.prototype, name, {
        configurable: true,
        enumerable: true,
        get(this: MazeProperties) {
          return this.readSetting(name);
        },
        set(this: MazeProperties, value: unknown) {
          this.writeSetting(name, value);
        },
      });
    }
  }

  /** @internal */
  protected abstract readSetting(name: SettingName): unknown;
  /** @internal */
  protected abstract writeSetting(name: SettingName, value: unknown): void;

  /**
   * Rows of cells.
   * @attr rows
   * @default 10
   */
  declare rows: number;
  /**
   * Columns of cells.
   * @attr cols
   * @default 10
   */
  declare cols: number;
  /**
   * Floors.
   * @attr levels
   * @default 1
   */
  declare levels: number;
  /**
   * The maze number; any text. Once given, Build Maze replays this maze.
   * @attr seed
   * @default a random number
   */
  declare seed: string;
  /**
   * The algorithm that builds the maze: a name from the list of generators, or a registered one.
   * @attr generator
   * @default dfs
   */
  declare generator: string;
  /**
   * Where carving begins: `corner` (top left) or `random`.
   * @attr build-from
   * @default corner
   */
  declare buildFrom: 'corner' | 'random';
  /**
   * The share, from 0 to 1, of the remaining inner walls to open.
   * @attr loops
   * @default 0
   */
  declare loops: number;
  /**
   * How many inner walls the `scatter` generator places.
   * @attr wall-count
   * @default a quarter of all
   */
  declare wallCount: number | undefined;
  /**
   * The share of cells that are traps.
   * @attr traps
   * @default 0
   */
  declare traps: number;
  /**
   * The cost to enter a trap. Other cells cost 1.
   * @attr trap-cost
   * @default 10
   */
  declare trapCost: number;
  /**
   * `"row,col"` or `"row,col,level"`, counted from 0.
   * @attr start
   * @default top left
   */
  declare start: string | undefined;
  /**
   * Like `start`. Several, parted by `;`, mean any one of them.
   * @attr goal
   * @default bottom right of the last floor
   */
  declare goal: string | undefined;
  /**
   * A given maze, as text. It outranks `src`, which outranks a child `<pre>` or `<script type="text/plain">`.
   * @attr text
   */
  declare text: string | undefined;
  /**
   * The address of a maze file.
   * @attr src
   */
  declare src: string | undefined;
  /**
   * The symbols that are wall in a given maze.
   * @attr wall-symbols
   * @default read from the text
   */
  declare wallSymbols: string | undefined;
  /**
   * Whether the numbers of a given maze are costs.
   * @attr costs
   * @default read from the text
   */
  declare costs: boolean | undefined;
  /**
   * The search: a name from the list of solvers, or a registered one.
   * @attr solver
   * @default dfs
   */
  declare solver: string;
  /**
   * The order in which directions are tried. U and D follow unless placed.
   * @attr order
   * @default NSEW
   */
  declare order: string;
  /**
   * Shuffle the order at each cell.
   * @attr randomize
   * @default false
   */
  declare randomize: boolean;
  /**
   * Numbers the shuffle, so that a randomized search can be repeated.
   * @attr run
   * @default 1
   */
  declare run: number;
  /**
   * A recursion limit: a recursive search that goes deeper ends in a stack overflow.
   * @attr max-depth
   */
  declare maxDepth: number | undefined;
  /**
   * How many random changes hit the maze while it is walked, up to 100,000.
   * @attr changes
   * @default 0
   */
  declare changes: number;
  /**
   * Up to 12 solver names, run side by side. A step is then one more cell tried.
   * @attr compare
   */
  declare compare: string | undefined;
  /**
   * Any of `controls timeline legend log stack code stats settings edit export`; or `all`; `none` shows the maze alone.
   * @attr panels
   * @default controls timeline legend log
   */
  declare panels: string;
  /**
   * Which controls are offered.
   * @attr buttons
   * @default build solve solution reset randomize
   */
  declare buttons: string;
  /**
   * The numbers in the cells: `auto`, `depth`, `order` (of visits), `cost` or `none`.
   * @attr labels
   * @default auto
   */
  declare labels: Labels;
  /**
   * Open paused in `build` or `solve`; alone it means step 0. As a property it follows the cursor.
   * @attr phase
   * @default build
   */
  declare phase: Phase;
  /**
   * Open paused at this step, or at `end`; alone it means `solve`. As a property it follows the cursor.
   * @attr step
   * @default end
   */
  declare step: number;
  /**
   * View Solution is on.
   * @attr show-solution
   * @default false
   */
  declare showSolution: boolean;
  /**
   * Steps a second, from 0.1 to 100,000.
   * @attr speed
   * @default fits the size
   */
  declare speed: number;
  /**
   * Play `phase` (or else build, then solve) when first in view.
   * @attr autoplay
   * @default false
   */
  declare autoplay: boolean;
  /**
   * Step numbers at which play pauses: of the search, or of the build if `phase` is `build`.
   * @attr stop-at
   */
  declare stopAt: string | undefined;
  /**
   * How many prediction questions to ask, up to 100; bare, ten.
   * @attr quiz
   * @default false
   */
  declare quiz: number | boolean;
  /**
   * The listing shown: `pseudocode`, `python`, `java` or `javascript`.
   * @attr code-language
   * @default the page's own, or pseudocode
   */
  declare codeLanguage: Language | undefined;
  /**
   * How floors are drawn: `floors` (side by side) or `stacked`.
   * @attr view
   * @default floors
   */
  declare view: 'floors' | 'stacked';
  /**
   * `auto`, `light` or `dark`.
   * @attr theme
   * @default auto
   */
  declare theme: 'auto' | 'light' | 'dark';
  /**
   * Overrides any text shown or spoken; in the attribute, as JSON.
   * @attr strings
   */
  declare strings: Partial<Strings> | undefined;
}
