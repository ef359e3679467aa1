// What the pointer and the keyboard's cell cursor do on the maze.
import type { Cell } from '../../core/maze/maze.js';
import type { Side } from '../../core/maze/sides.js';
import { type Point, cellPointAt } from '../../view/geometry.js';
import type { Stroke } from '../session/activity.js';
import { setInteraction } from '../session/commands.js';
import { cellCursorOf, laneOf } from '../session/queries.js';
import type { Store } from '../view.js';
import { consumeEvent } from './keys.js';
import { isSideKey, SIDE_OF_KEY, sidesOfKey, cellAfter } from './direction-keys.js';
import type { MazeCanvas } from './maze-canvas.js';
import type { CameraControls } from './camera-controls.js';

/** How many pixels a pointer may move for its press to count as a click. */
const toleranceOf = ({ pointerType }: PointerEvent) => (pointerType === 'touch' ? 10 : 5);

export class PointerInput {
  #last: Point | undefined;
  #hasDragged = false;
  #stroke: Stroke | undefined;

  constructor(
    private readonly store: Store,
    private readonly camera: CameraControls,
  ) {}

  onEvent(event: Event, mazeCanvas: MazeCanvas): void {
    if (event.type === 'blur') this.#hideCursor();
    else if (event.type === 'keydown') this.#onKeyDown(event as KeyboardEvent);
    else if (event.type === 'click') this.#onClick(event as MouseEvent, mazeCanvas);
    else if (event.type === 'contextmenu') this.#onContextMenu(event as MouseEvent, mazeCanvas);
    else this.#onPointer(event as PointerEvent, mazeCanvas);
  }

  #onPointer(event: PointerEvent, mazeCanvas: MazeCanvas): void {
    const { dispatch } = this.store;
    const { pointerTool } = this.store.activity;
    const stage = event.currentTarget as Element;
    const point = { x: event.clientX, y: event.clientY };
    if (this.camera.onPinch(event, mazeCanvas)) {
      [this.#last, this.#hasDragged] = [undefined, true];
    } else if (event.type !== 'pointermove' || event.buttons === 0) {
      const isPress = event.type === 'pointerdown';
      this.#last = isPress && event.button === 0 ? point : undefined;
      this.#hasDragged &&= !isPress;
      const spot = this.#last && cellPointOf(mazeCanvas, event);
      const { ratio = 1, pitch = 1 } = mazeCanvas.layout ?? {};
      const reach = (toleranceOf(event) * ratio) / pitch;
      this.#stroke = pointerTool?.stroke?.(reach) ?? (spot && pointerTool?.grab?.(spot, reach));
      stage.toggleAttribute('data-held', !!spot && !!this.#stroke);
      dispatch(setInteraction({ isMidStroke: false }));
    } else if (this.#last) {
      const stroke = pointerTool && this.#stroke;
      if (!stroke && !this.camera.isMovable) return;
      const last = this.#last;
      const shift = { x: point.x - last.x, y: point.y - last.y };
      this.#hasDragged ||= Math.hypot(shift.x, shift.y) > toleranceOf(event);
      if (!this.#hasDragged) return;
      stage.setPointerCapture(event.pointerId);
      this.#last = point;
      if (stroke) dispatch(stroke(cellPointsAlong(mazeCanvas, last, shift)));
      else this.camera.drag(shift);
    }
  }

  #onClick(event: MouseEvent, mazeCanvas: MazeCanvas): void {
    const spot = cellPointOf(mazeCanvas, event);
    if (!spot || this.#hasDragged) return;
    const { pointerTool } = this.store.activity;
    if (pointerTool) this.store.dispatch(pointerTool.choose({ cell: spot.cell, isSecondary: event.shiftKey, spot }));
    else this.camera.onClick(mazeCanvas.pointOf(event));
  }

  #onContextMenu(event: MouseEvent, mazeCanvas: MazeCanvas): void {
    const spot = cellPointOf(mazeCanvas, event);
    const { pointerTool } = this.store.activity;
    if (!spot || !pointerTool?.takesRightClick) return;
    consumeEvent(event);
    // A long touch on the start or the goal, before dragging it, also fires `contextmenu`.
    if (!this.#stroke) this.store.dispatch(pointerTool.choose({ cell: spot.cell, isSecondary: true, spot }));
  }

  #hideCursor(): void {
    this.store.dispatch(setInteraction({ cellCursor: undefined, spoken: undefined }));
  }

  /** The arrow keys control the timeline until Enter, or an activity, shows the cell cursor. */
  #onKeyDown(event: KeyboardEvent): void {
    const { state, activity, dispatch } = this.store;
    const playhead = laneOf(state);
    if (!playhead || event.ctrlKey || event.metaKey || event.altKey) return;
    const { grid } = playhead;
    const { pointerTool } = activity;
    const cursor = cellCursorOf(state);
    // A question may be about another cell than the head, such as the caller of a call that has just returned.
    const marked = pointerTool?.takesArrows ? activity.marks.find(({ kind }) => kind === 'chosen')?.cell : undefined;
    const origin = cursor ?? marked ?? playhead.head ?? grid.start;
    const side = sidesOfKey(grid, origin, event.key).at(0);
    const isMove = isSideKey(grid, event.key);
    const pointing = event.key.startsWith('Arrow') || grid.levels > 1 ? SIDE_OF_KEY[event.key] : undefined;
    // A tool may change the cell, whose description must then be spoken in place of the last announcement.
    if (event.key === 'Enter' || (isMove && event.shiftKey)) dispatch(setInteraction({ spoken: undefined }));
    if (event.key === 'Enter') {
      if (cursor === undefined) this.#moveCursor(origin);
      else if (pointerTool) dispatch(pointerTool.choose({ cell: cursor, isSecondary: event.shiftKey }));
      else this.#hideCursor();
    } else if (side !== undefined && event.shiftKey && cursor !== undefined && pointerTool?.stroke) {
      dispatch(pointerTool.choose({ cell: cursor, isSecondary: false, side }));
    } else if (!this.camera.onKey(event, pointing)) {
      if (!isMove || (cursor === undefined && !pointerTool?.takesArrows)) return;
      const next = cellAfter(grid, origin, event.key);
      this.#moveCursor(next, next === origin ? (side ?? pointing) : undefined);
    }
    consumeEvent(event);
  }

  /** `edge` is the side on which the maze ends, if the cursor could not move. */
  #moveCursor(cellCursor: Cell, edge?: Side): void {
    const spoken = edge === undefined ? undefined : ({ key: 'cursorAtEdge', side: edge } as const);
    this.store.dispatch(setInteraction({ cellCursor, spoken }));
    this.camera.keepInView(cellCursor);
  }
}

/** A fast pointer skips cells, so the line between two events is filled in. */
function cellPointsAlong(mazeCanvas: MazeCanvas, from: Point, shift: Point) {
  const count = Math.ceil(Math.hypot(shift.x, shift.y) / 2) || 1;
  return Array.from({ length: count + 1 }, (_, index) =>
    cellPointOf(mazeCanvas, {
      clientX: from.x + (shift.x * index) / count,
      clientY: from.y + (shift.y * index) / count,
    }),
  ).filter((spot) => spot !== undefined);
}

function cellPointOf(mazeCanvas: MazeCanvas, event: Pick<MouseEvent, 'clientX' | 'clientY'>) {
  const { projection, shapeDrawing, layout, scene } = mazeCanvas;
  const point = mazeCanvas.pointOf(event);
  return projection
    ? projection.cellPointAt(point)
    : layout && scene && (shapeDrawing?.cellPointAt ?? cellPointAt)(layout, scene.grid, point);
}
