import type { Cell } from '../core/maze/maze.js';
import { CellPainter, type Picture } from './cell-painter.js';
import { cornerOf, visibleRange } from './geometry.js';
import { CanvasGraphics } from './graphics.js';
import { Raster } from './raster.js';
import { paintRulers } from './rulers.js';
import { paintCellWalls, paintOutline } from './walls.js';

/** Paints floors side by side on a canvas, repainting only the cells that changed. */
export class FloorsPainter {
  #painted: Picture | undefined;
  #raster: Raster | undefined;

  constructor(
    private readonly context: CanvasRenderingContext2D,
    private readonly graphics = new CanvasGraphics(context),
  ) {}

  /** Makes the next call of `paint` repaint everything. */
  forget(): void {
    this.#painted = undefined;
  }

  paint(picture: Picture): void {
    const { scene, layout, palette, lettering } = picture;
    const old = this.#painted;
    this.#painted = picture;
    this.graphics.resetFill();
    const isSameSetting = old?.layout === layout && old.palette === palette && old.lettering === lettering;
    if (!isSameSetting) this.#raster = layout.isDetailed ? undefined : new Raster(picture);
    const changed = isSameSetting ? scene.changedSince(old.scene, Math.max(64, scene.grid.cellCount / 16)) : undefined;
    if (!changed) return this.#paintAll(picture);
    if (changed.length === 0) return;

    // A cell's ribbon and walls reach into the squares around it.
    const cells = new Set<Cell>(changed);
    if (layout.wall > 0 || layout.isDetailed) {
      for (const cell of changed) for (const near of around(picture, cell)) cells.add(near);
    }
    if (this.#raster) {
      for (const cell of cells) this.#raster.paintCell(picture, cell);
      this.#raster.flush(this.context);
    } else {
      this.#paintCells(
        picture,
        [...cells].filter((cell) => isInView(picture, cell)),
      );
    }
    // The outer wall ends beside the start and the goals, and an inner wall there changes the shape of that end.
    for (const cell of this.#raster ? [] : cells)
      if (scene.grid.isEnd(cell)) paintOutline(this.graphics, picture, scene.grid.position(cell).level);
    if (scene.grid.levels === 1) {
      // Zoomed in, cells run under the row and column numbers.
      if (layout.extent.x < 0 || layout.extent.y < 0) paintRulers(this.graphics, picture, 0);
    } else if (this.#raster) {
      layout.floors.forEach((_, level) => paintOutline(this.graphics, picture, level));
    }
  }

  #paintAll(picture: Picture): void {
    const { scene, layout, palette } = picture;
    this.graphics.rect(0, 0, layout.width, layout.height, palette.background);
    this.#raster?.paintAll(picture);
    this.#raster?.flush(this.context);
    for (let level = 0; level < scene.grid.levels; level++) {
      if (!this.#raster) this.#paintCells(picture, cellsInView(picture, level));
      paintOutline(this.graphics, picture, level);
      paintRulers(this.graphics, picture, level);
    }
  }

  #paintCells(picture: Picture, cells: Iterable<Cell>): void {
    const painter = new CellPainter(this.graphics, picture);
    for (const cell of cells) {
      painter.paint(cell);
      paintCellWalls(this.graphics, picture, cell);
    }
  }
}

export function* cellsInView({ scene: { grid }, layout }: Picture, level: number): Generator<Cell> {
  const { rows, cols } = visibleRange(layout, grid, level);
  for (let row = rows[0]; row < rows[1]; row++) {
    for (let col = cols[0]; col < cols[1]; col++) yield grid.cellAt(row, col, level);
  }
}

/** The eight cells around one, and those above and below it. */
function around({ scene: { grid } }: Picture, cell: Cell): Cell[] {
  const diagonals = [grid.neighbor(cell, 'N'), grid.neighbor(cell, 'S')]
    .flatMap((near) => (near === undefined ? [] : [grid.neighbor(near, 'E'), grid.neighbor(near, 'W')]))
    .filter((near) => near !== undefined);
  return [...grid.neighbors(cell), ...diagonals];
}

function isInView({ scene, layout }: Picture, cell: Cell): boolean {
  const { x, y } = cornerOf(layout, scene.grid, cell);
  return x > -layout.pitch && y > -layout.pitch && x < layout.width && y < layout.height;
}
