import { bit, DOWN, UP } from '../core/maze/sides.js';
import type { Picture } from './cell-painter.js';
import { FloorsPainter } from './floors-painter.js';
import { layOut, type Layout, spotAt, WHOLE } from './geometry.js';
import { Look, stylesFor } from './looks.js';
import { CanvasPen, type Pen } from './pen.js';
import type { Projection } from './projection.js';

/** The flat layout that a projection's floors are first painted in. */
export function flatLayoutFor(maze: Parameters<typeof layOut>[0], { scale, viewport: { ratio } }: Projection): Layout {
  const across = Math.ceil(Math.sqrt(maze.levels));
  const room = (cells: number, floors: number) => Math.min(4000, Math.ceil(floors * (cells * scale + 16 * ratio)));
  const viewport = { width: room(maze.cols, across), height: room(maze.rows, Math.ceil(maze.levels / across)), ratio };
  return layOut(maze, viewport, WHOLE, false);
}

/** Keeps text back, so that it can be written upright on the tilted floors. */
class DeferringPen extends CanvasPen {
  texts: Parameters<Pen['text']>[] = [];

  override text(...text: Parameters<Pen['text']>): void {
    this.texts.push(text);
  }
}

/** Paints the floors flat and out of sight, then lays each one in its place. */
export class StackedPainter {
  readonly #sheet = document.createElement('canvas').getContext('2d')!;
  readonly #flatPen = new DeferringPen(this.#sheet);
  readonly #flat = new FloorsPainter(this.#sheet, this.#flatPen);
  readonly #pen: CanvasPen;

  constructor(private readonly context: CanvasRenderingContext2D) {
    this.#pen = new CanvasPen(context);
  }

  paint(picture: Picture, projection: Projection): void {
    const { scene, layout, palette, lettering } = picture;
    const { viewport, across, down } = projection;
    const { canvas } = this.#sheet;
    const isResized = canvas.width !== layout.width || canvas.height !== layout.height;
    if (isResized) Object.assign(canvas, { width: layout.width, height: layout.height });
    if (isResized || layout.isDetailed) this.#flat.forget();
    this.#flatPen.texts = [];
    this.#flat.paint(picture);

    this.#pen.wipe();
    this.#pen.rect(0, 0, viewport.width, viewport.height, palette.background);
    const { rows, cols, levels } = scene.grid;
    const { pitch, wall } = layout;
    const edge = Math.ceil(layout.ratio);
    const [width, height] = [cols * pitch + wall + 2 * edge, rows * pitch + wall + 2 * edge];
    const inset = -(edge + wall / 2);
    layout.floors.forEach((floor, level) => {
      const { x, y } = projection.project(0, 0, level);
      this.context.setTransform(across.x / pitch, across.y / pitch, down.x / pitch, down.y / pitch, x, y);
      this.context.drawImage(canvas, floor.x - edge, floor.y - edge, width, height, inset, inset, width, height);
      this.context.resetTransform();
      if (viewport.height / levels < 16 * layout.ratio) return;
      const middle = projection.project(rows / 2, cols / 2, level);
      this.#pen.text(
        lettering.floor(level),
        middle.x - projection.reach - 28 * layout.ratio,
        middle.y,
        12 * layout.ratio,
        palette.muted,
      );
    });
    if (layout.isDetailed) this.#paintClimbs(picture, projection);
    this.#paintTexts(picture, projection);
  }

  /** A line between floors wherever the run is using a stair. */
  #paintClimbs({ scene, layout, palette }: Picture, projection: Projection): void {
    const { grid } = scene;
    const styles = stylesFor(palette);
    const width = Math.max(layout.ratio, projection.scale / 30);
    for (let cell = 0; cell < grid.cellCount; cell++) {
      if (!grid.isOpen(cell, UP)) continue;
      const above = cell + grid.offsets[UP];
      const reached = scene.entrance(above) === DOWN ? above : scene.entrance(cell) === UP ? cell : undefined;
      const isOnRoute = (scene.route?.sides(cell) ?? 0) & bit(UP);
      const look = isOnRoute ? Look.Path : reached === undefined ? Look.Floor : scene.look(reached);
      const { ribbon } = styles[look];
      if (!ribbon || look < Look.Walked) continue;
      const [from, to] = [projection.centerOf(cell), projection.centerOf(above)];
      this.context.setLineDash([width, 3 * width]);
      this.#pen.line(from.x, from.y, to.x, to.y, width, ribbon.edge ?? ribbon.color);
      this.context.setLineDash([]);
    }
  }

  #paintTexts({ scene: { grid }, layout }: Picture, projection: Projection): void {
    const squash = Math.hypot(projection.across.y, projection.down.y) / layout.pitch;
    // A tilted cell has room for one text, and an end's letter comes before its number.
    const written = new Set<number>();
    for (const [text, x, y, size, color] of this.#flatPen.texts) {
      const cell = spotAt(layout, grid, { x, y })?.cell;
      const fitted = Math.min(size, layout.pitch * squash * 0.66);
      if (cell === undefined || written.has(cell) || (fitted < 8 * layout.ratio && !grid.isEnd(cell))) continue;
      written.add(cell);
      const center = projection.centerOf(cell);
      this.#pen.text(text, center.x, center.y, fitted, color);
    }
  }
}
