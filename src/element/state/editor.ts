import { writeJson } from '../../core/formats/json.js';
import { applyEdit, type Edit } from '../../core/maze/edits.js';
import { spellCells } from '../../core/maze/ends.js';
import type { Grid } from '../../core/maze/grid.js';
import type { Cell } from '../../core/maze/maze.js';
import type { Side } from '../../core/maze/sides.js';
import type { Recipe } from './maze-source.js';
import type { Session } from './session.js';
import type { Changes } from './settings.js';

export const TOOLS = ['ends', 'start', 'goal', 'wall', 'erase', 'trap', 'stairs'] as const;
export type Tool = (typeof TOOLS)[number];

/** Whatever belonged to the last text, and would misread the next. */
const NO_TEXT = {
  text: undefined,
  src: undefined,
  wallSymbols: undefined,
  costs: undefined,
  start: undefined,
  goal: undefined,
};
const MOST_UNDOS = 200;

/** Every way in which the reader changes the maze, so that each can be undone. */
export class Editor {
  tool: Tool = 'ends';
  readonly past: Recipe[] = [];
  readonly future: Recipe[] = [];
  /** A stroke is undone as a whole. */
  isMidStroke = false;

  constructor(private readonly session: Session) {}

  /** Changes maze settings. Those of a text that could not be read stay, so that they can be put right. */
  change(changes: Changes): void {
    const { session, past } = this;
    session.settle();
    const { recipe } = session.source;
    const isKept = this.isMidStroke || !recipe || recipe === past.at(-1);
    if (!isKept && past.push(recipe) > MOST_UNDOS) past.shift();
    this.future.length = 0;
    session.write(changes);
  }

  load(text: string): void {
    this.change({ ...NO_TEXT, text });
  }

  /** Goes back to a generated maze, if it was a given one. */
  generate(changes: Changes): void {
    const { source } = this.session;
    this.change({ ...((source.isGiven || source.error) && NO_TEXT), ...changes });
    source.ignoresChild = true;
  }

  moveEnd(end: 'start' | 'goal', cell: Cell): void {
    const { session } = this;
    const { grid, isWalking } = this.#present();
    if (!grid || grid.isSolid(cell)) return;
    const ends = { start: [grid.start], goal: grid.goals, [end]: [cell] };
    if (isWalking) return this.#adopt(Object.assign(grid, { start: ends.start[0], goals: ends.goal }), true);
    const spell = (name: typeof end) => spellCells(grid, ends[name]);
    // In a given maze, one end may have been worked out from the other.
    const changes = session.source.isGiven ? { start: spell('start'), goal: spell('goal') } : { [end]: spell(end) };
    this.change({
      ...(session.source.error && session.source.recipe?.values),
      ...changes,
      showSolution: session.values.showSolution || session.settings.lists('buttons', 'solution'),
    });
    session.goTo(session.rest.phase, session.rest.step, { isJourney: false });
  }

  /** Whether any of the edits changed the maze. */
  edit(edit: Edit, places: { cell: Cell; side?: Side }[]): boolean {
    const { grid, isWalking } = this.#present();
    const { trapCost } = this.session.values;
    const hasChanged =
      !!grid && places.filter(({ cell, side }) => applyEdit(grid, edit, cell, side, trapCost)).length > 0;
    if (hasChanged) this.#adopt(grid, isWalking);
    return hasChanged;
  }

  undo(): void {
    const { session, past } = this;
    session.settle();
    // A text that failed never replaced the maze, so there is only the failure to take back.
    if (session.source.error && session.source.recipe === past.at(-1)) return this.#travel(past, []);
    this.#travel(past, this.future);
  }

  redo(): void {
    this.#travel(this.future, this.past);
  }

  #travel(from: Recipe[], to: Recipe[]): void {
    const { session } = this;
    const recipe = from.pop();
    if (!recipe) return;
    if (session.source.recipe) to.push(session.source.recipe);
    session.source.restore(recipe);
    session.write(recipe.values);
  }

  /** A copy of the maze to work on. While a walker walks, it is the maze as it is now, from where the walker stands. */
  #present(): { grid: Grid | undefined; isWalking: boolean } {
    const { session } = this;
    session.settle();
    const lane = session.shown?.timeline.lanes[0];
    const isWalking = Boolean(lane?.trace.run.planTimes && !lane.isAtEnd && (lane.cursor > 0 || session.playing));
    const grid = (isWalking ? lane?.grid : (session.source.given?.maze ?? session.shown?.maze))?.copy();
    if (grid && isWalking) grid.start = lane?.head ?? grid.start;
    return { grid, isWalking };
  }

  #adopt(grid: Grid, isWalking: boolean): void {
    const { playing } = this.session;
    this.load(writeJson(grid));
    if (isWalking) this.session.goTo('solve', 1, { playing });
  }
}
