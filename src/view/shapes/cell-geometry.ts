// Where the cells, walls and holes of a maze lie on screen, whatever the shape of its cells. A "pitch" is the layout's
// unit of length: the width of the round marks that fit in a cell.
import type { Grid } from '../../core/maze/grid.js';
import type { Cell, Place, Position } from '../../core/maze/maze.js';
import type { Side } from '../../core/maze/sides.js';
import { type Lattice, OUTSIDE, type ShapedGrid } from '../../core/shapes/shaped-grid.js';
import {
  type Box,
  type Camera,
  type CellPoint,
  layOut,
  type Layout,
  type Point,
  type Viewport,
  wallFor,
} from '../geometry.js';
import { detourOf } from './corners.js';
import { bearing, type Curve, distanceTo, middleOf } from './curve.js';
import { circle, hex, square, type Tiling, triangle } from './tilings.js';

export const TILINGS = { square, hex, triangle, circle };

/** Sample points this many pitches apart cannot miss a cell. */
const SAMPLING = 0.6;

/** A maze's cells on a layout, in device pixels. */
export class CellGeometry {
  readonly tiling: Tiling;
  /** The greatest distance from a cell's centre to any part of the cell or its walls. */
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

  readonly toPixels = ({ x, y, turn }: Curve[0]): Curve[0] => ({
    x: this.#origin.x + x * this.#pitch,
    y: this.#origin.y + y * this.#pitch,
    turn,
  });

  centerOf(cell: Cell): Point {
    const { row, col } = this.#lattice.placeOf(cell);
    return this.toPixels(this.tiling.centerOf(row, col));
  }

  edgeOf(cell: Cell, side: Side): Curve {
    const { row, col } = this.#lattice.placeOf(cell);
    return this.tiling.edgeOf(row, col, side).map(this.toPixels);
  }

  /** The curve from the cell's centre to the middle of a side. */
  armOf(cell: Cell, side: Side): Curve {
    const { row, col } = this.#lattice.placeOf(cell);
    const arm = this.tiling.armOf?.(row, col, side).map(this.toPixels);
    return arm ?? [this.centerOf(cell), middleOf(this.edgeOf(cell, side))];
  }

  /** The curve that replaces `armOf` when a diagonal move has to go round a wall. */
  detourArmOf(cell: Cell, side: Side): Curve | undefined {
    const halfway = detourOf(this.#grid, cell, side);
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
      const { x, y } = this.toPixels(this.tiling.centerOf(row, col));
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
    const corners = this.#clockwise.get(sides)!.map((side) => this.toPixels(tiling.edgeOf(row, col, side)[1]));
    return [corners.at(-1)!, ...corners];
  }

  /** Returns `OUTSIDE` if no cell is at the point. */
  cellAt(x: number, y: number): Cell {
    const { row, col } = this.#placeAt(x, y);
    return this.#lattice.cellAt(row, col);
  }

  /** Adds every cell that shows in a box, and a few around it. */
  addCellsIn({ x, y, width, height }: Box, cells = new Set<Cell>()): Set<Cell> {
    const step = SAMPLING * this.#pitch;
    const margin = this.reach + step;
    for (let down = -margin; down <= height + margin; down += step) {
      for (let across = -margin; across <= width + margin; across += step) cells.add(this.cellAt(x + across, y + down));
    }
    cells.delete(OUTSIDE);
    return cells;
  }

  cellPointAt(point: Point): CellPoint | undefined {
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
  // Ring numbers stand all around the maze, while rulers take only two sides.
  const shift = tiling.ringNumbersOf ? Math.round(layout.gutter / 2) : 0;
  const wall = layout.isDetailed
    ? Math.max(layout.wall, wallFor(layout.pitch * tiling.weight, layout.ratio))
    : layout.wall;
  return { ...layout, wall, floors: layout.floors.map(({ x, y }) => ({ x: x - shift, y: y - shift })), squareOf };
}

/**
 * The sides of a cell that have a wall. The outer wall is left open beside the start and the goals: on the west for the
 * start, if possible.
 */
export function wallsOf(grid: Grid, geometry: CellGeometry, cell: Cell): Side[] {
  const closed = grid.sidesAt(cell).filter((side) => !grid.isOpen(cell, side));
  if (!grid.isEnd(cell)) return closed;
  const outer = closed.filter((side) => grid.beside(cell, side) === undefined);
  // If two sides face west equally, the start opens the upper one.
  const aim = 0.1 + (cell === grid.start ? Math.PI : 0);
  const fit = (side: Side) => Math.cos(bearing(geometry.centerOf(cell), middleOf(geometry.edgeOf(cell, side))) - aim);
  const [door] = outer.sort((a, b) => fit(b) - fit(a));
  // A curved wall may be two sides, but it looks like one.
  return closed.filter(
    (side) => side !== door && !(cell > 0 && outer.includes(side) && geometry.edgeOf(cell, side)[1].turn),
  );
}

/** A hole's colour, between the floor's (0) and the wall's (1). Holes are darker than fog and than uncarved cells. */
export const HOLE_SHADE = 0.55;

const holesByLattice = new WeakMap<Lattice, Set<number>>();

/** The holes of a mask: places that it leaves out and surrounds completely. Each is given as `row * cols + col`. */
function holesOf(lattice: Lattice): Set<number> {
  if (!holesByLattice.has(lattice)) holesByLattice.set(lattice, findHoles(lattice));
  return holesByLattice.get(lattice)!;
}

function findHoles(lattice: Lattice): Set<number> {
  const { shape, rows, cols, cellCount } = lattice;
  const holes = new Set<number>();
  if (shape.widthOf || cellCount === rows * cols) return holes;
  const around = (place: number) => {
    const [row, col] = [Math.floor(place / cols), place % cols];
    return shape.sidesAt(row, col).map((side) => shape.beyond(row, col, side));
  };
  const isInBox = ({ row, col }: { row: number; col: number }) => row >= 0 && col >= 0 && row < rows && col < cols;
  const outside: number[] = [];
  for (let place = 0; place < rows * cols; place++) {
    if (lattice.cellAt(Math.floor(place / cols), place % cols) !== OUTSIDE) continue;
    if (around(place).every(isInBox)) holes.add(place);
    else outside.push(place);
  }
  for (const place of outside) {
    for (const { row, col } of around(place).filter(isInBox))
      if (holes.delete(row * cols + col)) outside.push(row * cols + col);
  }
  return holes;
}
