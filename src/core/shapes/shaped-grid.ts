import { Grid } from '../maze/grid.js';
import type { Cell, Direction, Place, Position } from '../maze/maze.js';
import type { Order } from '../maze/order.js';
import type { Random } from '../maze/random.js';
import { bit, NO_SIDE, type Side } from '../maze/sides.js';
import { directionOf } from './compass.js';
import { namedOrder, shuffledOrder } from './orders.js';
import type { Shape } from './shape.js';

/** A maze of any shape, in any outline. Neighbours are looked up in its lattice, where a plain grid calculates them. */
export class ShapedGrid extends Grid {
  override readonly isRectangle: boolean = false;

  constructor(readonly lattice: Lattice) {
    super(lattice.rows, lattice.cols, 1, false, new Int32Array(lattice.cellCount));
    const { shape, rows } = lattice;
    this.shape = shape.name;
    this.sides = shape.sides;
    this.forwardSides = shape.forwardSides;
    const ends = shape.endsOf?.(rows).map(({ row, col }) => this.cellAt(row, col));
    if (ends) [this.start, ...this.goals] = ends;
  }

  override cellAt(row: number, col: number): Cell {
    return this.lattice.cellAt(row, col);
  }

  override position(cell: Cell): Position {
    const { row, col } = this.lattice.placeOf(cell);
    return { row, col, level: 0 };
  }

  override contains({ row, col, level }: Position): boolean {
    return level === 0 && this.cellAt(row, col) !== OUTSIDE;
  }

  override sidesAt(cell: Cell): readonly Side[] {
    return this.lattice.sidesAt(cell);
  }

  override across(cell: Cell, side: Side): Cell {
    return this.lattice.across(cell, side);
  }

  override beside(cell: Cell, side: Side): Cell | undefined {
    const next = this.across(cell, side);
    return next === OUTSIDE ? undefined : next;
  }

  override beyond(cell: Cell, side: Side): Position {
    const { row, col } = this.position(cell);
    return { ...this.lattice.shape.beyond(row, col, side), level: 0 };
  }

  override innerSides(cell: Cell): number {
    let inner = 0;
    for (const side of this.sidesAt(cell)) if (this.across(cell, side) !== OUTSIDE) inner |= bit(side);
    return inner;
  }

  override sideToward(from: Cell, to: Cell): Side {
    return this.sidesAt(from).find((side) => this.across(from, side) === to) ?? NO_SIDE;
  }

  override directionOf(side: Side): Direction {
    return directionOf(side);
  }

  override sideNamed(cell: Cell, direction: Direction): Side {
    return this.sidesAt(cell).find((side) => directionOf(side) === direction) ?? NO_SIDE;
  }

  override distance(from: Cell, to: Cell): number {
    return this.lattice.shape.distance(this.position(from), this.position(to));
  }

  override innerWallCount(): number {
    let sides = 0;
    for (let cell = 0; cell < this.cellCount; cell++) sides += this.neighbors(cell).length;
    return sides / 2;
  }

  override fixedOrder(names: string): Order {
    return namedOrder(this, names);
  }

  override shuffledOrder(random: Random): Order {
    return shuffledOrder(this, random);
  }

  override movesIn(order: Order): (cell: Cell) => Cell[] {
    return (cell) => this.cellsToward(cell, this.openSides(cell), order(cell));
  }

  protected override blank(): Grid {
    return new ShapedGrid(this.lattice);
  }
}

/** Stands for a cell where there is none. */
export const OUTSIDE = -1;

/** The most sides that a cell of any shape has. */
const MAX_SIDES = 6;

/**
 * The cells of a shape that lie inside an outline, and which of them touch. Only those cells are numbered, so an
 * algorithm that counts to `cellCount` needs to know neither the shape nor the outline.
 */
export class Lattice {
  readonly cellCount: number;
  /** `#cells` gives the cell at each `row * cols + col`, and `#places` is its inverse. */
  readonly #cells: Int32Array;
  readonly #places: Int32Array;
  readonly #sides: (readonly Side[])[] = [];
  /** For each cell, what lies beyond each of its sides. */
  readonly #neighbours: Int32Array;

  constructor(
    readonly shape: Shape,
    readonly rows: number,
    readonly cols: number,
    isInside: (row: number, col: number) => boolean,
  ) {
    const places: number[] = [];
    this.#cells = new Int32Array(rows * cols).map((_, place) =>
      isInside(Math.floor(place / cols), place % cols) ? places.push(place) - 1 : OUTSIDE,
    );
    this.#places = Int32Array.from(places);
    this.cellCount = places.length;
    this.#neighbours = new Int32Array(MAX_SIDES * this.cellCount);
    for (let cell = 0; cell < this.cellCount; cell++) {
      const { row, col } = this.placeOf(cell);
      (this.#sides[cell] = shape.sidesAt(row, col)).forEach((side, index) => {
        const next = shape.beyond(row, col, side);
        this.#neighbours[MAX_SIDES * cell + index] = this.cellAt(next.row, next.col);
      });
    }
  }

  cellAt(row: number, col: number): Cell {
    return col >= 0 && col < this.cols ? (this.#cells[row * this.cols + col] ?? OUTSIDE) : OUTSIDE;
  }

  placeOf(cell: Cell): Place {
    const place = this.#places[cell];
    return { row: Math.floor(place / this.cols), col: place % this.cols };
  }

  sidesAt(cell: Cell): readonly Side[] {
    return this.#sides[cell];
  }

  across(cell: Cell, side: Side): Cell {
    const index = this.#sides[cell].indexOf(side);
    return index < 0 ? OUTSIDE : this.#neighbours[MAX_SIDES * cell + index];
  }
}
