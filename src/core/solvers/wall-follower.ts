import { titleMessage } from '../../lang/en/titles.js';
import { type Solver, oneFloor, straightMoves } from '../algorithm.js';
import { pseudocodeListing } from '../listings/pseudocode.js';
import { asGrid, type Grid } from '../maze/grid.js';
import type { Cell, Direction, Maze } from '../maze/maze.js';
import { bit, NO_SIDE, opposite, type Side } from '../maze/sides.js';
import { NO_STRUCTURE } from '../search-structure.js';
import type { Steps } from '../trace/steps.js';
import { SearchTree } from '../collections/search-tree.js';

// prettier-ignore
/** The sides of any one cell lie in this order round it. */
const ANTICLOCKWISE: readonly Direction[] = [
  'N', 'NW', 'W', 'SW', 'S', 'SE', 'E', 'NE',
  'IN', 'CW', 'OUT-CW', 'OUT', 'OUT-CCW', 'CCW',
];
/** In open space, the first of these directions that a cell has counts as straight ahead. No two of them are opposite. */
const AHEAD: readonly Direction[] = ['S', 'SE', 'E', 'OUT', 'OUT-CW'];

/** Cells of one kind share their list of sides, so each list is sorted once. */
const sortedSides = new WeakMap<readonly Side[], { sides: Side[]; ahead: number }>();

/** A cell's sides anticlockwise, and the place among them of the one that is straight ahead. */
function sidesAround(grid: Grid, cell: Cell) {
  const own = grid.sidesAt(cell);
  if (!sortedSides.has(own)) {
    const named = (names: readonly Direction[]) =>
      names.flatMap((name) => own.filter((side) => grid.directionOf(side) === name));
    const sides = named(ANTICLOCKWISE);
    sortedSides.set(own, { sides, ahead: sides.indexOf(named(AHEAD)[0]) });
  }
  return sortedSides.get(own)!;
}

/** Keeps its right hand on the wall. That solves any perfect maze, but can circle an island for ever. */
function* run(maze: Maze): Steps<unknown> {
  const grid = asGrid(maze);
  const tree = new SearchTree(maze);
  /** For each cell, a bit for each direction that the solver has faced there. */
  const faced = new Uint8Array(maze.cellCount);
  let [cell, back, hasWall] = [maze.start, NO_SIDE, false];

  tree.add(cell, null);
  yield { type: 'SOLVE_TRY', cell, from: null };
  while (!maze.isGoal(cell)) {
    if (grid.openSides(cell) === 0) return;
    const { sides, ahead } = sidesAround(grid, cell);
    // Anticlockwise from the way back, the first side is the one furthest to the right.
    const right: number = (hasWall ? sides.indexOf(back) + 1 : ahead + sides.length - 1) % sides.length;
    if (faced[cell] & bit(right)) return yield { type: 'SOLVE_CIRCLE', cell };
    hasWall ||= !grid.isOpen(cell, sides[right]);
    if (hasWall) faced[cell] |= bit(right);

    let way: number = hasWall ? right : ahead;
    while (!grid.isOpen(cell, sides[way])) way = (way + 1) % sides.length;
    hasWall ||= way !== ahead;
    const from = cell;
    cell = grid.across(from, sides[way]);
    back = opposite(sides[way]);
    if (!tree.has(cell)) tree.add(cell, from);
    yield { type: 'SOLVE_TRY', cell, from };
  }
  yield { type: 'SOLVE_PATH', cells: tree.pathTo(cell) };
}

const pseudocode = pseudocodeListing([
  'standAtStart @FIRST',
  'untilOnGoal',
  '  ifHereBefore',
  '    giveUpSearch @SOLVE_CIRCLE',
  '  chooseWay',
  '    chooseWayContinued',
  '  goThatWay @SOLVE_TRY',
  'returnWayWithoutDetours @SOLVE_PATH',
]);

export const wallFollower: Solver = {
  run,
  title: titleMessage('titleWallFollower'),
  listings: { pseudocode },
  structure: NO_STRUCTURE,
  minimizes: 'nothing',
  options: [],
  needs: [oneFloor, straightMoves],
  reasons: {
    SOLVE_TRY: ({ shape }, _cell, from) =>
      from === null && shape === 'square' ? titleMessage('reasonFaceSouth') : titleMessage('reasonHandOnWall'),
  },
};
