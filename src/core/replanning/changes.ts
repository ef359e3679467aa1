// The random changes that hit a maze while it is walked.
import type { Grid } from '../maze/grid.js';
import type { Cell } from '../maze/maze.js';
import { type Random, randomIndex } from '../maze/random.js';
import { FLAT_SIDES } from '../maze/sides.js';
import { applyStep } from '../trace/effects.js';
import type { WalkStep } from '../trace/steps.js';

export type Change = Extract<WalkStep, { type: `${'WALL' | 'TRAP'}_${string}` }>;

/** A wall across the route needs a search to show that a path remains, so few are considered for one change. */
const MAX_SEARCHES = 6;

/** The first thing found among `count` places, looking from a random one onwards. */
function findAmong<T>(count: number, random: Random, look: (place: number) => T | undefined): T | undefined {
  const first = randomIndex(count, random);
  for (let offset = 0; offset < count; offset++) {
    const found = look((first + offset) % count);
    if (found) return found;
  }
  return undefined;
}

function canReachGoal(grid: Grid): boolean {
  const seen = new Uint8Array(grid.cellCount);
  const pending = [grid.start];
  for (let cell; (cell = pending.pop()) !== undefined;) {
    if (grid.isGoal(cell)) return true;
    seen[cell] = 1;
    for (const next of grid.passages(cell)) if (!seen[next]) pending.push(next);
  }
  return false;
}

export class MazeChanges {
  #toAppear: number;
  #toVanish: number;
  #searchesLeft = 0;
  readonly #firstStart: Cell;

  /** The walker stands at the `start` of `grid`. */
  constructor(
    private readonly grid: Grid,
    count: number,
    private readonly trapCost: number,
    private readonly random: Random,
  ) {
    this.#toAppear = Math.ceil(count / 2);
    this.#toVanish = count - this.#toAppear;
    this.#firstStart = grid.start;
  }

  get left(): number {
    return this.#toAppear + this.#toVanish;
  }

  /** Picks the next change at random. Undefined if the maze has no room for one just now. */
  draw(route: readonly Cell[]): Change | undefined {
    this.#searchesLeft = MAX_SEARCHES;
    const appearsFirst = this.random() * this.left < this.#toAppear;
    return appearsFirst ? (this.#appear(route) ?? this.#vanish()) : (this.#vanish() ?? this.#appear(route));
  }

  /** Half of the new walls and traps, and so a quarter of all changes, are aimed at the route ahead. */
  #appear(route: readonly Cell[]): Change | undefined {
    if (this.#toAppear === 0) return undefined;
    const { random } = this;
    const ahead = new Set(route);
    const trap = (cell: Cell) => this.#trap('TRAP_APPEAR', cell);
    const wall = (cell: Cell, from: Cell) => this.#newWall(cell, from, ahead);
    const aimed = () =>
      this.#either(
        () => findAmong(route.length - 1, random, (move) => trap(route[move + 1])),
        () => findAmong(route.length - 1, random, (move) => wall(route[move + 1], route[move])),
      );
    const change = (random() < 0.5 ? aimed() : undefined) ?? this.#anywhere(trap, wall);
    if (change) this.#toAppear--;
    return change;
  }

  #vanish(): Change | undefined {
    if (this.#toVanish === 0) return undefined;
    const change = this.#anywhere(
      (cell) => this.#trap('TRAP_VANISH', cell),
      (cell, from) => this.#oldWall(cell, from),
    );
    if (change) this.#toVanish--;
    return change;
  }

  #either(one: () => Change | undefined, other: () => Change | undefined): Change | undefined {
    return this.random() < 0.5 ? (one() ?? other()) : (other() ?? one());
  }

  #anywhere(trap: (cell: Cell) => Change | undefined, wall: (cell: Cell, from: Cell) => Change | undefined) {
    const { random } = this;
    const grid = this.grid.plain;
    const ways = grid.sides.length;
    const wallAt = (place: number) => {
      const cell = Math.floor(place / ways);
      const from = grid.beside(cell, grid.sides[place % ways]);
      return from === undefined ? undefined : wall(cell, from);
    };
    return this.#either(
      () => findAmong(grid.cellCount, random, trap),
      () => findAmong(grid.cellCount * ways, random, wallAt),
    );
  }

  #isProtected(cell: Cell): boolean {
    return cell === this.#firstStart || this.grid.isEnd(cell);
  }

  #trap(type: 'TRAP_APPEAR' | 'TRAP_VANISH', cell: Cell): Change | undefined {
    const { grid, trapCost } = this;
    const fits = grid.cost(cell) === (type === 'TRAP_APPEAR' ? 1 : trapCost);
    return fits && !grid.isSolid(cell) && !this.#isProtected(cell) ? { type, cell, cost: trapCost } : undefined;
  }

  #newWall(cell: Cell, from: Cell, ahead: Set<Cell>): Change | undefined {
    const { grid } = this;
    if (!grid.isOpen(from, grid.sideToward(from, cell)) || this.#touchesWalker(cell, from)) return undefined;
    // A thin wall cannot stand across a corner.
    if (grid.tiled ? this.#isProtected(cell) : grid.moveLength(from, cell) > 1) return undefined;
    const change: Change = { type: 'WALL_APPEAR', cell, from: grid.tiled ? null : from };
    // A wall beside a diagonal move may close it.
    const mayBlock = grid.diagonals
      ? ahead.has(cell) || ahead.has(from)
      : ahead.has(cell) && ahead.has(change.from ?? cell);
    if (!mayBlock) return change;
    if (this.#searchesLeft-- <= 0) return undefined;
    const changed = grid.copy();
    applyStep(changed, change);
    return canReachGoal(changed) ? change : undefined;
  }

  #oldWall(cell: Cell, from: Cell): Change | undefined {
    const { grid } = this;
    const isWall = grid.tiled
      ? grid.isSolid(cell) && FLAT_SIDES.every((side) => grid.beside(cell, side) !== undefined)
      : !grid.isOpen(from, grid.sideToward(from, cell));
    return isWall && !this.#touchesWalker(cell, from)
      ? { type: 'WALL_VANISH', cell, from: grid.tiled ? null : from }
      : undefined;
  }

  #touchesWalker(cell: Cell, from: Cell): boolean {
    return cell === this.grid.start || (from === this.grid.start && !this.grid.tiled);
  }
}
