// What the pointer and the keyboard's cell cursor do on the maze.
import type { Cell } from '../../core/maze/maze.js';
import { DOWN, EAST, NORTH, SHIFTS, type Side, SOUTH, UP, WEST } from '../../core/maze/sides.js';
import type { Point } from '../../view/geometry.js';
import type { Context } from '../context.js';
import type { Tool } from '../state/editor.js';
import { claim } from './keys.js';
import type { Surface } from './surface.js';
import { NUDGE } from './viewpoint.js';

const SIDE_OF_KEY: Record<string, Side | undefined> = {
  ArrowUp: NORTH,
  ArrowDown: SOUTH,
  ArrowRight: EAST,
  ArrowLeft: WEST,
  PageUp: UP,
  PageDown: DOWN,
};

/** A press that moves less than this many pixels is a click. */
const SLACK = 5;

export class Pointing {
  #last: Point | undefined;
  #hasDragged = false;

  constructor(private readonly context: Context) {}

  /** The tool in hand. An open question takes the maze over from the edit panel. */
  get tool(): Tool | 'answer' | undefined {
    const { session, editor } = this.context;
    return session.quiz?.open ? 'answer' : session.settings.lists('panels', 'edit') ? editor.tool : undefined;
  }

  onPointer(event: PointerEvent): void {
    const { viewpoint } = this.context;
    const point = { x: event.clientX, y: event.clientY };
    if (event.type === 'pointerdown') {
      this.#last = event.button === 0 ? point : undefined;
      this.#hasDragged = false;
    } else if (event.type !== 'pointermove' || event.buttons === 0) {
      this.#last = undefined;
    } else if (this.#last && viewpoint.isMovable) {
      const shift = { x: point.x - this.#last.x, y: point.y - this.#last.y };
      this.#hasDragged ||= Math.hypot(shift.x, shift.y) > SLACK;
      if (!this.#hasDragged) return;
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      this.#last = point;
      viewpoint.drag(shift);
    }
  }

  onClick(event: MouseEvent, surface: Surface): void {
    const spot = surface.spotOf(event);
    if (spot && !this.#hasDragged) this.#choose(spot.cell, event.shiftKey);
  }

  onContextMenu(event: MouseEvent, surface: Surface): void {
    const spot = surface.spotOf(event);
    if (!spot || this.tool !== 'ends') return;
    claim(event);
    this.#choose(spot.cell, true);
  }

  readonly onBlur = (): void => this.context.attend({ cursor: undefined, spoken: undefined });

  /** The arrows belong to the timeline until Enter, or a question, calls up the cell cursor. */
  readonly onKeyDown = (event: KeyboardEvent): void => {
    const { context, tool } = this;
    const playhead = context.session.shown?.timeline.lanes[0];
    if (!playhead || event.ctrlKey || event.metaKey || event.altKey) return;
    const { grid } = playhead;
    const { cursor, viewpoint } = context;
    const side = SIDE_OF_KEY[event.key];
    const origin = cursor ?? playhead.head ?? grid.start;
    if (event.key === 'Enter') {
      if (cursor === undefined) context.moveCursor(origin);
      else if (tool) this.#choose(cursor, event.shiftKey);
      else this.onBlur();
    } else if (side === undefined || !grid.sides.includes(side)) {
      return;
    } else if (event.shiftKey && viewpoint.isMovable) {
      viewpoint.drag({ x: SHIFTS[side][1] * NUDGE, y: SHIFTS[side][0] * NUDGE });
    } else if (cursor !== undefined || tool === 'answer') {
      context.moveCursor(grid.beside(origin, side) ?? origin);
    } else {
      return;
    }
    claim(event);
  };

  #choose(cell: Cell, isSecondary: boolean): void {
    const { context, tool } = this;
    if (tool === 'answer') context.answer((quiz) => quiz.offer({ cell }));
    else if (tool) context.editor.moveEnd(tool !== 'ends' ? tool : isSecondary ? 'goal' : 'start', cell);
  }
}
