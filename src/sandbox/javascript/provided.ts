// The names that our code listings use without defining them, such as `start` and `passages`, for the element's maze.
import { SHIFTS } from '../../core/maze/sides.js';
import type { ProvidedMaze, Task } from '../../judge/program/task.js';
import { hasOwnMaze } from '../own-maze.js';
import type { Scopes } from './scopes.js';

/** Each cell has exactly one such object, so `===`, Set and Map compare cells as a student expects. */
export class PlacedCell extends Array<number> {
  /** Methods such as `map` and `slice` give an ordinary array. */
  static override get [Symbol.species]() {
    return Array;
  }

  constructor(place: number[]) {
    super();
    this.push(...place);
  }

  get place(): number[] {
    // Spreading or joining a subclass of Array is slow, and the tracer reads cells at every line.
    return this.length === 2 ? [this[0], this[1]] : [...this];
  }

  get row(): number {
    return this[0];
  }

  get col(): number {
    return this[1];
  }

  override toString(): string {
    return this.length === 2 ? `(${this[0]}, ${this[1]})` : `(${this.join(', ')})`;
  }

  [Symbol.for('nodejs.util.inspect.custom')](): string {
    return this.toString();
  }
}

export const PROVIDED_VARIABLES = ['grid', 'start', 'goal', 'goals', 'visited', 'cameFrom'];
const PROVIDED_FUNCTIONS = ['passages', 'pathTo', 'cost', 'moveLength', 'estimate', 'around', 'outside', 'wall'];
const PROVIDED_NAMES = [...PROVIDED_VARIABLES, ...PROVIDED_FUNCTIONS];

const squaresAround = (place: number[]) =>
  SHIFTS.slice(0, place.length * 2).map((shift) => place.map((number, axis) => number + shift[axis]));

/** A cell for a program that makes cells of its own as `[row, col]`, and may compare the two kinds as text. */
const plainCell = (place: number[]) =>
  Object.defineProperties([...place], { row: { value: place[0] }, col: { value: place[1] } }) as PlacedCell;

function namesFor(world: ProvidedMaze, makeCell: (place: number[]) => PlacedCell) {
  const cells = world.places.map(makeCell);
  const indices = new Map(world.places.map((place, index) => [place.join(), index]));
  const byPlace = new Map(cells.map((cell) => [cell.join(), cell]));
  const cameFrom = new Map<PlacedCell, PlacedCell | null>();
  const goals = world.goals.map((goal) => cells[goal]);

  function indexOf(cell: PlacedCell): number {
    const index = indices.get(cell?.join?.());
    if (index === undefined) throw new TypeError(`${String(cell)} is not a cell of the maze`);
    return index;
  }
  function cellAt(place: number[]): PlacedCell {
    if (!byPlace.has(place.join())) byPlace.set(place.join(), makeCell(place));
    return byPlace.get(place.join())!;
  }
  const passages = (cell: PlacedCell) => world.passages[indexOf(cell)].map((next) => cells[next]);
  const distance = (from: PlacedCell, to: PlacedCell) =>
    from.reduce((sum, number, axis) => sum + Math.abs(number - to[axis]), 0);

  return {
    start: cells[world.start],
    goal: goals[0],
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
    moveLength: (from: PlacedCell, to: PlacedCell) => (from[0] !== to[0] && from[1] !== to[1] && world.diagonal) || 1,
    estimate: (cell: PlacedCell) =>
      world.estimates?.[indexOf(cell)] ?? Math.min(...goals.map((goal) => distance(cell, goal))),
    around: (cell: PlacedCell) => (world.around?.[indexOf(cell)] ?? squaresAround(cell)).map(cellAt),
    outside: (cell: PlacedCell) => !indices.has(cell?.join?.()),
    wall: (from: PlacedCell | null, to: PlacedCell) => Boolean(from && !passages(from).includes(cellAt(to))),
  };
}

/** Decides which names the program and the task's call get. */
export function providedFor(task: Task, program: Scopes, call: Scopes | undefined) {
  const inCall = PROVIDED_NAMES.filter(
    (name) => call?.free.has(name) && (PROVIDED_VARIABLES.includes(name) || !program.declares(name)),
  );
  let inProgram = PROVIDED_NAMES.filter((name) => program.free.has(name));
  const uses = (name: string) => inProgram.includes(name);
  // A program that has its own maze and forgets to declare `visited`, `start` or `grid` should get the usual error.
  const isMeant =
    ['passages', 'around', 'goals'].some(uses) ||
    (uses('start') && (uses('goal') || inProgram.length === 1)) ||
    (uses('grid') && (uses('start') || !hasOwnMaze(task.source)));
  if (!isMeant) inProgram = inProgram.filter((name) => name === 'goal' && inCall.length > 0);
  const used = [...inProgram, ...inCall];
  if (used.length === 0) return undefined;

  const usesGrid = used.includes('grid');
  const hasPlainCells =
    usesGrid || (!used.some((name) => PROVIDED_FUNCTIONS.includes(name)) && (call || used.includes('goal')));
  const world = (usesGrid && task.tiles?.world) || task.world;
  const names = namesFor(world, hasPlainCells ? plainCell : (place) => new PlacedCell(place));
  const newGrid = () => task.tiles?.rows.map((row) => [...row]) ?? [];
  const grid = newGrid();
  const pick = (wanted: string[], all: Record<string, unknown>) =>
    Object.fromEntries(wanted.map((name) => [name, all[name]]));
  return {
    usesGrid,
    inCall,
    // Whatever the top level then searches is an example of its own.
    isOnlyForCall: inProgram.length === 0,
    forProgram: pick(inProgram, { ...names, grid }),
    /** `called` names the functions that have run. If the call runs one again, its search must begin afresh. */
    forCall(called: Set<string>) {
      if ([...called].some((name) => call?.names.has(name))) {
        names.visited.clear();
        names.cameFrom.clear();
        grid.splice(0, Infinity, ...newGrid());
        // The program may have moved a cell, as it may change any array.
        Object.assign(names.start, world.places[world.start]);
      }
      return pick(inCall, { ...names, grid: newGrid() });
    },
  };
}
