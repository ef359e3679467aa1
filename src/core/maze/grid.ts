import { optionMessage } from '../../lang/en/options.js';
import { MazeError } from '../errors.js';
import { checkSize } from '../limits.js';
import { badOption } from '../options.js';
import { tabledMoves } from '../collections/move-table.js';
import { type Cell, type Direction, DIRECTIONS, type Maze, type Position, type ShapeName } from './maze.js';
import { type Order, orderOfLetters, randomOrder } from './order.js';
import type { Random } from './random.js';
import {
  ALL_SIDES,
  bit,
  DOWN,
  EAST,
  FLAT_SIDES,
  FORWARD_SIDES,
  NORTH,
  opposite,
  SHIFTS,
  type Side,
  SOUTH,
  UP,
  WEST,
} from './sides.js';

export const DEFAULT_TRAP_COST = 10;

/** The bit, above those for passages, that says that the whole cell is wall. */
export const SOLID = 64;
/** Scratch space for `cellsToward`. */
const found = [0, 0, 0, 0, 0, 0];

/**
 * A maze on a rectangle of squares. Only a grid knows which cells touch; `ShapedGrid` overrides that for other shapes.
 * The setters are for making or replaying a maze. A finished maze is sealed, so only a copy of it can be changed.
 */
export class Grid implements Maze {
  shape: ShapeName = 'square';
  /** Whether the cells are squares with none left out, and so are numbered row by row. */
  readonly isRectangle: boolean = true;
  /** Set in a search's view of the maze, if it may move across corners: see `DiagonalGrid`. */
  declare readonly diagonals?: 'safe' | 'any';
  // What the constructor sets is only declared: V8 may turn an object with over 15 class fields into a slow dictionary.
  declare readonly cellCount: number;
  /** Every way that a move can go. One cell may have only some: see `sidesAt`. */
  declare sides: readonly Side[];
  /** Looking to these sides from every cell meets each inner wall once. */
  declare forwardSides: readonly Side[];
  /** In a rectangle, what a move to each side adds to a cell's number. */
  declare readonly offsets: readonly number[];
  start: Cell = 0;
  declare goals: readonly Cell[];
  /** The seed, if the maze was generated. */
  seed: string | undefined;
  /** What a new trap costs. */
  trapCost = DEFAULT_TRAP_COST;
  declare protected readonly openings: Uint8Array | Int32Array;
  protected costs: Float64Array | undefined;
  /** Set when a maze with one goal is sealed. A search asks at every cell, and a frozen array is slow to read. */
  #onlyGoal: Cell | undefined;
  #goalSet!: Set<Cell>;
  /** The list that `#goalSet` was made from. */
  #listed: readonly Cell[] | undefined;

  /** Starts with every wall closed. In a `tiled` maze walls are whole cells, not lines between cells. */
  constructor(
    readonly rows: number,
    readonly cols: number,
    readonly levels = 1,
    readonly tiled = false,
    openings?: Int32Array,
  ) {
    checkSize(rows, cols, levels);
    this.openings = openings ?? new Uint8Array(rows * cols * levels).fill(tiled ? SOLID : 0);
    this.cellCount = this.openings.length;
    this.sides = levels > 1 ? ALL_SIDES : FLAT_SIDES;
    this.forwardSides = FORWARD_SIDES.slice(0, this.sides.length / 2);
    this.offsets = [0 - cols, cols, 1, -1, rows * cols, 0 - rows * cols];
    this.goals = [this.cellCount - 1];
  }

  /** The maze itself, with no diagonal moves. */
  get plain(): Grid {
    return this;
  }

  cellAt(row: number, col: number, level = 0): Cell {
    return (level * this.rows + row) * this.cols + col;
  }

  position(cell: Cell): Position {
    const line = (cell / this.cols) | 0;
    const level = line < this.rows ? 0 : (line / this.rows) | 0;
    return { row: line - level * this.rows, col: cell - line * this.cols, level };
  }

  contains({ row, col, level }: Position): boolean {
    return Math.min(row, col, level) >= 0 && row < this.rows && col < this.cols && level < this.levels;
  }

  isGoal(cell: Cell): boolean {
    if (this.#onlyGoal !== undefined) return cell === this.#onlyGoal;
    if (this.#listed !== this.goals) this.#goalSet = new Set((this.#listed = this.goals));
    return this.#goalSet.has(cell);
  }

  isEnd(cell: Cell): boolean {
    return cell === this.start || this.isGoal(cell);
  }

  neighbor(cell: Cell, direction: Direction): Cell | undefined {
    return this.beside(cell, this.sideNamed(cell, direction));
  }

  /** The sides that a cell has, with a neighbour or not. */
  sidesAt(_cell: Cell): readonly Side[] {
    return this.sides;
  }

  directionOf(side: Side): Direction {
    return DIRECTIONS[side];
  }

  sideNamed(_cell: Cell, direction: Direction): Side {
    return (DIRECTIONS as readonly Direction[]).indexOf(direction);
  }

  /** The neighbour on a side that is known to have one. */
  across(cell: Cell, side: Side): Cell {
    return cell + this.offsets[side];
  }

  /** The place on one side of a cell, which may be outside the maze. */
  beyond(cell: Cell, side: Side): Position {
    const { row, col, level } = this.position(cell);
    const [down, across, up] = SHIFTS[side];
    return { row: row + down, col: col + across, level: level + up };
  }

  beside(cell: Cell, side: Side): Cell | undefined {
    return this.innerSides(cell) & bit(side) ? this.across(cell, side) : undefined;
  }

  neighbors(cell: Cell): Cell[] {
    return this.cellsToward(cell, this.innerSides(cell), this.sides);
  }

  passages(cell: Cell): Cell[] {
    return this.cellsToward(cell, this.openings[cell], this.sides);
  }

  /** The neighbours on the sides whose bit is in `wanted`, in the given order. */
  cellsToward(cell: Cell, wanted: number, order: readonly Side[]): Cell[] {
    let count = 0;
    for (let place = 0; place < order.length; place++) {
      if (wanted & bit(order[place])) found[count++] = this.across(cell, order[place]);
    }
    // This runs for every cell of every search, and an array grown by `push` takes room for seventeen.
    if (count === 2) return [found[0], found[1]];
    if (count === 4) return [found[0], found[1], found[2], found[3]];
    if (count === 3) return [found[0], found[1], found[2]];
    return count === 1 ? [found[0]] : found.slice(0, count);
  }

  /** `names` is the `order` option, as `readOrder` returns it. */
  fixedOrder(names: string): Order {
    if (names.includes(' '))
      throw badOption('order', optionMessage('takesDirections', { directions: 'N S E W' }), names);
    return orderOfLetters(this.sides, names);
  }

  shuffledOrder(random: Random): Order {
    return randomOrder(this.sides, this.cellCount, random);
  }

  /** Returns a function that lists the cells one move from a cell. `order` must be the same at every cell. */
  movesIn(order: Order): (cell: Cell) => Cell[] {
    return tabledMoves(this, order(0));
  }

  innerWallCount(): number {
    const { rows, cols, levels } = this;
    return ((rows - 1) * cols + rows * (cols - 1)) * levels + rows * cols * (levels - 1);
  }

  /** One bit for each side that has a neighbour. */
  innerSides(cell: Cell): number {
    const { row, col, level } = this.position(cell);
    return (
      (row > 0 ? bit(NORTH) : 0) |
      (row < this.rows - 1 ? bit(SOUTH) : 0) |
      (col < this.cols - 1 ? bit(EAST) : 0) |
      (col > 0 ? bit(WEST) : 0) |
      (level < this.levels - 1 ? bit(UP) : 0) |
      (level > 0 ? bit(DOWN) : 0)
    );
  }

  /** One bit for each side that has a passage. */
  openSides(cell: Cell): number {
    return this.openings[cell] & ~SOLID;
  }

  isOpen(cell: Cell, side: Side): boolean {
    return (this.openings[cell] & bit(side)) !== 0;
  }

  isSolid(cell: Cell): boolean {
    return this.openings[cell] === SOLID;
  }

  /** The side of `from` that faces an adjacent cell. The order of the tests matters in a maze one cell wide. */
  sideToward(from: Cell, to: Cell): Side {
    const gap = Math.abs(to - from);
    if (gap === this.offsets[UP]) return to > from ? UP : DOWN;
    if (gap === this.cols) return to > from ? SOUTH : NORTH;
    return to > from ? EAST : WEST;
  }

  distance(from: Cell, to: Cell): number {
    const a = this.position(from);
    const b = this.position(to);
    return Math.abs(a.row - b.row) + Math.abs(a.col - b.col) + Math.abs(a.level - b.level);
  }

  cost(cell: Cell): number {
    return this.costs ? this.costs[cell] : 1;
  }

  moveLength(_from: Cell, _to: Cell): number {
    return 1;
  }

  lowestCost(): number {
    const { costs } = this;
    if (!costs) return 1;
    let lowest = costs[0];
    for (let cell = 1; cell < costs.length; cell++) if (costs[cell] < lowest) lowest = costs[cell];
    return lowest;
  }

  /** Whether any move may cost other than 1. */
  isWeighted(): boolean {
    return this.costs?.some((cost) => cost !== 1) ?? false;
  }

  setPassage(cell: Cell, side: Side, isOpen: boolean): void {
    if (this.isOpen(cell, side) === isOpen) return;
    this.openings[cell] ^= bit(side);
    this.openings[this.across(cell, side)] ^= bit(opposite(side));
  }

  setAllPassages(isOpen: boolean): void {
    for (let cell = 0; cell < this.cellCount; cell++) this.openings[cell] = isOpen ? this.innerSides(cell) : 0;
  }

  setSolid(cell: Cell, isSolid: boolean): void {
    const inner = this.innerSides(cell);
    this.openings[cell] &= ~SOLID;
    for (const side of this.sides) {
      if (inner & bit(side)) this.setPassage(cell, side, !isSolid && !this.isSolid(this.across(cell, side)));
    }
    if (isSolid) this.openings[cell] = SOLID;
  }

  /** `openings` has, for each cell, the bits of its passages or `SOLID`. */
  setOpenings(openings: Uint8Array): void {
    this.openings.set(openings);
  }

  setCost(cell: Cell, cost: number): void {
    if (cost === this.cost(cell)) return;
    this.costs ??= new Float64Array(this.cellCount).fill(1);
    this.costs[cell] = cost;
  }

  /** The same cells, with every wall closed. */
  protected blank(): Grid {
    return new Grid(this.rows, this.cols, this.levels, this.tiled);
  }

  copy(): Grid {
    const copy = this.blank();
    copy.openings.set(this.openings);
    copy.costs = this.costs?.slice();
    copy.start = this.start;
    copy.goals = this.goals;
    copy.seed = this.seed;
    copy.trapCost = this.trapCost;
    return copy;
  }

  seal(): this {
    Object.freeze(this.goals);
    this.#onlyGoal = this.goals.length === 1 ? this.goals[0] : undefined;
    return Object.freeze(this);
  }
}

export function asGrid(maze: Maze): Grid {
  // `instanceof` would fail for a maze from another bundle, which has its own copy of the class.
  if ('sidesAt' in Object(maze)) return maze as Grid;
  throw new MazeError('bad-option', optionMessage('notAMaze'));
}
