import type { ReactiveController, ReactiveElement } from 'lit';
import type { Grid } from '../../core/maze/grid.js';
import type { Cell } from '../../core/maze/maze.js';
import type { Playhead } from '../../core/trace/playhead.js';
import type { Lettering, Picture } from '../../view/cell-painter.js';
import { FlashGuard } from '../../view/flash-guard.js';
import { FloorsPainter } from '../../view/floors-painter.js';
import {
  type Angle,
  bestArrangement,
  type Camera,
  centerOf,
  layOut,
  type Layout,
  type Point,
  type Span,
  type CellPoint,
  type Viewport,
} from '../../view/geometry.js';
import { Scene, type SceneOptions } from '../../view/scene.js';
import type { Values } from '../settings/table.js';
import type { Colors } from './colors.js';
import { ElementSize } from './element-size.js';
import { HeadRing } from './head-ring.js';

/** iOS draws nothing on a canvas of more pixels. */
const MAX_PIXELS = 16_000_000;

type OnScreen = Pick<MouseEvent, 'clientX' | 'clientY'>;

/** Where things are in a picture that is seen from an angle. */
export interface Projected {
  /** The flat layout that is painted first. */
  layout: Layout;
  centerOf(cell: Cell): Point;
  cellPointAt(point: Point): CellPoint | undefined;
}

/** A way to draw a maze other than flat. */
export interface Perspective<Kind extends Projected = Projected> {
  applies(values: Values, maze: Grid): boolean;
  project(maze: Grid, viewport: Viewport, angle: Angle): Kind;
  painterFor(context: CanvasRenderingContext2D): { paint(picture: Picture, projection: Kind): void };
}

/** How to draw a maze that is not a rectangle of squares. */
export interface ShapeDrawing {
  /** The size of a rectangle of squares that takes the same room as the maze. */
  spanOf(maze: Grid): Span;
  layOut(maze: Grid, viewport: Viewport, camera: Camera): Layout;
  cellPointAt(layout: Layout, maze: Grid, point: Point): CellPoint | undefined;
  Painter: new (context: CanvasRenderingContext2D) => { paint(picture: Picture): void };
}

interface CanvasContent extends SceneOptions {
  playhead: Playhead;
  lettering: Lettering;
  perspective: Perspective | undefined;
  shapeDrawing: ShapeDrawing | undefined;
  angle: Angle | undefined;
  camera: Camera;
  /** The playhead is in the middle of a long seek, so the old picture stays. */
  isBusy: boolean;
}

/** One canvas: its size in device pixels, and the picture on it. */
export class MazeCanvas implements ReactiveController {
  readonly box: ElementSize;
  layout: Layout | undefined;
  scene: Scene | undefined;
  projection: Projected | undefined;
  /** What is on the canvas. */
  painted: { picture: Picture; canvas: HTMLCanvasElement } | undefined;
  /** Set while the maze is not a rectangle of squares. */
  shapeDrawing: ShapeDrawing | undefined;
  #perspective: Perspective | undefined;
  /** The painter for mazes that cannot be painted cell by cell: other shapes, and paths with diagonal moves. */
  #Layered: ShapeDrawing['Painter'] | undefined;
  #viewport: Viewport = { width: 0, height: 0, ratio: 1 };
  #layoutKey = '';
  #isBusy = false;
  #lettering: Lettering | undefined;
  canvas: HTMLCanvasElement | undefined;
  #painter: Pick<FloorsPainter, 'paint'> | undefined;
  #tiltedPainter: ReturnType<Perspective['painterFor']> | undefined;
  #guard: FlashGuard | undefined;
  /** The cursor of the last picture that the flash guard sampled. */
  #sampledCursor: number | undefined;
  /** The reader has moved a slider or held a key since the last picture. */
  #isScrubbed = false;
  #retryFrame = 0;
  readonly #headRing = new HeadRing();
  #ratioQuery: MediaQueryList | undefined;

  constructor(
    private readonly host: ReactiveElement,
    private readonly colors: Colors,
  ) {
    this.box = new ElementSize(host, (element) => this.#onResize(element));
    host.addController(this);
    host.addEventListener('input', () => (this.#isScrubbed = true), true);
    host.addEventListener('keydown', ({ repeat }) => (this.#isScrubbed ||= repeat), true);
  }

  hostDisconnected(): void {
    this.#ratioQuery?.removeEventListener('change', this.#remeasure);
  }

  /** The size of a cell in CSS pixels when all of a maze is in view. */
  wholePitch(maze: Grid | undefined, shapeDrawing = this.shapeDrawing): number {
    const viewport = this.#viewport;
    return maze && viewport.width > 0
      ? bestArrangement(shapeDrawing?.spanOf(maze) ?? maze, viewport, 0).pitch / viewport.ratio
      : Infinity;
  }

  /** Sets what to paint once the element has rendered. */
  show({ playhead, lettering, perspective, shapeDrawing, angle, camera, isBusy, ...options }: CanvasContent): void {
    this.#isBusy = isBusy && this.painted !== undefined;
    if (this.#isBusy) return;
    const { grid } = playhead;
    const viewport = this.#viewport;
    const key = JSON.stringify([grid.rows, grid.cols, grid.levels, grid.tiled, viewport, angle, camera]);
    this.#Layered = shapeDrawing?.Painter;
    if (grid.isRectangle) shapeDrawing = undefined;
    // The key does not cover which cells lie inside an outline, so a shaped grid is compared by identity.
    if (
      key !== this.#layoutKey ||
      shapeDrawing !== this.shapeDrawing ||
      (shapeDrawing && grid !== this.scene?.grid) ||
      !this.layout
    ) {
      const hasRoom = viewport.width > 0 && viewport.height > 0 && (grid.isRectangle || shapeDrawing);
      this.projection = hasRoom && angle ? perspective?.project(grid, viewport, angle) : undefined;
      this.layout =
        this.projection?.layout ?? (hasRoom ? (shapeDrawing?.layOut ?? layOut)(grid, viewport, camera) : undefined);
    }
    this.#layoutKey = key;
    this.scene = new Scene(playhead, options, this.scene);
    this.#lettering = lettering;
    this.#perspective = perspective;
    this.shapeDrawing = shapeDrawing;
  }

  hostUpdated(): void {
    const { scene, layout } = this;
    const lettering = this.#lettering;
    const canvas = this.box.element?.querySelector('canvas');
    if (!canvas) this.scene = this.painted = this.canvas = this.#painter = this.#tiltedPainter = undefined;
    if (this.#isBusy || !canvas || !scene || !layout || !lettering || !this.colors.palette) return;
    const { width, height, ratio } = this.#viewport;
    if (canvas !== this.canvas || canvas.width !== width || canvas.height !== height) {
      this.canvas = Object.assign(canvas, { width, height });
      this.#painter = this.#tiltedPainter = undefined;
    }
    canvas.style.cssText = `width: ${width / ratio}px; height: ${height / ratio}px`;
    const context = canvas.getContext('2d')!;
    const hasHeadRing = layout.isDetailed && !this.projection;
    const picture = { scene, layout, lettering, palette: this.colors.palette, hasHeadRing };
    const old = this.painted?.picture;
    this.painted = { picture, canvas };
    // Pictures are skipped if play or scrubbing would flash. Each one that is shown is the complete picture of one step.
    const guard = scene.options.speed || this.#isScrubbed ? (this.#guard ??= new FlashGuard()) : undefined;
    const now = performance.now();
    const isSameSetting = old?.layout === layout && old.palette === picture.palette;
    cancelAnimationFrame(this.#retryFrame);
    if (isSameSetting && guard?.mustWait((width * height) / ratio ** 2, now)) {
      // The reader may stop on this step, and then nothing else would paint it.
      this.#retryFrame = requestAnimationFrame(() => this.host.requestUpdate());
      return;
    }
    this.#isScrubbed = false;
    if (this.projection)
      (this.#tiltedPainter ??= this.#perspective!.painterFor(context)).paint(picture, this.projection);
    else {
      const Painter = ((this.shapeDrawing || scene.grid.diagonals) && this.#Layered) || FloorsPainter;
      if (!(this.#painter instanceof Painter)) this.#painter = new Painter(context);
      this.#painter.paint(picture);
    }
    this.#headRing.show(this.box.element!.querySelector('.head-ring')!, picture, (cell) => this.placeOn(cell));
    if (scene.cursor !== this.#sampledCursor && width * height > 0) guard?.sample(canvas, now);
    this.#sampledCursor = scene.cursor;
  }

  readonly onContextRestored = (): void => {
    this.#painter = this.#tiltedPainter = undefined;
    this.host.requestUpdate();
  };

  /**
   * The canvas point under a pointer. It is measured from the canvas's box on screen, so it is right under any CSS
   * scaling.
   */
  pointOf({ clientX, clientY }: OnScreen): Point {
    const box = this.canvas?.getBoundingClientRect() ?? new DOMRect();
    const { width, height } = this.#viewport;
    return { x: ((clientX - box.left) / box.width) * width, y: ((clientY - box.top) / box.height) * height };
  }

  /** The CSS that puts a marker on a cell. */
  placeOn(cell: Cell): string {
    const { layout, scene } = this;
    if (!layout || !scene || cell >= scene.grid.cellCount) return 'display: none';
    const { x, y } = this.projection?.centerOf(cell) ?? centerOf(layout, scene.grid, cell);
    return `left: ${x / layout.ratio}px; top: ${y / layout.ratio}px; --cell: ${(layout.pitch * (this.projection ? 0.6 : 1)) / layout.ratio}px${this.shapeDrawing ? '; border-radius: 50%' : ''}`;
  }

  readonly #remeasure = (): void => this.box.measure();

  #onResize(element: HTMLElement): void {
    const { width, height } = this.box;
    // A slide deck enlarges its slides by transform, and the canvas needs pixels for that too.
    const scale = Math.max(1, Math.round((20 * element.getBoundingClientRect().width) / width) / 20 || 1);
    const ratio = Math.min(devicePixelRatio * scale, Math.sqrt(MAX_PIXELS / (width * height)));
    this.#viewport = {
      width: Math.floor(width * ratio) || 0,
      height: Math.floor(height * ratio) || 0,
      ratio,
      isFull: element.matches('#slide *'),
    };
    this.colors.refresh();
    this.hostDisconnected();
    this.#ratioQuery = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    this.#ratioQuery.addEventListener('change', this.#remeasure);
  }
}
