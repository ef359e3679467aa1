import type { Solver, SolverTools } from '../algorithm.js';
import { listing } from '../listings/listing.js';
import type { Cell, Direction, Maze } from '../maze/maze.js';
import { NO_MEMORY } from '../memory.js';
import { oneFloor, straightMoves } from '../needs.js';
import type { Steps } from '../trace/steps.js';
import { Trail } from '../structures/trail.js';

// prettier-ignore
/** The sides of any one cell lie in this order round it. */
const ANTICLOCKWISE: readonly Direction[] = [
  'N', 'NW', 'W', 'SW', 'S', 'SE', 'E', 'NE',
  'IN', 'CW', 'OUT-CW', 'OUT', 'OUT-CCW', 'CCW',
];
/** The first of these that a cell has is straight ahead in open space. They never lead back. */
const AHEAD: readonly Direction[] = ['S', 'SE', 'E', 'OUT', 'OUT-CW'];

/** Keeps its right hand on the wall. That solves any perfect maze, but can circle an island for ever. */
function* run(maze: Maze, { directions }: SolverTools): Steps<unknown> {
  const trail = new Trail(maze);
  /** For each cell, a bit for each way that it has faced there. */
  const faced = new Uint8Array(maze.cellCount);
  let [cell, hasWall] = [maze.start, false];
  let from: Cell | null = null;

  trail.add(cell, from);
  yield { type: 'SOLVE_TRY', cell, from };
  while (!maze.isGoal(cell)) {
    const [own, passages] = [directions(cell), maze.passages(cell)];
    const sides = ANTICLOCKWISE.filter((side) => own.includes(side));
    /** Where each side leads, if it is open. */
    const ways = sides.map((side) => passages.find((next) => next === maze.neighbor(cell, side)));
    const ahead = sides.indexOf(AHEAD.find((side) => own.includes(side))!);
    // Anticlockwise from the way in, the first side is the one furthest to the right.
    const right: number = (hasWall ? ways.indexOf(from!) + 1 : ahead + sides.length - 1) % sides.length;
    hasWall ||= ways[right] === undefined;
    const first: number = hasWall ? right : ahead;
    const next: Cell | undefined = [...ways.slice(first), ...ways].find((way) => way !== undefined);
    if (next === undefined) return;
    if (faced[cell] & (1 << right)) return yield { type: 'SOLVE_CIRCLE', cell };
    if (hasWall) faced[cell] |= 1 << right;
    hasWall ||= next !== ways[ahead];
    [from, cell] = [cell, next];
    if (!trail.has(cell)) trail.add(cell, from);
    yield { type: 'SOLVE_TRY', cell, from };
  }
  yield { type: 'SOLVE_PATH', cells: trail.pathTo(cell) };
}

const pseudocode = listing`
stand at the start @FIRST
until you stand on the goal:
  if you were here, facing this way:
    give up @SOLVE_CIRCLE
  way = ahead, until you meet a wall;
    then the open way furthest right
  go that way @SOLVE_TRY
return the way, without its detours @SOLVE_PATH`;

export const wallFollower: Solver = {
  run,
  title: 'Wall follower',
  listings: { pseudocode },
  memory: NO_MEMORY,
  options: [],
  needs: [oneFloor, straightMoves],
  reasons: {
    SOLVE_TRY: ({ shape }, _cell, from) =>
      from === null && shape === 'square' ? 'Face south.' : 'Once it has met a wall, the right hand stays on it.',
  },
};
