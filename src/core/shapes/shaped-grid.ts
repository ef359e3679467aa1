import { Grid } from '../maze/grid.js';
import type { Cell, Direction, Position } from '../maze/maze.js';
import type { Order } from '../maze/order.js';
import type { Random } from '../maze/random.js';
import { bit, NO_SIDE, type Side } from '../maze/sides.js';
import { directionOf } from './compass.js';
import { type Lattice, OUTSIDE } from './lattice.js';
import { namedOrder, shuffledOrder } from './orders.js';

/** A maze of any shape, in any outline. It looks up in its lattice what a plain grid works out by adding. */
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
