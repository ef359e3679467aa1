// Where the cells of a maze lie, whatever their shape. Only this file knows which shapes there are.
import type { Grid } from '../../core/maze/grid.js';
import type { Cell, Place, Position } from '../../core/maze/maze.js';
import type { Side } from '../../core/maze/sides.js';
import { type Lattice, OUTSIDE } from '../../core/shapes/lattice.js';
import type { ShapedGrid } from '../../core/shapes/shaped-grid.js';
import { type Box, type Camera, layOut, type Layout, type Point, type Spot, type Viewport } from '../geometry.js';
import { circle } from './circle.js';
import { squeezeOf } from './corners.js';
import { bearing, type Curve, distanceTo, middleOf } from './curve.js';
import { hex } from './hex.js';
import { holesOf } from './holes.js';
import { square } from './square.js';
import type { Tiling } from './tiling.js';
import { triangle } from './triangle.js';

export const TILINGS = { square, hex, triangle, circle };

/** Points this far apart, in pitches, cannot miss a cell. */
const SAMPLING = 0.6;

/** A maze's cells on a layout, in device pixels. */
export class Chart {
  readonly tiling: Tiling;
  /** No part of a cell, or of its walls, is further from its centre. */
  readonly reach: number;
  readonly #grid: Grid;
  readonly #lattice: Lattice;
  readonly #pitch: number;
  readonly #origin: Point;
  readonly #clockwise = new Map<readonly Side[], Side[]>();

  constructor(grid: Grid, { pitch, wall, floors: [floor] }: Layout) {
    this.tiling = TILINGS[grid.shape];
    this.reach = this.tiling.reach * pitch + wall + 1;
    this.#lattice = (grid as ShapedGrid).lattice;
    this.#grid = grid;
    this.#pitch = pitch;
    const { x, y } = this.tiling.boxOf(grid.rows, grid.cols);
    this.#origin = { x: floor.x + wall / 2 - x * pitch, y: floor.y + wall / 2 - y * pitch };
  }

  /** Whether a side is part of an outline that a mask drew. */
  isOnMask(cell: Cell, side: Side): boolean {
    const { shape, rows, cols, cellCount } = this.#lattice;
    return !shape.widthOf && cellCount < rows * cols && this.#lattice.across(cell, side) === OUTSIDE;
  }

  /** From the tiling's units to pixels. */
  readonly placed = ({ x, y, turn }: Curve[0]): Curve[0] => ({
    x: this.#origin.x + x * this.#pitch,
    y: this.#origin.y + y * this.#pitch,
    turn,
  });

  centerOf(cell: Cell): Point {
    const { row, col } = this.#lattice.placeOf(cell);
    return this.placed(this.tiling.centerOf(row, col));
  }

  edgeOf(cell: Cell, side: Side): Curve {
    const { row, col } = this.#lattice.placeOf(cell);
    return this.tiling.edgeOf(row, col, side).map(this.placed);
  }

  /** The way from the centre to the middle of a side. */
  armOf(cell: Cell, side: Side): Curve {
    const { row, col } = this.#lattice.placeOf(cell);
    const arm = this.tiling.armOf?.(row, col, side).map(this.placed);
    return arm ?? [this.centerOf(cell), middleOf(this.edgeOf(cell, side))];
  }

  /** In place of the arm, for a diagonal move that has a wall to pass. */
  squeezedArmOf(cell: Cell, side: Side): Curve | undefined {
    const halfway = squeezeOf(this.#grid, cell, side);
    if (!halfway) return undefined;
    const { x, y } = this.centerOf(cell);
    return [
      { x, y },
      { x: x + halfway.x * this.#pitch, y: y + halfway.y * this.#pitch },
    ];
  }

  outlineOf(cell: Cell): Curve {
    return this.#outlineAt(this.#lattice.placeOf(cell));
  }

  /** The outlines of the places in a mask's holes that show in any of the boxes. */
  holesIn(boxes: readonly Box[]): Curve[] {
    const { cols } = this.#lattice;
    const outlines: Curve[] = [];
    for (const hole of holesOf(this.#lattice)) {
      const [row, col] = [Math.floor(hole / cols), hole % cols];
      const { x, y } = this.placed(this.tiling.centerOf(row, col));
      const isNear = (box: Box) =>
        Math.max(box.x - x, x - box.x - box.width, box.y - y, y - box.y - box.height) <= this.reach;
      if (boxes.some(isNear)) outlines.push(this.#outlineAt({ row, col }));
    }
    return outlines;
  }

  isHoleAt(x: number, y: number): boolean {
    const { cols } = this.#lattice;
    const { row, col } = this.#placeAt(x, y);
    return col >= 0 && col < cols && holesOf(this.#lattice).has(row * cols + col);
  }

  #placeAt(x: number, y: number): Place {
    return this.tiling.placeAt((x - this.#origin.x) / this.#pitch, (y - this.#origin.y) / this.#pitch);
  }

  #outlineAt({ row, col }: Place): Curve {
    const { tiling } = this;
    const sides = this.#lattice.shape.sidesAt(row, col);
    const facing = (side: Side) => bearing(tiling.centerOf(row, col), middleOf(tiling.edgeOf(row, col, side)));
    if (!this.#clockwise.has(sides))
      this.#clockwise.set(
        sides,
        sides.toSorted((a, b) => facing(a) - facing(b)),
      );
    const corners = this.#clockwise.get(sides)!.map((side) => this.placed(tiling.edgeOf(row, col, side)[1]));
    return [corners.at(-1)!, ...corners];
  }

  /** `OUTSIDE` where there is none. */
  cellAt(x: number, y: number): Cell {
    const { row, col } = this.#placeAt(x, y);
    return this.#lattice.cellAt(row, col);
  }

  /** Adds every cell that shows in a box, and a few around it. */
  gather({ x, y, width, height }: Box, cells = new Set<Cell>()): Set<Cell> {
    const step = SAMPLING * this.#pitch;
    const margin = this.reach + step;
    for (let down = -margin; down <= height + margin; down += step) {
      for (let across = -margin; across <= width + margin; across += step) cells.add(this.cellAt(x + across, y + down));
    }
    cells.delete(OUTSIDE);
    return cells;
  }

  spotAt(point: Point): Spot | undefined {
    const cell = this.cellAt(point.x, point.y);
    if (cell === OUTSIDE) return undefined;
    const center = this.centerOf(cell);
    const edges = this.#lattice
      .sidesAt(cell)
      .map((side) => ({ side, gap: distanceTo(this.edgeOf(cell, side), point) / this.#pitch }))
      .sort((a, b) => a.gap - b.gap);
    return { cell, x: 0.5 + (point.x - center.x) / this.#pitch, y: 0.5 + (point.y - center.y) / this.#pitch, edges };
  }
}

/** The rectangle of squares that takes as much room as a maze. */
export function spanOf(grid: Grid): Pick<Grid, 'rows' | 'cols' | 'levels' | 'tiled'> {
  if (grid.isRectangle) return grid;
  const { width, height } = TILINGS[grid.shape].boxOf(grid.rows, grid.cols);
  return { rows: height, cols: width, levels: 1, tiled: false };
}

/** `layOut`, for a maze of any shape. */
export function layoutOf(grid: Grid, viewport: Viewport, camera?: Camera, hasRulers?: boolean): Layout {
  const layout = layOut(spanOf(grid), viewport, camera, hasRulers);
  if (grid.isRectangle) return layout;
  const tiling = TILINGS[grid.shape];
  const box = tiling.boxOf(grid.rows, grid.cols);
  const squareOf = (cell: Cell): Position => {
    const { row, col } = grid.position(cell);
    const { x, y } = tiling.centerOf(row, col);
    return { row: y - box.y - 0.5, col: x - box.x - 0.5, level: 0 };
  };
  // Signposts stand all around, where rulers take two sides.
  const shift = tiling.signpostsOf ? Math.round(layout.gutter / 2) : 0;
  const wall = layout.isDetailed
    ? Math.round(Math.max(layout.wall, Math.min((layout.pitch * tiling.weight) / 12, 4 * layout.ratio)))
    : layout.wall;
  return { ...layout, wall, floors: layout.floors.map(({ x, y }) => ({ x: x - shift, y: y - shift })), squareOf };
}
