// Paints cells that are too small for shapes, in flat colour, straight into pixels.
import type { Cell } from '../core/maze/maze.js';
import { NORTH, WEST } from '../core/maze/sides.js';
import type { Picture } from './cell-painter.js';
import { CellState, stylesFor } from './cell-styles.js';
import { visibleRange } from './geometry.js';
import { channels, type Color, mix } from './palette.js';
import { hasWall } from './walls.js';

export const SHADES = 16;

const pixelOf = (color: Color): number => new Uint32Array(Uint8Array.of(...channels(color), 255).buffer)[0];

/** A picture in memory, and the colours that cells too small for shapes are painted in. */
export class Pixels {
  protected readonly image: ImageData;
  protected readonly pixels: Uint32Array;
  protected readonly flat: number[];
  /** Shades from open floor to solid wall, for cells whose walls are too small to draw. */
  protected readonly shades: number[];
  protected readonly wall: number;
  protected readonly trap: number;
  #dirty = [Infinity, Infinity, 0, 0];

  constructor({ layout, palette }: Picture) {
    this.image = new ImageData(layout.width, layout.height);
    this.pixels = new Uint32Array(this.image.data.buffer).fill(pixelOf(palette.background));
    this.flat = stylesFor(palette).map(({ flat }) => pixelOf(flat));
    this.flat[CellState.Path] = pixelOf(mix(palette.path, palette['path-edge'], 0.25));
    this.shades = Array.from({ length: SHADES + 1 }, (_, shade) =>
      pixelOf(mix(palette.floor, palette.wall, shade / SHADES)),
    );
    this.wall = pixelOf(layout.pitch < 5 * layout.ratio ? mix(palette.floor, palette.wall, 0.7) : palette.wall);
    this.trap = pixelOf(mix(palette.floor, palette.trap, 0.4));
  }

  /** Copies what was painted since the last time to the canvas. */
  flush(context: CanvasRenderingContext2D): void {
    const [left, top, right, bottom] = this.#dirty;
    if (right > left) context.putImageData(this.image, 0, 0, left, top, right - left, bottom - top);
    this.#dirty = [Infinity, Infinity, 0, 0];
  }

  protected markDirty(left: number, top: number, right: number, bottom: number): void {
    if (left >= right || top >= bottom) return;
    const dirty = this.#dirty;
    if (left < dirty[0]) dirty[0] = left;
    if (top < dirty[1]) dirty[1] = top;
    if (right > dirty[2]) dirty[2] = right;
    if (bottom > dirty[3]) dirty[3] = bottom;
  }
}

export class Raster extends Pixels {
  /** Cells are painted in blocks with this many on a side, so that each block fills a CSS pixel. */
  readonly #block: number;

  constructor(picture: Picture) {
    super(picture);
    const { layout } = picture;
    this.#block = layout.pitch >= 3 ? 1 : Math.ceil(Math.max(1, layout.ratio) / layout.pitch);
  }

  paintAll(picture: Picture): void {
    const block = this.#block;
    for (let level = 0; level < picture.scene.grid.levels; level++) {
      const { rows, cols } = visibleRange(picture.layout, picture.scene.grid, level);
      for (let row = rows[0] - (rows[0] % block); row < rows[1]; row += block) {
        for (let col = cols[0] - (cols[0] % block); col < cols[1]; col += block)
          this.#paintBlock(picture, row, col, level);
      }
    }
  }

  paintCell(picture: Picture, cell: Cell): void {
    const { row, col, level } = picture.scene.grid.position(cell);
    this.#paintBlock(picture, row - (row % this.#block), col - (col % this.#block), level);
  }

  #paintBlock({ scene, layout }: Picture, row: number, col: number, level: number): void {
    const { grid, route } = scene;
    const rowEnd = Math.min(grid.rows, row + this.#block);
    const colEnd = Math.min(grid.cols, col + this.#block);
    const first = grid.cellAt(row, col, level);
    let top = CellState.Floor;
    let darkness = 0;
    for (let line = 0; line < rowEnd - row; line++) {
      for (let cell = first + line * grid.cols, end = cell + colEnd - col; cell < end; cell++) {
        const state = route?.sides(cell) ? CellState.Path : scene.state(cell);
        if (state > top) top = state;
        if (grid.tiled) darkness += state === CellState.Solid ? SHADES : 0;
        else darkness += (grid.isOpen(cell, NORTH) ? 0 : 3) + (grid.isOpen(cell, WEST) ? 0 : 3);
      }
    }
    let pixel = this.flat[top];
    if (top === CellState.Floor && this.#block === 1 && grid.cost(first) > 1) pixel = this.trap;
    else if (top <= CellState.Solid && layout.wall === 0)
      pixel = this.shades[Math.round(darkness / ((rowEnd - row) * (colEnd - col)))];

    const { pitch, wall } = layout;
    const floor = layout.floors[level];
    const x = floor.x + Math.floor(col * pitch);
    const y = floor.y + Math.floor(row * pitch);
    const right = Math.max(floor.x + Math.floor(colEnd * pitch), col === 0 ? x + 1 : x);
    const bottom = Math.max(floor.y + Math.floor(rowEnd * pitch), row === 0 ? y + 1 : y);
    this.#fill(x, y, right, bottom, pixel);
    if (wall === 0) return;
    this.#fill(x, y, hasWall(grid, first, NORTH) ? right : x + wall, y + wall, this.wall);
    if (hasWall(grid, first, WEST)) this.#fill(x, y, x + wall, bottom, this.wall);
  }

  #fill(x: number, y: number, xEnd: number, yEnd: number, pixel: number): void {
    const { width, height } = this.image;
    const left = Math.max(0, x);
    const top = Math.max(0, y);
    const right = Math.min(width, xEnd);
    const bottom = Math.min(height, yEnd);
    if (left >= right || top >= bottom) return;
    for (let line = top; line < bottom; line++) {
      for (let at = line * width + left; at < line * width + right; at++) this.pixels[at] = pixel;
    }
    this.markDirty(left, top, right, bottom);
  }
}
