// The pruning rules of jump point search: which turns a cheapest path may need.
// Of paths that cost the same, only the one that goes diagonally first is followed.
import type { Grid } from '../maze/grid.js';
import type { Cell } from '../maze/maze.js';
import { bit, EAST, NO_SIDE, NORTH, opposite, type Side, SOUTH, WEST } from '../maze/sides.js';
import { NORTH_EAST, NORTH_WEST, SOUTH_EAST, SOUTH_WEST } from '../shapes/compass.js';
import { zeros } from '../collections/scratch.js';

const COMPASS = [NORTH, NORTH_EAST, EAST, SOUTH_EAST, SOUTH, SOUTH_WEST, WEST, NORTH_WEST];
const NO_WALLS = bit(NORTH) | bit(SOUTH) | bit(EAST) | bit(WEST);

/** A turn, and the one or two moves that lead to the same cell from the one before, at no more cost. */
type Shortcut = [turn: Side, first: Side, second?: Side];

// The shortcuts on one side of the heading, with each direction in eighths of a full turn from the heading.
// prettier-ignore
const [AFTER_STRAIGHT, AFTER_DIAGONAL] = [
  [[1, 1, 0], [2, 1], [3, 2]],
  [[2, 1, 1], [3, 1]],
];

const SHORTCUTS: Shortcut[][] = [];
const PARTS: Side[][] = [];
COMPASS.forEach((heading, place) => {
  const leftAndRight = (eighths: number[]) =>
    [1, 7].map((sideways) => eighths.map((by) => COMPASS[(place + sideways * by) % 8]));
  const isDiagonal = place % 2 === 1;
  SHORTCUTS[heading] = (isDiagonal ? AFTER_DIAGONAL : AFTER_STRAIGHT).flatMap(leftAndRight) as Shortcut[];
  PARTS[heading] = isDiagonal ? leftAndRight([1]).flat() : [];
});

export class Turns {
  /** Each cell's open sides, once they have been asked for. Jumps pass over one cell many times. */
  readonly #open: Int32Array;
  readonly #hasCosts: boolean;

  constructor(private readonly grid: Grid) {
    this.#open = zeros(Int32Array, grid.cellCount);
    this.#hasCosts = grid.plain.isWeighted();
  }

  /** The straight parts of a diagonal heading: north and east, for north-east. A straight heading has none. */
  static partsOf(heading: Side): readonly Side[] {
    return PARTS[heading];
  }

  isOpen(cell: Cell, side: Side): boolean {
    return (this.#sidesOf(cell) & bit(side)) !== 0;
  }

  /** How far a straight jump gets while no wall or goal is near, so that no turn need be checked. That is most of a jump. */
  skipOpenSpace(cell: Cell, heading: Side): Cell {
    if (this.#hasCosts || heading > WEST) return cell;
    const { plain } = this.grid;
    const sideways = heading < EAST ? EAST : NORTH;
    for (
      let next = cell;
      plain.openSides(next) === NO_WALLS && !plain.isGoal(next);
      next = plain.across(next, heading)
    ) {
      const beside =
        plain.openSides(plain.across(next, sideways)) & plain.openSides(plain.across(next, opposite(sideways)));
      if (!(beside & bit(heading))) break;
      cell = next;
    }
    return cell;
  }

  /** After a move, a bit for each turn whose shortcut is barred by a wall, or may cost more. */
  forced(from: Cell, cell: Cell, heading: Side): number {
    const [here, before] = [this.#sidesOf(cell), this.#sidesOf(from)];
    const shortcuts = SHORTCUTS[heading];
    let forced = 0;
    for (let index = 0; index < shortcuts.length; index++) {
      const shortcut = shortcuts[index];
      const turn = shortcut[0];
      if (!(here & bit(turn))) continue;
      const between = this.grid.across(from, shortcut[1]);
      const isOpen = before & bit(shortcut[1]) && (shortcut.length < 3 || this.isOpen(between, shortcut[2]!));
      if (!isOpen || (this.#hasCosts && !this.#costAlike(cell, between, turn))) forced |= bit(turn);
    }
    return forced;
  }

  /** A bit for each heading to jump in from a jump point: onward, and any forced turn. From the start, all. */
  onward(from: Cell | null, cell: Cell): number {
    if (from === null) return ~0;
    const heading = this.grid.sideToward(from, cell);
    const forced = this.forced(this.grid.across(cell, opposite(heading)), cell, heading);
    return PARTS[heading].reduce((sides, part) => sides | bit(part), bit(heading) | forced);
  }

  #sidesOf(cell: Cell): number {
    return (this.#open[cell] ||= this.grid.openSides(cell) | bit(NO_SIDE));
  }

  /** The shorter path is sure to be the cheaper only if the three cells cost the same. */
  #costAlike(cell: Cell, between: Cell, turn: Side): boolean {
    const { grid } = this;
    const cost = grid.cost(cell);
    return cost > 0 && cost === grid.cost(between) && cost === grid.cost(grid.across(cell, turn));
  }
}

/**
 * The cells that a jump enters, in order. Undefined if no straight line of open moves leads from `from` to `to`.
 * A search passes its `Turns` as `walls`, since that remembers which sides are open.
 */
export function cellsAlongJump(grid: Grid, from: Cell, to: Cell, walls: Grid | Turns = grid): Cell[] | undefined {
  const heading = grid.sideToward(from, to);
  const cells: Cell[] = [];
  for (let cell = from; cell !== to; cells.push(cell)) {
    if (!walls.isOpen(cell, heading)) return undefined;
    cell = grid.across(cell, heading);
  }
  return cells;
}
