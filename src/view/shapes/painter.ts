import type { Cell } from '../../core/maze/maze.js';
import { CellPainter, type Picture } from '../cell-painter.js';
import { CellState } from '../cell-styles.js';
import type { Box } from '../geometry.js';
import { Raster } from '../raster.js';
import { paintRulers } from '../rulers.js';
import { paintCellWalls, paintOutline } from '../walls.js';
import { CellGeometry, wallsOf } from './cell-geometry.js';
import { CanvasCurveGraphics, type CurveGraphics } from './curve.js';
import { drawJumps, paintJumps } from './jumps.js';
import { Layer, LayeredShapes, SquareLayers } from './layered-shapes.js';
import { ShapedRaster } from './raster.js';

const CELLS_AT_ONCE = 64;

/** Paints cells with their walls and rulers, and the mask's holes in `boxes`. Yields its progress, from 0 to 1. */
export function* paintShapedCells(
  graphics: CurveGraphics,
  picture: Picture,
  cells: Set<Cell>,
  boxes: Box[] = [{ ...picture.layout, x: 0, y: 0 }],
): Generator<number, void> {
  const { scene, layout, palette } = picture;
  const { plain, isRectangle, diagonals } = scene.grid;
  const geometry = new CellGeometry(scene.grid, layout);
  const shapes = isRectangle ? new SquareLayers(graphics, geometry, picture) : new LayeredShapes(geometry, layout);
  // A diagonal ribbon passes the end of a wall, and must not hide it.
  const wallLayer = diagonals ? Layer.Bars : Layer.Walls;
  const painter = new CellPainter(graphics, picture, shapes);
  shapes.holes(boxes, palette);
  let done = 0;
  for (const cell of cells) {
    painter.paint(cell);
    for (const side of isRectangle ? [] : wallsOf(plain, geometry, cell))
      if ((plain.beside(cell, side) ?? Infinity) > cell) shapes.wallOn(cell, side, palette.wall, wallLayer);
    if (++done % CELLS_AT_ONCE === 0) yield done / cells.size / 2;
  }
  drawJumps(picture, (...arrow) => shapes.add(CellState.Queued + 0.5, ...arrow));
  for (const share of shapes.flush(graphics, picture)) yield (1 + share) / 2;
  if (isRectangle) for (const cell of cells) paintCellWalls(graphics, picture, cell);
}

/** Paints a maze of any shape, or with diagonal moves, on a canvas, repainting only around the cells that changed. */
export class ShapedPainter {
  readonly #graphics: CanvasCurveGraphics;
  #painted: Picture | undefined;
  #raster: Raster | ShapedRaster | undefined;

  constructor(private readonly context: CanvasRenderingContext2D) {
    this.#graphics = new CanvasCurveGraphics(context);
  }

  paint(picture: Picture): void {
    const { scene, layout, palette, lettering } = picture;
    const old = this.#painted;
    this.#painted = picture;
    const isSameSetting = old?.layout === layout && old.palette === palette && old.lettering === lettering;
    if (!isSameSetting)
      this.#raster = layout.isDetailed ? undefined : new (scene.grid.isRectangle ? Raster : ShapedRaster)(picture);
    const raster = this.#raster;
    // A jump crosses cells that have not changed.
    const isPartial = isSameSetting && !scene.playhead.trace.jumps && !old.scene.playhead.trace.jumps;
    const changed = isPartial ? scene.changedSince(old.scene, Math.max(64, scene.grid.cellCount / 16)) : undefined;
    if (!raster) return this.#paintAround(picture, changed);

    this.#graphics.resetFill();
    if (!changed) {
      this.#graphics.rect(0, 0, layout.width, layout.height, palette.background);
      raster.paintAll(picture);
    }
    // Half of a wall that was added or removed lies in the neighbouring cell.
    const isStale = (cell: Cell) => raster instanceof Raster || raster.hasOldWalls(picture, cell);
    const cells = new Set(changed);
    for (const cell of changed ?? [])
      for (const next of scene.grid.plain.neighbors(cell)) if (isStale(next)) cells.add(next);
    for (const cell of cells) raster.paintCell(picture, cell);
    raster.flush(this.context);
    paintJumps(this.#graphics, picture);
    this.#paintFrame(picture);
  }

  #paintFrame(picture: Picture): void {
    if (!picture.scene.grid.isRectangle) return;
    paintOutline(this.#graphics, picture, 0);
    paintRulers(this.#graphics, picture, 0);
  }

  /** Clears boxes of whole pixels, and paints afresh all that shows in them. */
  #paintAround(picture: Picture, changed: Cell[] | undefined): void {
    const { context } = this;
    const { scene, layout, palette } = picture;
    const { width, height } = layout;
    const geometry = new CellGeometry(scene.grid, layout);
    // A cell's ribbon reaches the centre of its neighbour, and a little beyond.
    const reach = Math.ceil(geometry.reach + 1.2 * layout.pitch);
    const boxAround = (cell: Cell): Box => {
      const { x, y } = geometry.centerOf(cell);
      return { x: Math.round(x) - reach, y: Math.round(y) - reach, width: 2 * reach, height: 2 * reach };
    };
    const isInView = ({ x, y }: Box) => x > -2 * reach && y > -2 * reach && x < width && y < height;
    const boxes = changed ? [...new Set(changed)].map(boxAround).filter(isInView) : [{ x: 0, y: 0, width, height }];
    if (boxes.length === 0) return;

    const cells = new Set<Cell>();
    context.save();
    context.beginPath();
    for (const box of boxes) {
      context.rect(box.x, box.y, box.width, box.height);
      geometry.addCellsIn(box, cells);
    }
    context.clip();
    this.#graphics.resetFill();
    this.#graphics.rect(0, 0, width, height, palette.background);
    Array.from(paintShapedCells(this.#graphics, picture, cells, boxes));
    this.#paintFrame(picture);
    context.restore();
  }
}
