import type { Cell } from '../../core/maze/maze.js';
import { DOWN, SHIFTS, type Side, UP } from '../../core/maze/sides.js';
import { consumeEvent } from './keys.js';
import type { MazeCanvas } from './maze-canvas.js';
import { Slice } from '../session/commands.js';
import { cellCursorOf, laneOf } from '../session/queries.js';
import type { Translate } from '../text/translator.js';
import { titleOf } from '../text/words.js';
import type { Store } from '../view.js';
import {
  SingleFloorView,
  singleFloorOf,
  Projection,
  floorViewOf,
  MAX_DRAWN_FLOORS,
  type CameraView,
} from '../../view/floor-views.js';
import { type Angle, type Camera, centerOf, FIRST_ANGLE, type Point, WHOLE } from '../../view/geometry.js';
import type { ButtonOptions } from '../panels/button.js';

// These lengths are in CSS pixels.
/** One press of a key or a button moves the view as far as a drag of this length. */
const KEY_DRAG = 30;
/** Smaller cells are hard to read, so the reader may zoom in on them. */
const MIN_READABLE_CELL = 12;
const MAX_ZOOMED_CELL = 56;
/** The mark of a stair takes a corner of its cell, so floors need larger cells to be read. */
const MIN_CELL_WITH_STAIRS = 28;

/** Following the current cell replaces the whole picture at each jump, so jumps are limited to avoid flashing. */
const MS_BETWEEN_JUMPS = 250;

const ZOOM_OF_KEY: Record<string, number> = { '+': 2, '=': 2, '-': 0.5 };

const cameraState = new Slice({
  camera: WHOLE,
  angle: FIRST_ANGLE,
  floor: undefined as number | undefined,
  isFollowing: false,
});

/** Zooms, pans and turns the picture. `onPinch` and `onKey` return whether they used the event. */
export class CameraControls {
  #isStacked = false;
  #followedAt = -Infinity;
  /** The fingers on the maze. */
  readonly #touches = new Map<number, PointerEvent>();

  constructor(
    private readonly store: Store,
    private readonly mazeCanvas: () => MazeCanvas,
  ) {}

  get angle(): Angle {
    const { angle, camera, floor } = cameraState.of(this.store.state);
    return { ...angle, camera, floor };
  }

  get camera(): Camera {
    return cameraState.of(this.store.state).camera;
  }

  get isFollowing(): boolean {
    return cameraState.of(this.store.state).isFollowing;
  }

  get canZoom(): boolean {
    const readable = this.#isStacked ? MAX_ZOOMED_CELL : this.#levels > 1 ? MIN_CELL_WITH_STAIRS : MIN_READABLE_CELL;
    return this.#wholePitch < readable;
  }

  /** Undefined where the cells are large enough to need no zoom. */
  get isZoomed(): boolean | undefined {
    return this.canZoom ? this.camera.zoom > 1 : undefined;
  }

  /** Whether a drag moves the view. */
  get isMovable(): boolean {
    return this.#isTilted || this.isZoomed === true;
  }

  /** Adjusts the view to the maze and the size of the canvas, before the maze is drawn. */
  prepare(isStacked: boolean): void {
    // A place in one arrangement of the floors means nothing in the other.
    if (isStacked !== this.#isStacked) this.#change({ camera: WHOLE, floor: undefined });
    this.#isStacked = isStacked;
    // A hidden element has no size, and keeps its zoom for when it is shown again.
    if (this.camera !== WHOLE && !this.canZoom && this.#wholePitch < Infinity) this.#change({ camera: WHOLE });
    if (this.isFollowing) this.#follow();
  }

  onPinch(event: PointerEvent, mazeCanvas: MazeCanvas): boolean {
    const touches = this.#touches;
    const before = touches.get(event.pointerId);
    if (event.pointerType === 'touch' && event.buttons > 0) touches.set(event.pointerId, event);
    else touches.delete(event.pointerId);
    const other = [...touches.values()].find((touch) => touch !== event);
    if (!other || touches.size !== 2) return false;
    const gap = ({ x, y }: PointerEvent) => Math.hypot(x - other.x, y - other.y) || 1;
    if (before) this.zoomBy(gap(event) / gap(before), mazeCanvas.pointOf(other));
    return true;
  }

  /** A plain wheel is left to scroll the page. */
  onWheel(event: WheelEvent, mazeCanvas: MazeCanvas): void {
    if (!event.ctrlKey && !event.metaKey) return;
    consumeEvent(event);
    this.zoomBy(1.01 ** -Math.max(-40, Math.min(40, event.deltaY)), mazeCanvas.pointOf(event));
  }

  onClick(point: Point): void {
    if (this.isZoomed) return this.lookAt(point);
    const cell = this.#isTilted ? this.mazeCanvas().projection?.cellPointAt(point)?.cell : undefined;
    if (cell !== undefined) this.#chooseFloor(this.#levelOf(cell));
  }

  onKey({ key, shiftKey }: KeyboardEvent, side: Side | undefined): boolean {
    // An arrow key turns stacked floors in its direction, but pans a zoomed maze, which moves the picture the opposite way.
    const reach = this.isZoomed ? -3 * KEY_DRAG : KEY_DRAG;
    if (key === '0' && (this.canZoom || this.#isStacked)) this.#showWhole();
    else if (key in ZOOM_OF_KEY && this.canZoom) this.zoomBy(ZOOM_OF_KEY[key]);
    else if (side === UP || side === DOWN) {
      const { state, activity } = this.store;
      const isForCursor = cellCursorOf(state) !== undefined || activity.pointerTool?.takesArrows;
      if (!this.#isStacked || (isForCursor && !shiftKey)) return false;
      this.#moveFloors(side === UP ? 1 : -1);
    } else if (side !== undefined && shiftKey && this.isMovable)
      this.drag({ x: SHIFTS[side][1] * reach, y: SHIFTS[side][0] * reach });
    else return false;
    return true;
  }

  controls(t: Translate) {
    const [level, levels] = [this.#floor, this.#levels];
    const { first } = t.numbering;
    const floorName =
      level === undefined
        ? undefined
        : t(levels > MAX_DRAWN_FLOORS ? 'floorOfMany' : 'floorAlone', {
            level: first + level,
            first,
            top: first + levels - 1,
            limit: MAX_DRAWN_FLOORS,
          });
    const cameraView = this.#cameraView;
    const isRow = cameraView instanceof SingleFloorView && cameraView.hasRoomAbove;
    return { buttons: [...this.#floorControls(t), ...this.#zoomControls(t)], floorName, isRow };
  }

  drag(shift: Point): void {
    if (!this.isZoomed) return this.#turn(shift);
    const { width, height, ratio } = this.#cameraView!.frame;
    this.#change({ isFollowing: false });
    this.lookAt({ x: width / 2 - shift.x * ratio, y: height / 2 - shift.y * ratio });
  }

  /** Keeps `fixed`, a point of the canvas, where it is. */
  zoomBy(factor: number, fixed?: Point): void {
    const frame = this.#cameraView?.frame;
    if (!frame || !this.canZoom) return;
    const zoom = Math.max(1, Math.min(MAX_ZOOMED_CELL / this.#wholePitch, this.camera.zoom * factor));
    const pull = 1 - this.camera.zoom / zoom;
    const [x, y] = [frame.width / 2, frame.height / 2];
    this.lookAt(fixed ? { x: x + (fixed.x - x) * pull, y: y + (fixed.y - y) * pull } : { x, y }, zoom);
  }

  /** Brings a point of the canvas to the middle. */
  lookAt({ x, y }: Point, zoom = this.camera.zoom): void {
    const { extent } = this.#cameraView!.frame;
    this.#change({ camera: { zoom, x: (x - extent.x) / extent.width, y: (y - extent.y) / extent.height } });
  }

  /** Moves the view only when the cell nears the edge, which is easier to watch than keeping it in the middle. */
  keepInView(cell: Cell | undefined): void {
    if (cell === undefined) return;
    const floor = this.#levelOf(cell);
    if (this.#floor !== undefined && this.#floor !== floor) this.#change({ floor });
    const cameraView = this.#cameraView;
    const isLaidOut = this.#isStacked || this.mazeCanvas().layout?.floors.length === this.#levels;
    if (!cameraView || !isLaidOut || !this.isZoomed) return;
    const center = cameraView.centerOf(cell);
    const { width, height } = cameraView.frame;
    if (Math.abs(center.x / width - 0.5) > 0.35 || Math.abs(center.y / height - 0.5) > 0.35) this.lookAt(center);
  }

  #follow(): void {
    const { state } = this.store;
    const now = performance.now();
    if (state.isPlaying && now - this.#followedAt < MS_BETWEEN_JUMPS) return;
    this.keepInView(laneOf(state)?.head);
    if (cameraState.of(this.store.state) !== cameraState.of(state)) this.#followedAt = now;
  }

  #floorControls(t: Translate): ButtonOptions[] {
    if (!this.#isStacked) return [];
    const [floor, levels] = [this.#floor, this.#levels];
    const toggle: ButtonOptions = {
      name: 'one-floor',
      icon: 'floors',
      label: t('oneFloor'),
      isPressed: floor !== undefined,
      isDisabled: levels > MAX_DRAWN_FLOORS,
      onClick: () => (floor === undefined ? this.#moveFloors(0) : this.#showWhole()),
    };
    if (floor === undefined) {
      return [
        toggle,
        { name: 'left', icon: 'back', label: t('viewLeft'), onClick: () => this.#turn({ x: -KEY_DRAG, y: 0 }) },
        { name: 'right', icon: 'forward', label: t('viewRight'), onClick: () => this.#turn({ x: KEY_DRAG, y: 0 }) },
      ];
    }
    return [
      toggle,
      {
        name: 'floor-up',
        icon: 'up',
        label: t('floorUp'),
        isDisabled: floor === levels - 1,
        onClick: () => this.#moveFloors(1),
      },
      {
        name: 'floor-down',
        icon: 'down',
        label: t('floorDown'),
        isDisabled: floor === 0,
        onClick: () => this.#moveFloors(-1),
      },
    ];
  }

  #zoomControls(t: Translate): ButtonOptions[] {
    const { state } = this.store;
    const { canZoom, isZoomed, isFollowing } = this;
    const followedRun = state.shown?.timeline.isSideBySide ? laneOf(state)?.trace.run : undefined;
    const controls: (ButtonOptions | false | undefined)[] = [
      canZoom && { name: 'zoom-in', icon: 'plus', label: t('zoomIn'), onClick: () => this.zoomBy(2) },
      isZoomed && { name: 'zoom-out', icon: 'minus', label: t('zoomOut'), onClick: () => this.zoomBy(0.5) },
      isZoomed && { name: 'fit', icon: 'fit', label: t('zoomFit'), onClick: () => this.#showWhole() },
      (isZoomed || this.#floor !== undefined) && {
        name: 'follow-head',
        icon: 'target',
        label: followedRun ? t('followHeadOf', { solver: titleOf(t, followedRun) }) : t('followHead'),
        isPressed: isFollowing,
        onClick: () => this.#change({ isFollowing: !isFollowing }),
      },
    ];
    return controls.filter((control) => !!control);
  }

  #turn({ x, y }: Point): void {
    if (!this.#isTilted) return;
    const { turn, tilt } = this.angle;
    this.#change({ angle: { turn: turn - x / 115, tilt: Math.max(0.25, Math.min(0.9, tilt + y / 400)) } });
  }

  #showWhole(): void {
    this.#change({ camera: WHOLE, floor: this.#levels > MAX_DRAWN_FLOORS ? this.#floor : undefined });
  }

  /** Goes up or down by some floors. From the stacked view, it opens the floor of the current cell. */
  #moveFloors(floors: number): void {
    const lane = laneOf(this.store.state);
    if (this.#floor !== undefined) this.#chooseFloor(Math.max(0, Math.min(this.#levels - 1, this.#floor + floors)));
    else if (lane) this.#chooseFloor(this.#levelOf(lane.head ?? lane.grid.start));
  }

  /** The camera stays still between floors, so that both ends of a stair are at the same place on screen. */
  #chooseFloor(floor: number): void {
    this.#change({ floor, camera: this.#isTilted ? WHOLE : this.camera, isFollowing: false });
  }

  #change(changes: Parameters<typeof cameraState.change>[0]): void {
    this.store.dispatch(cameraState.change(changes));
  }

  #levelOf(cell: Cell): number {
    return this.store.state.shown?.maze.position(cell).level ?? 0;
  }

  get #levels(): number {
    return this.store.state.shown?.maze.levels ?? 1;
  }

  /** The floor that is shown alone. */
  get #floor(): number | undefined {
    return this.#isStacked ? singleFloorOf(this.#levels, this.angle) : undefined;
  }

  get #isTilted(): boolean {
    return this.#isStacked && this.#floor === undefined;
  }

  /** The view of stacked floors is computed again, because the one on the canvas may be of an earlier floor or maze. */
  get #cameraView(): CameraView | undefined {
    const mazeCanvas = this.mazeCanvas();
    const { layout, projection } = mazeCanvas;
    const maze = this.store.state.shown?.maze;
    if (!layout || !maze) return undefined;
    const viewport =
      projection instanceof Projection || projection instanceof SingleFloorView ? projection.viewport : layout;
    if (this.#isStacked) return floorViewOf(maze, viewport, this.angle);
    return { frame: layout, wholePitch: mazeCanvas.wholePitch(maze), centerOf: (cell) => centerOf(layout, maze, cell) };
  }

  get #wholePitch(): number {
    const mazeCanvas = this.mazeCanvas();
    if (!this.#isStacked) return mazeCanvas.wholePitch(this.store.state.shown?.maze);
    return this.#cameraView?.wholePitch ?? Infinity;
  }
}
