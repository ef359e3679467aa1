import { optionMessage } from '../../lang/en/options.js';
import { MazeError } from '../errors.js';
import { Grid } from '../maze/grid.js';
import type { Cell, Direction, Position } from '../maze/maze.js';
import type { Order } from '../maze/order.js';
import type { Random } from '../maze/random.js';
import { bit, EAST, FLAT_SIDES, NO_SIDE, NORTH, type Side, SOUTH, WEST } from '../maze/sides.js';
import { readDiagonals, type SolveOptions } from '../runs/search-run.js';
import { directionOf, NORTH_EAST, NORTH_WEST, SOUTH_EAST, SOUTH_WEST } from '../shapes/compass.js';
import { namedOrder, shuffledOrder } from '../shapes/orders.js';
import { Lattice, type ShapedGrid } from '../shapes/shaped-grid.js';
import { square } from '../shapes/square.js';

/** √2 to ten decimals. With few binary digits its sums are exact, so rounding breaks no tie. */
export const DIAGONAL = Math.round(Math.SQRT2 * 2 ** 29) / 2 ** 29;

const CORNERS = [NORTH_EAST, NORTH_WEST, SOUTH_EAST, SOUTH_WEST];
export const EIGHT_SIDES = [...FLAT_SIDES, ...CORNERS];
/** The sides as they lie round a cell, row by row. */
const AROUND = [NORTH_WEST, NORTH, NORTH_EAST, WEST, NO_SIDE, EAST, SOUTH_WEST, SOUTH, SOUTH_EAST];
const downOf = (side: Side) => Math.floor(AROUND.indexOf(side) / 3) - 1;
const rightOf = (side: Side) => (AROUND.indexOf(side) % 3) - 1;

/** Takes the open sides of the cell to the north or south, and turns its east and west bits into bits for two corners. */
const cornersOf = (open: number, east: Side, west: Side) =>
  (((open >> EAST) & 1) << east) | (((open >> WEST) & 1) << west);

/**
 * A maze of squares as a search sees it when it may also move across corners. It keeps no walls of its own:
 * which corners are open follows from those of `plain`, also after a change.
 */
export class DiagonalGrid extends Grid {
  override readonly isRectangle: boolean;
  override readonly cellCount: number;
  override readonly offsets: readonly number[];
  readonly #plain: Grid;
  readonly #isSafe: boolean;
  #lattice: Lattice | undefined;

  constructor(
    plain: Grid,
    override readonly diagonals: 'safe' | 'any',
  ) {
    super(plain.rows, plain.cols, 1, plain.tiled, new Int32Array(0));
    this.#plain = plain;
    this.#isSafe = diagonals === 'safe';
    this.isRectangle = plain.isRectangle;
    this.cellCount = plain.cellCount;
    this.sides = EIGHT_SIDES;
    this.offsets = Array.from({ length: SOUTH_EAST + 1 }, (_, side) => downOf(side) * plain.cols + rightOf(side));
    ({ start: this.start, goals: this.goals, seed: this.seed, trapCost: this.trapCost } = plain);
  }

  override get plain(): Grid {
    return this.#plain;
  }

  /** The painter draws this grid by its lattice, as it does a `ShapedGrid`. */
  get lattice(): Lattice {
    return (this.#lattice ??=
      (this.#plain as ShapedGrid).lattice ?? new Lattice(square, this.rows, this.cols, () => true));
  }

  override cellAt(row: number, col: number): Cell {
    return this.#plain.cellAt(row, col);
  }

  override position(cell: Cell): Position {
    return this.#plain.position(cell);
  }

  override contains(place: Position): boolean {
    return this.#plain.contains(place);
  }

  override directionOf(side: Side): Direction {
    return directionOf(side);
  }

  override sideNamed(_cell: Cell, direction: Direction): Side {
    return EIGHT_SIDES.find((side) => directionOf(side) === direction) ?? NO_SIDE;
  }

  override across(cell: Cell, side: Side): Cell {
    if (this.isRectangle) return cell + this.offsets[side];
    const { row, col } = this.beyond(cell, side);
    return this.cellAt(row, col);
  }

  override beyond(cell: Cell, side: Side): Position {
    const { row, col } = this.position(cell);
    return { row: row + downOf(side), col: col + rightOf(side), level: 0 };
  }

  override beside(cell: Cell, side: Side): Cell | undefined {
    return EIGHT_SIDES.includes(side) && this.contains(this.beyond(cell, side)) ? this.across(cell, side) : undefined;
  }

  override innerSides(cell: Cell): number {
    return EIGHT_SIDES.reduce((inner, side) => (this.contains(this.beyond(cell, side)) ? inner | bit(side) : inner), 0);
  }

  /** Two straight moves lead round a corner, in either order. `safe` needs both ways open, and `any` one. */
  override openSides(cell: Cell): number {
    const plain = this.#plain;
    const open = plain.openSides(cell);
    if (this.tiled && !this.#isSafe) return open | this.#floorsAtCorners(cell);
    let verticalFirst = 0;
    let horizontalFirst = 0;
    if (open & bit(NORTH))
      verticalFirst |= cornersOf(plain.openSides(plain.across(cell, NORTH)), NORTH_EAST, NORTH_WEST);
    if (open & bit(SOUTH))
      verticalFirst |= cornersOf(plain.openSides(plain.across(cell, SOUTH)), SOUTH_EAST, SOUTH_WEST);
    // North and south are the two bits below east and west.
    if (open & bit(EAST))
      horizontalFirst |= cornersOf(plain.openSides(plain.across(cell, EAST)) << 2, NORTH_EAST, SOUTH_EAST);
    if (open & bit(WEST))
      horizontalFirst |= cornersOf(plain.openSides(plain.across(cell, WEST)) << 2, NORTH_WEST, SOUTH_WEST);
    return open | (this.#isSafe ? verticalFirst & horizontalFirst : verticalFirst | horizontalFirst);
  }

  /** Where walls are whole cells, `any` also slips between two that touch at a corner. */
  #floorsAtCorners(cell: Cell): number {
    if (this.isSolid(cell)) return 0;
    const col = cell % this.cols;
    let open = 0;
    for (const side of CORNERS) {
      const next = cell + this.offsets[side];
      const isOffEdge = col === (side === NORTH_EAST || side === SOUTH_EAST ? this.cols - 1 : 0);
      if (!isOffEdge && next >= 0 && next < this.cellCount && !this.isSolid(next)) open |= bit(side);
    }
    return open;
  }

  override isOpen(cell: Cell, side: Side): boolean {
    return (this.openSides(cell) & bit(side)) !== 0;
  }

  override isSolid(cell: Cell): boolean {
    return this.#plain.isSolid(cell);
  }

  override passages(cell: Cell): Cell[] {
    return this.cellsToward(cell, this.openSides(cell), EIGHT_SIDES);
  }

  /** Also gives the direction to a cell that is further off, as at the end of a jump. */
  override sideToward(from: Cell, to: Cell): Side {
    const [a, b] = [this.position(from), this.position(to)];
    return AROUND[4 + 3 * Math.sign(b.row - a.row) + Math.sign(b.col - a.col)];
  }

  override distance(from: Cell, to: Cell): number {
    const [a, b] = [this.position(from), this.position(to)];
    return Math.max(Math.abs(a.row - b.row), Math.abs(a.col - b.col));
  }

  override moveLength(from: Cell, to: Cell): number {
    const gap = Math.abs(to - from);
    // In two columns, or in an outline, cells that are numbered one apart may meet at a corner.
    if (this.isRectangle && this.cols > 2) return gap > 1 && gap !== this.cols ? DIAGONAL : 1;
    return this.sideToward(from, to) > NO_SIDE ? DIAGONAL : 1;
  }

  override cost(cell: Cell): number {
    return this.#plain.cost(cell);
  }

  override lowestCost(): number {
    return this.#plain.lowestCost();
  }

  override isWeighted(): boolean {
    return true;
  }

  /** The diagonal directions come last, unless `names` places them. */
  override fixedOrder(names: string): Order {
    const straight = names.replace(/[UD]/g, '');
    return namedOrder(this, names.includes(' ') ? names : [...straight, ...CORNERS.map(directionOf)].join(' '));
  }

  override shuffledOrder(random: Random): Order {
    return shuffledOrder(this, random);
  }

  override movesIn(order: Order): (cell: Cell) => Cell[] {
    const sides = order(0);
    return (cell) => {
      const open = this.openSides(cell);
      const cells: Cell[] = [];
      for (const side of sides) if (open & bit(side)) cells.push(this.across(cell, side));
      return cells;
    };
  }

  override setPassage(cell: Cell, side: Side, isOpen: boolean): void {
    this.#plain.setPassage(cell, side, isOpen);
  }

  override setSolid(cell: Cell, isSolid: boolean): void {
    this.#plain.setSolid(cell, isSolid);
  }

  override setCost(cell: Cell, cost: number): void {
    this.#plain.setCost(cell, cost);
  }

  override copy(): Grid {
    return new DiagonalGrid(Object.assign(this.#plain.copy(), { start: this.start }), this.diagonals);
  }
}

// Diagonal moves are an option of a search, and no part of a maze.

const views = { safe: new WeakMap<Grid, Grid>(), any: new WeakMap<Grid, Grid>() };

/** The maze with the moves that the options allow. A finished maze gives the same grid each time. */
export function withDiagonals(maze: Grid, options: Pick<SolveOptions, 'diagonals'> | undefined): Grid {
  const { plain } = maze;
  const rule = readDiagonals(options?.diagonals ?? maze.diagonals ?? 'none', 'diagonals');
  if (rule === 'none') return plain;
  if (maze.shape !== 'square' || maze.levels > 1)
    throw new MazeError('unsupported', optionMessage('diagonalsNeedSquares'));
  if (!Object.isFrozen(plain)) return new DiagonalGrid(plain, rule);
  if (!views[rule].has(plain)) views[rule].set(plain, new DiagonalGrid(plain, rule).seal());
  return views[rule].get(plain)!;
}
