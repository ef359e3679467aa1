// Paints cells of any shape that are too small for detail, in flat colour, straight into pixels.
import type { Cell } from '../../core/maze/maze.js';
import { OUTSIDE } from '../../core/shapes/shaped-grid.js';
import type { Picture } from '../cell-painter.js';
import { CellState } from '../cell-styles.js';
import { Pixels, SHADES } from '../raster.js';
import { CellGeometry, HOLE_SHADE, wallsOf } from './cell-geometry.js';
import { distanceTo } from './curve.js';

/** How dark a cell would be with all its walls, where those cannot be drawn. */
const WALLED_IN = 0.4 * SHADES;

/** Blends two pixel colours, two channels at a time. */
function blend(from: number, to: number, share: number): number {
  const weight = Math.round(share * 256);
  const pair = (shift: number) =>
    ((((from >>> shift) & 0xff00ff) * (256 - weight) + ((to >>> shift) & 0xff00ff) * weight) >>> 8) & 0xff00ff;
  return pair(0) | (pair(8) << 8);
}

export class ShapedRaster extends Pixels {
  readonly #geometry: CellGeometry;
  /** The cell under the middle of each pixel. */
  readonly #owners: Int32Array;
  /**
   * For each pixel, a linked list of the cells whose centre is in it. The lists exist only when a cell may be too small
   * to own a pixel.
   */
  readonly #cellsByPixel: { first: Int32Array; next: Int32Array } | undefined;
  /** Each cell's open sides when it was last painted. */
  readonly #openSides: Int32Array;

  constructor(picture: Picture) {
    super(picture);
    const { grid } = picture.scene;
    const { width, height, pitch, ratio } = picture.layout;
    const geometry = (this.#geometry = new CellGeometry(grid, picture.layout));
    this.#openSides = new Int32Array(grid.cellCount);
    const owners = (this.#owners = new Int32Array(width * height));
    for (let y = 0, at = 0; y < height; y++)
      for (let x = 0; x < width; x++) owners[at++] = geometry.cellAt(x + 0.5, y + 0.5);
    if (pitch >= 1.5 * ratio || pitch >= 3) return;
    const { first, next } = (this.#cellsByPixel = {
      first: new Int32Array(owners.length).fill(OUTSIDE),
      next: new Int32Array(grid.cellCount),
    });
    for (let cell = 0; cell < grid.cellCount; cell++) {
      const { x, y } = geometry.centerOf(cell);
      if (x < 0 || y < 0 || x >= width || y >= height) continue;
      const at = Math.floor(y) * width + Math.floor(x);
      next[cell] = first[at];
      first[at] = cell;
    }
  }

  paintAll(picture: Picture): void {
    const { width } = picture.layout;
    const hole = this.shades[Math.round(HOLE_SHADE * SHADES)];
    const isPainted = new Uint8Array(picture.scene.grid.cellCount);
    this.#owners.forEach((owner, at) => {
      const cell = owner === OUTSIDE ? (this.#cellsByPixel?.first[at] ?? owner) : owner;
      if (cell === OUTSIDE && this.#geometry.isHoleAt((at % width) + 0.5, Math.floor(at / width) + 0.5))
        this.pixels[at] = hole;
      if (cell === OUTSIDE || isPainted[cell]++) return;
      this.paintCell(picture, cell);
    });
  }

  hasOldWalls({ scene }: Picture, cell: Cell): boolean {
    return this.#openSides[cell] !== scene.grid.openSides(cell);
  }

  paintCell({ scene, layout }: Picture, cell: Cell): void {
    const { grid, route } = scene;
    const { plain } = grid;
    const { width, height, wall, pitch } = layout;
    const geometry = this.#geometry;
    const cellsByPixel = this.#cellsByPixel;
    this.#openSides[cell] = grid.openSides(cell);
    const stateOf = (each: Cell) => (route?.sides(each) ? CellState.Path : scene.state(each));
    const colorOf = (each: Cell) => {
      const state = stateOf(each);
      if (state !== CellState.Floor) return this.flat[state];
      if (grid.cost(each) > 1) return this.trap;
      const sides = plain.sidesAt(each);
      const closed = wall ? 0 : sides.filter((side) => !plain.isOpen(each, side)).length;
      return this.shades[Math.round((WALLED_IN * closed) / sides.length)];
    };
    const color = colorOf(cell);
    // Each cell draws its half of a wall, and the whole of an outer one.
    const walls = (wall ? wallsOf(plain, geometry, cell) : []).map((side) => ({
      edge: geometry.edgeOf(cell, side),
      depth: plain.beside(cell, side) === undefined ? wall : wall / 2,
    }));

    const center = geometry.centerOf(cell);
    const reach = geometry.tiling.reach * pitch;
    const [left, top] = [Math.max(0, Math.floor(center.x - reach)), Math.max(0, Math.floor(center.y - reach))];
    const [right, bottom] = [
      Math.min(width, Math.ceil(center.x + reach)),
      Math.min(height, Math.ceil(center.y + reach)),
    ];
    for (let y = top; y < bottom; y++) {
      for (let x = left, at = y * width + left; x < right; x++, at++) {
        let shown = this.#owners[at];
        if (cellsByPixel) {
          for (let each = cellsByPixel.first[at]; each !== OUTSIDE; each = cellsByPixel.next[each])
            if (shown === OUTSIDE || stateOf(each) > stateOf(shown)) shown = each;
          if (shown !== OUTSIDE) this.pixels[at] = shown === cell ? color : colorOf(shown);
        } else if (shown === cell) {
          let cover = 0;
          for (const { edge, depth } of walls)
            cover = Math.max(cover, depth + 0.5 - distanceTo(edge, { x: x + 0.5, y: y + 0.5 }));
          this.pixels[at] = cover > 0 ? blend(color, this.wall, Math.min(1, cover)) : color;
        }
      }
    }
    this.markDirty(left, top, right, bottom);
  }
}
