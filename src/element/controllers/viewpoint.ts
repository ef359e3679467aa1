import type { Cell } from '../../core/maze/maze.js';
import { type Camera, centerOf, type Layout, type Point, WHOLE } from '../../view/geometry.js';
import { type Angle, FIRST_ANGLE } from '../../view/projection.js';
import type { Context } from '../context.js';

// All in CSS pixels.
/** The drag that one press of a key or a button stands for. */
export const NUDGE = 30;
/** Cells smaller than this are hard to read, so zoom is offered. */
const READABLE = 12;
const CLOSEST = 56;

/** Where the reader looks at the maze from. */
export class Viewpoint {
  isFollowing = false;
  #angle = FIRST_ANGLE;
  #camera = WHOLE;

  constructor(private readonly context: Context) {}

  /** Undefined unless floors are stacked. */
  get angle(): Angle | undefined {
    const { values, shown } = this.context.session;
    return values.view === 'stacked' && shown && shown.maze.levels > 1 ? this.#angle : undefined;
  }

  get canZoom(): boolean {
    return !this.angle && this.#wholePitch < READABLE;
  }

  get camera(): Camera {
    // A hidden element has no size, and keeps its zoom for when it is shown again.
    if (!this.canZoom && this.#wholePitch < Infinity) this.#camera = WHOLE;
    return this.#camera;
  }

  get isZoomed(): boolean {
    return this.camera.zoom > 1;
  }

  get isMovable(): boolean {
    return this.angle !== undefined || this.isZoomed;
  }

  drag({ x, y }: Point): void {
    const layout = this.#layout;
    if (this.angle) {
      this.#angle = { turn: this.angle.turn - x / 115, tilt: Math.max(0.25, Math.min(0.9, this.angle.tilt + y / 400)) };
    } else if (layout) {
      this.isFollowing = false;
      this.lookAt({ x: layout.width / 2 - x * layout.ratio, y: layout.height / 2 - y * layout.ratio });
    }
    this.context.host.requestUpdate();
  }

  /** Keeps `fixed`, a point of the canvas, where it is. A factor of 0 shows the whole maze. */
  zoomBy(factor: number, fixed?: Point): void {
    const layout = this.#layout;
    if (!layout || !this.canZoom) return;
    const zoom = Math.max(1, Math.min(CLOSEST / this.#wholePitch, this.#camera.zoom * factor));
    const pull = 1 - this.#camera.zoom / zoom;
    const [x, y] = [layout.width / 2, layout.height / 2];
    this.lookAt(fixed ? { x: x + (fixed.x - x) * pull, y: y + (fixed.y - y) * pull } : { x, y });
    this.#camera = { ...this.#camera, zoom };
  }

  /** Brings a point of the canvas to the middle. */
  lookAt(point: Point): void {
    this.#center(point);
    this.context.host.requestUpdate();
  }

  /** Moves only when the cell nears the edge, which is easier on the eye than keeping it in the middle. */
  keepInView(cell: Cell | undefined): void {
    const layout = this.#layout;
    const maze = this.context.session.shown?.maze;
    if (cell === undefined || !layout || layout.floors.length !== maze?.levels || !this.isZoomed) return;
    const center = centerOf(layout, maze, cell);
    const isNearEdge =
      Math.abs(center.x / layout.width - 0.5) > 0.35 || Math.abs(center.y / layout.height - 0.5) > 0.35;
    if (isNearEdge) this.#center(center);
  }

  #center({ x, y }: Point): void {
    const { extent } = this.#layout!;
    this.#camera = { zoom: this.#camera.zoom, x: (x - extent.x) / extent.width, y: (y - extent.y) / extent.height };
  }

  get #layout(): Layout | undefined {
    return this.context.surface(0).layout;
  }

  get #wholePitch(): number {
    return this.context.surface(0).wholePitch(this.context.session.shown?.maze);
  }
}
