// Finds the thin walls that a click or a drag is aimed at.
import type { Grid } from '../../core/maze/grid.js';
import type { Cell } from '../../core/maze/maze.js';
import { EAST, NORTH, type Side, SOUTH, WEST } from '../../core/maze/sides.js';
import type { Point, CellPoint } from '../../view/geometry.js';

type Axis = 'x' | 'y';
const ACROSS = { x: 'y', y: 'x' } as const;

/** A wall, or the cell itself if there is no side. */
interface Target {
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

/** The position in cells from the corner of its floor, so that walls lie on whole numbers. */
export function pointOf(grid: Grid, { cell, x, y }: CellPoint): Point & { level: number } {
  const { row, col, level = 0 } = grid.position(cell);
  return { x: col + x, y: row + y, level };
}

/** The wall or cell under the pointer. Near a corner it is unclear which wall is meant, so the cell is returned. */
function targetAt(cellPoint: CellPoint): Target {
  const isAtCorner = Math.min(Math.abs(cellPoint.x - 0.5), Math.abs(cellPoint.y - 0.5)) > 0.22;
  return { cell: cellPoint.cell, side: isInMiddle(cellPoint) || isAtCorner ? undefined : nearestSide(cellPoint) };
}

/**
 * Follows one drag from corner to corner along the lines of a square grid. The direction of the drag decides which
 * walls count, because the nearest wall is often one that crosses the line.
 */
export class SquareWallTracker {
  #trail: ReturnType<typeof pointOf>[] = [];
  /** The corner last reached, and the axis that led there. */
  #tip: { corner: Point; axis: Axis } | undefined;
  #isCarving = false;

  /** With `mayCarve`, a drag through the middle of the cells takes every wall and cell that it crosses. */
  constructor(
    private readonly grid: Grid,
    private readonly reach: number,
    private readonly mayCarve: boolean,
  ) {}

  moveTo(cellPoint: CellPoint): Target[] {
    if (this.#isCarving) return [targetAt(cellPoint)];
    const point = pointOf(this.grid, cellPoint);
    if (point.level !== this.#trail[0]?.level) [this.#trail, this.#tip] = [[], undefined];
    this.#trail.push(point);
    const heading = this.#headingAt(point);
    if (!heading) return [];
    const tip = (this.#tip ??= this.#firstTip(point, heading));
    if (!tip)
      return this.#trail.map(({ x, y, level }) =>
        targetAt({ cell: this.#cellAt({ x, y }, level), x: x % 1, y: y % 1 }),
      );

    const walls = this.#slide(tip.corner, tip.axis, point);
    const across = ACROSS[tip.axis];
    // A drag that drifts off its line has not turned until it passes the next line.
    const isTurning = Math.abs(point[across] - tip.corner[across]) > (heading === across ? 0.5 : 1);
    return isTurning ? [...walls, ...this.#slide(tip.corner, (tip.axis = across), point)] : walls;
  }

  /** The axis of the latest movement that is too long to be a shaking hand. */
  #headingAt({ x, y }: Point): Axis | undefined {
    const stretch = Math.max(0.2, Math.min(0.9, this.reach));
    const from = this.#trail.findLast((each) => Math.hypot(x - each.x, y - each.y) >= stretch);
    return from && (Math.abs(x - from.x) > Math.abs(y - from.y) ? 'x' : 'y');
  }

  #firstTip(point: Point, axis: Axis) {
    const [first, across] = [this.#trail[0], ACROSS[axis]];
    const near = Math.max(0.25, Math.min(0.5, this.reach));
    const offset = (first[across] + point[across]) / 2;
    const corner = { x: Math.round(offset), y: Math.round(offset) };
    this.#isCarving = this.mayCarve && Math.abs(offset - corner[across]) > Math.min(near, 0.42);
    // The wall on which the drag begins counts, unless the drag begins at that wall's far end.
    corner[axis] = point[axis] > first[axis] ? Math.floor(first[axis] + near) : Math.ceil(first[axis] - near);
    return this.#isCarving ? undefined : { corner, axis };
  }

  /** Moves `corner` along an axis to the corner nearest to a point, and returns the walls on the way. */
  #slide(corner: Point, axis: Axis, to: Point & { level: number }): Target[] {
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

/** In cell widths: how far from a wall a drag may run, and how near to a corner it is unclear which wall it crosses. */
const WALL_REACH = 0.36;
const CORNER_REACH = 0.25;
/** The pointer is halfway along a wall if its distances to the wall's ends differ by less than this. */
const HALFWAY = 0.1;

/**
 * Follows one drag over cells of any shape. A wall counts once the drag passes its middle, so walls that only meet the
 * drag at a corner do not.
 */
export class ShapedWallTracker {
  #last: CellPoint | undefined;

  /** With `mayCarve`, a drag through the middle of the cells takes every wall and cell that it crosses. */
  constructor(
    private readonly grid: Grid,
    private readonly mayCarve: boolean,
  ) {}

  moveTo(cellPoint: CellPoint): Target[] {
    const { cell } = cellPoint;
    const [wall, nearEnd, farEnd] = cellPoint.edges!;
    const last = this.#last ?? cellPoint;
    const [lastWall, lastEnd] = last.edges!;
    this.#last = cellPoint;
    const isSameWall = last.cell === cell && lastWall.side === wall.side;
    const isHalfway = farEnd.gap - nearEnd.gap < HALFWAY || (isSameWall && lastEnd.side !== nearEnd.side);
    const isCrossed = this.mayCarve && this.grid.beside(cell, wall.side) === last.cell && nearEnd.gap > CORNER_REACH;
    if (isCrossed || (isHalfway && wall.gap < WALL_REACH && nearEnd.gap - wall.gap > HALFWAY / 2))
      return [{ cell, side: wall.side }];
    return this.mayCarve && isInMiddle(cellPoint) ? [{ cell }] : [];
  }
}
