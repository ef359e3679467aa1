// Draws the picture again at print resolution, for PNG files and the frames of a GIF.
import { featureErrorMessage } from '../../lang/en/feature-errors.js';
import { grouped } from '../../lang/message.js';
import { MazeError } from '../../core/errors.js';
import { pngWithMaze } from '../../core/formats/embedded.js';
import type { Grid } from '../../core/maze/grid.js';
import type { Job } from '../../element/session/jobs.js';
import { cornerOf, type Layout, WHOLE } from '../../view/geometry.js';
import { type Page, pageOf, type PageContent, paintCells, paintMargins } from '../../view/page.js';
import type { Graphics } from '../../view/graphics.js';
import { Raster } from '../../view/raster.js';
import { layoutOf } from '../../view/shapes/cell-geometry.js';
import { CanvasCurveGraphics } from '../../view/shapes/curve.js';
import { paintJumps } from '../../view/shapes/jumps.js';
import { ShapedRaster } from '../../view/shapes/raster.js';

/** Ten inches at 300 dots to the inch. */
const SIDE = 3000;
/** With the margins, these limits stay within what iOS allows: 4096² pixels, and 16,384 on a side. */
const MAX_PIXELS = 4096 ** 2;
const MAX_SIDE = 14_000;
const MAX_FLOORS = 1000;
/** The pixels for each cell that are enough to tell walls from passages, in a maze too large to draw in detail. */
const PLAIN_PITCH = 8.5;
const TILE = 256;

function pageForPrint(subject: PageContent): Page {
  const { grid } = subject.scene;
  // A maze of few cells is enlarged together with its lettering.
  const ratio = Math.max(3, Math.floor(30 / Math.max(grid.rows, grid.cols, grid.levels)));
  const usual = layoutOf(grid, { width: SIDE, height: SIDE, ratio });
  if (usual.isDetailed) return pageOf(subject, usual);
  for (let side = MAX_SIDE; ; side = Math.floor(side * 0.95)) {
    const page = pageOf(subject, plainLayout(grid, side));
    if (page.layout.width * page.layout.height <= MAX_PIXELS) return page;
  }
}

function plainLayout(grid: Grid, side: number): Layout {
  const at = (zoom: number) => layoutOf(grid, { width: side, height: side, ratio: 1 }, { ...WHOLE, zoom }, false);
  return at(Math.min(1, PLAIN_PITCH / at(1).pitch));
}

export function contextOf(width: number, height: number): CanvasRenderingContext2D {
  // The pixels are read back, which is faster if the canvas is not on the graphics card.
  const context = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d', {
    willReadFrequently: true,
  });
  if (!context) throw tooLarge();
  return context;
}

const tooLarge = () => new MazeError('too-large', featureErrorMessage('pngTooLarge'));

function* paintTiles(context: CanvasRenderingContext2D, page: Page): Job {
  const { layout } = page;
  const tile = contextOf(TILE, TILE);
  for (let top = 0; top < layout.height; top += TILE) {
    for (let left = 0; left < layout.width; left += TILE) {
      const floors = layout.floors.map(({ x, y }) => ({ x: x - left, y: y - top }));
      const part = { ...page, layout: { ...layout, width: TILE, height: TILE, floors } };
      const raster = new (page.scene.grid.isRectangle ? Raster : ShapedRaster)(part);
      tile.clearRect(0, 0, TILE, TILE);
      raster.paintAll(part);
      raster.flush(tile);
      context.drawImage(tile.canvas, left, top);
      yield top / layout.height;
    }
  }
}

/** Tiles do not show goals, and there may be more goals than badges. */
function* paintGoals(graphics: Graphics, { scene: { grid }, layout, palette }: Page): Job {
  const size = Math.max(1, layout.pitch - layout.wall);
  for (const [index, cell] of grid.goals.entries()) {
    const { x, y } = cornerOf(layout, grid, cell);
    graphics.rect(x + layout.wall, y + layout.wall, size, size, palette.goal);
    if (index % 1000 === 0) yield 1;
  }
}

export function* canvasOf(subject: PageContent): Job<HTMLCanvasElement> {
  if (subject.scene.grid.levels > MAX_FLOORS)
    throw new MazeError('too-large', featureErrorMessage('pngTooManyFloors', { limit: grouped(MAX_FLOORS) }));
  const page = pageForPrint(subject);
  const context = contextOf(page.layout.width, page.layout.height);
  yield* paintPage(context, page);
  return context.canvas;
}

export function* paintPage(context: CanvasRenderingContext2D, page: Page): Job {
  const { width, height, isDetailed } = page.layout;
  const graphics = new CanvasCurveGraphics(context);
  graphics.rect(0, 0, width, height, page.palette.background);
  if (isDetailed) {
    yield* paintCells(graphics, page);
  } else {
    yield* paintTiles(context, page);
    paintJumps(graphics, page);
    yield* paintGoals(graphics, page);
  }
  paintMargins(graphics, page);
}

/** The canvas as a file that also carries the maze's JSON. */
export async function pngOf(canvas: HTMLCanvasElement, maze: Grid): Promise<Blob> {
  const picture = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!picture) throw tooLarge();
  return new Blob([pngWithMaze(new Uint8Array(await picture.arrayBuffer()), maze)], { type: 'image/png' });
}
