// What the pointer and the keyboard's cell cursor do on the maze.
import type { Edit } from '../../core/maze/edits.js';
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

const ZOOM_OF_KEY: Record<string, number> = { '+': 2, '=': 2, '-': 0.5, '0': 0 };

/** A press that moves less than this many pixels is a click. */
const SLACK = 5;

export class Pointing {
  #last: Point | undefined;
  #hasDragged = false;
  /** The fingers on the maze. */
  readonly #touches = new Map<number, PointerEvent>();

  constructor(private readonly context: Context) {}

  /** The tool in hand. A question, until the student moves on, takes the maze over from the edit panel. */
  get tool(): Tool | 'answer' | undefined {
    const { session, editor } = this.context;
    return session.quiz?.open || session.quiz?.feedback
      ? 'answer'
      : session.settings.lists('panels', 'edit')
        ? editor.tool
        : undefined;
  }

  /** The tool in hand, if it draws rather than chooses. */
  get brush(): Edit | undefined {
    const { tool } = this;
    return tool === 'wall' || tool === 'erase' || tool === 'trap' ? tool : undefined;
  }

  onPointer(event: PointerEvent, surface: Surface): void {
    const { viewpoint, editor } = this.context;
    const point = { x: event.clientX, y: event.clientY };
    if (this.#pinch(event, surface)) {
      [this.#last, this.#hasDragged] = [undefined, true];
    } else if (event.type === 'pointerdown') {
      this.#last = event.button === 0 ? point : undefined;
      this.#hasDragged = editor.isMidStroke = false;
    } else if (event.type !== 'pointermove' || event.buttons === 0) {
      this.#last = undefined;
      if (editor.isMidStroke) this.context.host.requestUpdate();
      editor.isMidStroke = false;
    } else if (this.#last && (this.brush || viewpoint.isMovable)) {
      const last = this.#last;
      const shift = { x: point.x - last.x, y: point.y - last.y };
      this.#hasDragged ||= Math.hypot(shift.x, shift.y) > SLACK;
      if (!this.#hasDragged) return;
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      this.#last = point;
      if (this.brush) this.#stroke(this.brush, surface, last, shift);
      else viewpoint.drag(shift);
    }
  }

  /** False unless the event is part of a pinch. */
  #pinch(event: PointerEvent, surface: Surface): boolean {
    const touches = this.#touches;
    const before = touches.get(event.pointerId);
    if (event.pointerType === 'touch' && event.buttons > 0) touches.set(event.pointerId, event);
    else touches.delete(event.pointerId);
    const other = [...touches.values()].find((touch) => touch !== event);
    if (!other || touches.size !== 2) return false;
    const gap = ({ x, y }: PointerEvent) => Math.hypot(x - other.x, y - other.y) || 1;
    if (before) this.context.viewpoint.zoomBy(gap(event) / gap(before), surface.pointOf(other));
    return true;
  }

  /** A plain wheel is left to scroll the page. */
  onWheel(event: WheelEvent, surface: Surface): void {
    if (!event.ctrlKey && !event.metaKey) return;
    claim(event);
    this.context.viewpoint.zoomBy(1.01 ** -Math.max(-40, Math.min(40, event.deltaY)), surface.pointOf(event));
  }

  /** A quick hand skips cells, so the way between two events is filled in. */
  #stroke(brush: Edit, surface: Surface, from: Point, shift: Point): void {
    const { editor } = this.context;
    const count = Math.ceil(Math.hypot(shift.x, shift.y) / 2) || 1;
    const places = Array.from({ length: count + 1 }, (_, index) =>
      surface.spotOf({ clientX: from.x + (shift.x * index) / count, clientY: from.y + (shift.y * index) / count }),
    ).flatMap((spot) => {
      if (!spot) return [];
      // Near a corner it is unclear which wall is meant, and a line along one would sprout the others.
      const [near, far] = [spot.x, spot.y].map((share) => Math.abs(share - 0.5)).sort((a, b) => a - b);
      return [{ cell: spot.cell, side: far > 0.28 && near < 0.22 ? nearestSide(spot) : undefined }];
    });
    if (editor.edit(brush, places)) editor.isMidStroke = true;
  }

  onClick(event: MouseEvent, surface: Surface): void {
    const spot = surface.spotOf(event);
    if (!spot || this.#hasDragged) return;
    if (!this.tool && this.context.viewpoint.isZoomed) return this.context.viewpoint.lookAt(surface.pointOf(event));
    // The eraser takes a trap from the middle of its cell.
    const isMiddle = Math.max(Math.abs(spot.x - 0.5), Math.abs(spot.y - 0.5)) < 0.28;
    const isOnTrap = this.tool === 'erase' && isMiddle && surface.scene?.grid.cost(spot.cell) !== 1;
    this.#choose(spot.cell, event.shiftKey, isOnTrap ? undefined : nearestSide(spot));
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
    } else if (event.key in ZOOM_OF_KEY && viewpoint.canZoom) {
      viewpoint.zoomBy(ZOOM_OF_KEY[event.key]);
    } else if (side === undefined || !grid.sides.includes(side)) {
      return;
    } else if (event.shiftKey && cursor !== undefined && this.brush) {
      this.#choose(cursor, false, side);
    } else if (event.shiftKey && viewpoint.isMovable) {
      // An arrow turns a stack its way, but looks its way over a flat maze.
      const reach = viewpoint.angle ? NUDGE : -3 * NUDGE;
      viewpoint.drag({ x: SHIFTS[side][1] * reach, y: SHIFTS[side][0] * reach });
    } else if (cursor !== undefined || tool === 'answer') {
      context.moveCursor(grid.beside(origin, side) ?? origin);
    } else {
      return;
    }
    claim(event);
  };

  #choose(cell: Cell, isSecondary: boolean, side?: Side): void {
    const { context, tool, brush } = this;
    const { editor } = context;
    if (tool === 'answer') return context.answer((quiz) => quiz.offer({ cell }));
    if (brush) editor.edit(brush, [{ cell, side }]);
    else if (tool === 'stairs') editor.edit(tool, [{ cell, side: UP }]);
    else if (tool) editor.moveEnd(tool === 'goal' || (tool === 'ends' && isSecondary) ? 'goal' : 'start', cell);
  }
}

function nearestSide({ x, y }: Point): Side {
  if (Math.abs(x - 0.5) > Math.abs(y - 0.5)) return x < 0.5 ? WEST : EAST;
  return y < 0.5 ? NORTH : SOUTH;
}
