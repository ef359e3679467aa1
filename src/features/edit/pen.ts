// Which thin walls a click or a stroke means.
import type { Grid } from '../../core/maze/grid.js';
import type { Cell } from '../../core/maze/maze.js';
import { EAST, NORTH, type Side, SOUTH, WEST } from '../../core/maze/sides.js';
import type { Point, CellPoint } from '../../view/geometry.js';

type Axis = 'x' | 'y';
const ACROSS = { x: 'y', y: 'x' } as const;

/** A wall, or with no side the floor of a cell. */
export interface Touched {
  cell: Cell;
  side?: Side;
}

/** How far from its centre the middle of a cell reaches, as a share of the cell. */
const MIDDLE = 0.28;

export const isInMiddle = ({ x, y, edges }: CellPoint): boolean =>
  edges ? edges[0].gap > 0.5 - MIDDLE : Math.max(Math.abs(x - 0.5), Math.abs(y - 0.5)) < MIDDLE;

export function nearestSide({ x, y, edges }: CellPoint): Side {
  if (edges) return edges[0].side;
  if (Math.abs(x - 0.5) > Math.abs(y - 0.5)) return x < 0.5 ? WEST : EAST;
  return y < 0.5 ? NORTH : SOUTH;
}

/** A spot in cells from the corner of its floor, so that walls lie on whole numbers. */
export function pointOf(grid: Grid, { cell, x, y }: CellPoint): Point & { level: number } {
  const { row, col, level = 0 } = grid.position(cell);
  return { x: col + x, y: row + y, level };
}

/** What lies under a spot. Near a corner that is unclear, so no wall is named. */
function under(spot: CellPoint): Touched {
  const isAtCorner = Math.min(Math.abs(spot.x - 0.5), Math.abs(spot.y - 0.5)) > 0.22;
  return { cell: spot.cell, side: isInMiddle(spot) || isAtCorner ? undefined : nearestSide(spot) };
}

/**
 * Follows one stroke from corner to corner along the lines of the grid. It goes by the way that the stroke heads,
 * not by the nearest wall: beside a line, the nearest is often one that crosses it.
 */
export class Pen {
  #trail: ReturnType<typeof pointOf>[] = [];
  /** The corner last reached, and the axis that led there. */
  #nib: { corner: Point; axis: Axis } | undefined;
  #isCarving = false;

  /** With `mayCarve`, a stroke down the middle of the cells takes all that it crosses. */
  constructor(
    private readonly grid: Grid,
    private readonly reach: number,
    private readonly mayCarve: boolean,
  ) {}

  moveTo(spot: CellPoint): Touched[] {
    if (this.#isCarving) return [under(spot)];
    const point = pointOf(this.grid, spot);
    if (point.level !== this.#trail[0]?.level) [this.#trail, this.#nib] = [[], undefined];
    this.#trail.push(point);
    const heading = this.#headingAt(point);
    if (!heading) return [];
    const nib = (this.#nib ??= this.#setDown(point, heading));
    if (!nib)
      return this.#trail.map(({ x, y, level }) => under({ cell: this.#cellAt({ x, y }, level), x: x % 1, y: y % 1 }));

    const walls = this.#slide(nib.corner, nib.axis, point);
    const across = ACROSS[nib.axis];
    // Drifting off the line is no turn, until the next line is passed.
    const isTurning = Math.abs(point[across] - nib.corner[across]) > (heading === across ? 0.5 : 1);
    return isTurning ? [...walls, ...this.#slide(nib.corner, (nib.axis = across), point)] : walls;
  }

  /** The axis of the last stretch that is longer than a tremble. */
  #headingAt({ x, y }: Point): Axis | undefined {
    const stretch = Math.max(0.2, Math.min(0.9, this.reach));
    const from = this.#trail.findLast((each) => Math.hypot(x - each.x, y - each.y) >= stretch);
    return from && (Math.abs(x - from.x) > Math.abs(y - from.y) ? 'x' : 'y');
  }

  #setDown(point: Point, axis: Axis) {
    const [first, across] = [this.#trail[0], ACROSS[axis]];
    const near = Math.max(0.25, Math.min(0.5, this.reach));
    const beside = (first[across] + point[across]) / 2;
    const corner = { x: Math.round(beside), y: Math.round(beside) };
    this.#isCarving = this.mayCarve && Math.abs(beside - corner[across]) > Math.min(near, 0.42);
    // The wall that the stroke begins on counts, unless it begins at that wall's far end.
    corner[axis] = point[axis] > first[axis] ? Math.floor(first[axis] + near) : Math.ceil(first[axis] - near);
    return this.#isCarving ? undefined : { corner, axis };
  }

  /** Moves a corner along an axis to the one nearest a point, and gives the walls on the way. */
  #slide(corner: Point, axis: Axis, to: Point & { level: number }): Touched[] {
    const { rows, cols } = this.grid;
    const [low, high] = [corner[axis], Math.round(to[axis])].sort((a, b) => a - b);
    corner[axis] = Math.round(to[axis]);
    // The outer wall is fixed.
    if (corner[ACROSS[axis]] >= (axis === 'x' ? rows : cols)) return [];
    return Array.from({ length: high - low }, (_, index) => ({
      cell: this.#cellAt({ ...corner, [axis]: low + index }, to.level),
      side: axis === 'x' ? NORTH : WEST,
    }));
  }

  #cellAt({ x, y }: Point, level: number): Cell {
    return this.grid.cellAt(Math.floor(y), Math.floor(x), level);
  }
}
