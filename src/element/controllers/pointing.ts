// Choosing a cell on the maze, by pointer or by the keyboard's cell cursor.
import type { Cell } from '../../core/maze/maze.js';
import { DOWN, EAST, NORTH, type Side, SOUTH, UP, WEST } from '../../core/maze/sides.js';
import type { Context } from '../context.js';
import { claim } from './keys.js';
import type { Surface } from './surface.js';

const SIDE_OF_KEY: Record<string, Side | undefined> = {
  ArrowUp: NORTH,
  ArrowDown: SOUTH,
  ArrowRight: EAST,
  ArrowLeft: WEST,
  PageUp: UP,
  PageDown: DOWN,
};

export class Pointing {
  constructor(private readonly context: Context) {}

  /** Whether choosing a cell does anything. */
  get isActive(): boolean {
    return Boolean(this.context.session.quiz?.open);
  }

  onClick(event: MouseEvent, surface: Surface): void {
    const spot = surface.spotOf(event);
    if (spot) this.#choose(spot.cell);
  }

  readonly onBlur = (): void => this.context.attend({ cursor: undefined, spoken: undefined });

  /** The arrows belong to the timeline until Enter, or a question, calls up the cell cursor. */
  readonly onKeyDown = (event: KeyboardEvent): void => {
    const { context } = this;
    const playhead = context.session.shown?.timeline.lanes[0];
    if (!playhead || event.ctrlKey || event.metaKey || event.altKey) return;
    const { grid } = playhead;
    const { cursor } = context;
    const side = SIDE_OF_KEY[event.key];
    const origin = cursor ?? playhead.head ?? grid.start;
    if (event.key === 'Enter') {
      claim(event);
      if (cursor === undefined) context.moveCursor(origin);
      else if (this.isActive) this.#choose(cursor);
      else this.onBlur();
    } else if (side !== undefined && grid.sides.includes(side) && (cursor !== undefined || this.isActive)) {
      claim(event);
      context.moveCursor(grid.beside(origin, side) ?? origin);
    }
  };

  #choose(cell: Cell): void {
    this.context.answer((quiz) => quiz.offer({ cell }));
  }
}
