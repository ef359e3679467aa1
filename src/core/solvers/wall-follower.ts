import type { Solver } from '../algorithm.js';
import { listing } from '../listings/listing.js';
import type { Maze } from '../maze/maze.js';
import { NO_MEMORY } from '../memory.js';
import { oneFloor } from '../needs.js';
import type { Steps } from '../trace/steps.js';
import { Trail } from '../structures/trail.js';

const CLOCKWISE = ['N', 'E', 'S', 'W'] as const;
/** In quarter turns. */
const [AHEAD, RIGHT, BACK, LEFT] = [0, 1, 2, 3];

/** Keeps its right hand on the wall. That solves any perfect maze, but can circle an island for ever. */
function* run(maze: Maze): Steps<unknown> {
  const trail = new Trail(maze);
  const faced = new Uint8Array(maze.cellCount * 4);
  let [cell, heading, hasWall] = [maze.start, CLOCKWISE.indexOf('S'), false];
  const toward = (turn: number) =>
    maze.passages(cell).find((next) => next === maze.neighbor(cell, CLOCKWISE[(heading + turn) % 4]));

  trail.add(cell, null);
  yield { type: 'SOLVE_TRY', cell, from: null };
  while (!maze.isGoal(cell)) {
    // In open space it walks straight on until there is a wall to follow.
    hasWall ||= toward(RIGHT) === undefined;
    const turns = hasWall ? [RIGHT, AHEAD, LEFT, BACK] : [AHEAD, LEFT, BACK, RIGHT];
    const turn = turns.find((candidate) => toward(candidate) !== undefined);
    if (turn === undefined) return;
    if (hasWall && faced[cell * 4 + heading]++) return yield { type: 'SOLVE_CIRCLE', cell };
    const from = cell;
    [cell, heading] = [toward(turn)!, (heading + turn) % 4];
    hasWall ||= turn !== AHEAD;
    if (!trail.has(cell)) trail.add(cell, from);
    yield { type: 'SOLVE_TRY', cell, from };
  }
  yield { type: 'SOLVE_PATH', cells: trail.pathTo(cell) };
}

const pseudocode = listing`
stand at the start, facing south @FIRST
until you stand on the goal:
  if you were here, facing this way:
    give up @SOLVE_CIRCLE
  way = ahead, until you meet a wall;
    then right, else ahead, left or back
  go that way @SOLVE_TRY
return the way, without its detours @SOLVE_PATH`;

export const wallFollower: Solver = {
  run,
  title: 'Wall follower',
  listings: { pseudocode },
  memory: NO_MEMORY,
  options: [],
  needs: [oneFloor],
  reasons: {
    SOLVE_TRY: (_maze, _cell, from) =>
      from === null ? 'Face south.' : 'Once it has met a wall, the right hand stays on it.',
  },
};
