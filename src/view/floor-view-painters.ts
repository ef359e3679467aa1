// Painters for the two views of a maze with several floors: all floors stacked, or one floor alone.
import { bit, DOWN, UP } from '../core/maze/sides.js';
import { CellPainter, type Picture } from './cell-painter.js';
import { CellState, stylesFor } from './cell-styles.js';
import { MAX_DRAWN_FLOORS, type Projection } from './floor-views.js';
import { cellsInView, FloorsPainter } from './floors-painter.js';
import { cellPointAt, layOut, type Layout, WHOLE } from './geometry.js';
import { CanvasGraphics, type Graphics } from './graphics.js';
import { paintRulers } from './rulers.js';
import { paintCellWalls, paintOutline } from './walls.js';

/**
 * Detailed cells are repainted in every frame, so a maze with more cells than this stays in flat colour when zoomed.
 */
const MAX_SHAPED_CELLS = 8000;
/** The largest pitch that is still painted as flat colour. */
const PLAIN_PITCH = 8;

const MANY_FLOORS = 100;

/** The flat layout that a projection's floors are first painted in. */
export function flatLayoutFor(maze: Parameters<typeof layOut>[0], projection: Projection): Layout {
  const { ratio } = projection.viewport;
  const isLarge = maze.rows * maze.cols * maze.levels > MAX_SHAPED_CELLS;
  const scale = Math.min(projection.scale, isLarge ? Math.max(PLAIN_PITCH, projection.wholePitch * ratio) : Infinity);
  const across = Math.ceil(Math.sqrt(maze.levels));
  const room = (cells: number, floors: number) => Math.min(4000, Math.ceil(floors * (cells * scale + 16 * ratio)));
  const viewport = { width: room(maze.cols, across), height: room(maze.rows, Math.ceil(maze.levels / across)), ratio };
  return layOut(maze, viewport, WHOLE, false);
}

/** Collects text without drawing it, so that it can later be written upright on the tilted floors. */
class DeferredTextGraphics extends CanvasGraphics {
  texts: Parameters<Graphics['text']>[] = [];

  override text(...text: Parameters<Graphics['text']>): void {
    this.texts.push(text);
  }
}

/** Paints the floors flat on an offscreen canvas, then copies each one to its tilted place. */
export class StackedPainter {
  readonly #offscreen = document.createElement('canvas').getContext('2d')!;
  readonly #flatGraphics = new DeferredTextGraphics(this.#offscreen);
  readonly #flat = new FloorsPainter(this.#offscreen, this.#flatGraphics);
  readonly #graphics: CanvasGraphics;
  #layout: Layout | undefined;

  constructor(private readonly context: CanvasRenderingContext2D) {
    this.#graphics = new CanvasGraphics(context);
  }

  paint(picture: Picture, projection: Projection): void {
    const { scene, layout, palette } = picture;
    const { viewport, across, down } = projection;
    const { canvas } = this.#offscreen;
    const isResized = canvas.width !== layout.width || canvas.height !== layout.height;
    if (isResized) Object.assign(canvas, { width: layout.width, height: layout.height });
    if (isResized || layout.isDetailed) this.#flat.forget();
    this.#flatGraphics.texts = [];
    // Panning makes a new but equal layout, so the offscreen canvas need not be repainted.
    if (JSON.stringify(layout) !== JSON.stringify(this.#layout)) this.#layout = layout;
    this.#flat.paint({ ...picture, layout: this.#layout! });

    this.#graphics.resetFill();
    this.#graphics.rect(0, 0, viewport.width, viewport.height, palette.background);
    const { rows, cols, levels } = scene.grid;
    const { pitch, wall } = layout;
    const edge = Math.ceil(layout.ratio);
    const [width, height] = [cols * pitch + wall + 2 * edge, rows * pitch + wall + 2 * edge];
    const inset = -(edge + wall / 2);
    const depth = rows * Math.abs(down.y) + cols * Math.abs(across.y);
    let lastY = Infinity;
    layout.floors.forEach((floor, level) => {
      const { x, y } = projection.project(0, 0, level);
      // Copying a floor is slow, so skip one that is out of view or within a pixel or two of the last.
      if (y < -depth || y > viewport.height + depth || (lastY - y < 2 * layout.ratio && levels > MANY_FLOORS)) return;
      lastY = y;
      this.context.setTransform(across.x / pitch, across.y / pitch, down.x / pitch, down.y / pitch, x, y);
      this.context.drawImage(canvas, floor.x - edge, floor.y - edge, width, height, inset, inset, width, height);
      this.context.resetTransform();
    });
    if (layout.isDetailed) this.#paintStairLines(picture, projection);
    this.#paintTexts(picture, projection);
    if (projection.frame.extent.height / levels >= 16 * layout.ratio) this.#paintNames(picture, projection);
  }

  /** When zoomed in, a floor's name stays at the viewport's edge, on its own background. */
  #paintNames({ scene: { grid }, layout: { ratio }, palette, lettering }: Picture, projection: Projection): void {
    const margin = 28 * ratio;
    for (let level = 0; level < grid.levels; level++) {
      const { x, y } = projection.project(grid.rows / 2, grid.cols / 2, level);
      const beside = x - projection.reach - margin;
      if (beside < margin - ratio) this.#graphics.rect(0, y - 9 * ratio, 2 * margin, 18 * ratio, palette.background);
      this.#graphics.text(lettering.floor(level), Math.max(margin, beside), y, 12 * ratio, palette.muted);
    }
  }

  /** Draws a line between floors wherever the run is using a stair. */
  #paintStairLines({ scene, layout, palette }: Picture, projection: Projection): void {
    const { grid } = scene;
    const styles = stylesFor(palette);
    const width = Math.max(layout.ratio, projection.scale / 30);
    for (let cell = 0; cell < grid.cellCount; cell++) {
      if (!grid.isOpen(cell, UP)) continue;
      const above = cell + grid.offsets[UP];
      const reached = scene.entrance(above) === DOWN ? above : scene.entrance(cell) === UP ? cell : undefined;
      const isOnRoute = (scene.route?.sides(cell) ?? 0) & bit(UP);
      const state = isOnRoute ? CellState.Path : reached === undefined ? CellState.Floor : scene.state(reached);
      const { ribbon } = styles[state];
      if (!ribbon || state < CellState.Walked) continue;
      const [from, to] = [projection.centerOf(cell), projection.centerOf(above)];
      this.context.setLineDash([width, 3 * width]);
      this.#graphics.line(from.x, from.y, to.x, to.y, width, ribbon.edge ?? ribbon.color);
      this.context.setLineDash([]);
    }
  }

  #paintTexts({ scene: { grid }, layout }: Picture, projection: Projection): void {
    const squash = Math.hypot(projection.across.y, projection.down.y) / layout.pitch;
    // A tilted cell has room for one text, and an end's letter comes before its number.
    const written = new Set<number>();
    for (const [text, x, y, size, color] of this.#flatGraphics.texts) {
      const cell = cellPointAt(layout, grid, { x, y })?.cell;
      const fitted = Math.min(size, layout.pitch * squash * 0.66);
      if (cell === undefined || written.has(cell) || (fitted < 8 * layout.ratio && !grid.isEnd(cell))) continue;
      written.add(cell);
      const center = projection.centerOf(cell);
      this.#graphics.text(text, center.x, center.y, fitted, color);
    }
  }
}

export class SingleFloorPainter {
  readonly #graphics: CanvasGraphics;
  readonly #floors: FloorsPainter;

  constructor(context: CanvasRenderingContext2D) {
    this.#graphics = new CanvasGraphics(context);
    this.#floors = new FloorsPainter(context, this.#graphics);
  }

  paint(picture: Picture, level: number): void {
    const { scene, layout, palette } = picture;
    const graphics = this.#graphics;
    if (scene.grid.levels <= MAX_DRAWN_FLOORS) {
      this.#floors.paint(picture);
    } else {
      // With so many floors, each is small. Painting this one whole is quicker than skipping all the others.
      graphics.resetFill();
      graphics.rect(0, 0, layout.width, layout.height, palette.background);
      const painter = new CellPainter(graphics, picture);
      for (const cell of cellsInView(picture, level)) {
        painter.paint(cell);
        paintCellWalls(graphics, picture, cell);
      }
      paintOutline(graphics, picture, level);
    }
    paintRulers(graphics, picture, level);
  }
}
