import type { Cell, Place } from '../maze/maze.js';
import type { Side } from '../maze/sides.js';
import type { Shape } from './shape.js';

/** In place of a cell, where there is none. */
export const OUTSIDE = -1;

/** No cell has more sides. */
const MOST_SIDES = 6;

/**
 * The cells of a shape that lie inside an outline, and which of them touch. Only those cells are numbered,
 * so an algorithm that counts to `cellCount` needs to know of neither.
 */
export class Lattice {
  readonly cellCount: number;
  /** The cell at each `row * cols + col`, and the other way round. */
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
    this.#neighbours = new Int32Array(MOST_SIDES * this.cellCount);
    for (let cell = 0; cell < this.cellCount; cell++) {
      const { row, col } = this.placeOf(cell);
      (this.#sides[cell] = shape.sidesAt(row, col)).forEach((side, index) => {
        const next = shape.beyond(row, col, side);
        this.#neighbours[MOST_SIDES * cell + index] = this.cellAt(next.row, next.col);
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
    return index < 0 ? OUTSIDE : this.#neighbours[MOST_SIDES * cell + index];
  }
}
