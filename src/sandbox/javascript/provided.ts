// The names that our code listings use without defining them, such as `start` and `passages`, for the element's maze.
import { SHIFTS } from '../../core/maze/sides.js';
import type { ProvidedMaze } from '../../judge/program/task.js';

/** Each cell has exactly one such object, so `===`, Set and Map compare cells as a student expects. */
export class PlacedCell {
  constructor(readonly place: number[]) {}

  get row(): number {
    return this.place[0];
  }

  get col(): number {
    return this.place[1];
  }

  [Symbol.iterator](): Iterator<number> {
    return this.place.values();
  }

  toString(): string {
    return `(${this.place.join(', ')})`;
  }

  toJSON(): number[] {
    return this.place;
  }

  [Symbol.for('nodejs.util.inspect.custom')](): string {
    return this.toString();
  }
}

export const PROVIDED_VARIABLES = ['start', 'goals', 'visited', 'cameFrom'];
const PROVIDED_FUNCTIONS = ['passages', 'pathTo', 'cost', 'moveLength', 'estimate', 'around', 'outside', 'wall'];
export const PROVIDED_NAMES = [...PROVIDED_VARIABLES, ...PROVIDED_FUNCTIONS];

const squaresAround = ({ place }: PlacedCell) =>
  SHIFTS.slice(0, place.length * 2).map((shift) => place.map((number, axis) => number + shift[axis]));

export function providedNames(world: ProvidedMaze): Record<string, unknown> {
  const cells = world.places.map((place) => new PlacedCell(place));
  const indices = new Map(cells.map((cell, index) => [cell, index]));
  const byPlace = new Map(cells.map((cell) => [String(cell.place), cell]));
  const cameFrom = new Map<PlacedCell, PlacedCell | null>();
  const goals = world.goals.map((goal) => cells[goal]);

  function indexOf(cell: PlacedCell): number {
    const index = indices.get(cell);
    if (index === undefined) throw new TypeError(`${String(cell)} is not a cell of the maze`);
    return index;
  }
  function cellAt(place: number[]): PlacedCell {
    if (!byPlace.has(String(place))) byPlace.set(String(place), new PlacedCell(place));
    return byPlace.get(String(place))!;
  }
  const passages = (cell: PlacedCell) => world.passages[indexOf(cell)].map((next) => cells[next]);
  const distance = (from: PlacedCell, to: PlacedCell) =>
    from.place.reduce((sum, number, axis) => sum + Math.abs(number - to.place[axis]), 0);

  return {
    start: cells[world.start],
    goals: new Set(goals),
    visited: new Set(),
    cameFrom,
    passages,
    pathTo(end: PlacedCell) {
      const path = [];
      for (let cell: PlacedCell | null | undefined = end; cell; cell = cameFrom.get(cell))
        if (path.push(cell) > cameFrom.size + 1) throw new Error('cameFrom leads round in a circle');
      return path.reverse();
    },
    cost: (cell: PlacedCell) => world.costs[indexOf(cell)],
    moveLength: (from: PlacedCell, to: PlacedCell) =>
      (from.row !== to.row && from.col !== to.col && world.diagonal) || 1,
    estimate: (cell: PlacedCell) =>
      world.estimates?.[indexOf(cell)] ?? Math.min(...goals.map((goal) => distance(cell, goal))),
    around: (cell: PlacedCell) => (world.around?.[indexOf(cell)] ?? squaresAround(cell)).map(cellAt),
    outside: (cell: PlacedCell) => !indices.has(cell),
    wall: (from: PlacedCell | null, to: PlacedCell) => Boolean(from && !passages(from).includes(to)),
  };
}
