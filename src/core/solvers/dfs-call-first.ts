import { titleMessage } from '../../lang/en/titles.js';
import type { Solver, SolverTools } from '../algorithm.js';
import { callFirstListings } from '../listings/dfs-call-first.js';
import type { Cell, Direction, Maze } from '../maze/maze.js';
import { CALL_STACK } from '../search-structure.js';
import { recurse } from '../trace/recurse.js';
import type { Refusal, Steps } from '../trace/steps.js';

/** Calls itself in every direction, and leaves it to the call to find out that it cannot go there. */
function run(maze: Maze, { moves, directions }: SolverTools): Steps<boolean> {
  const visited = new Uint8Array(maze.cellCount);

  function* refuse(from: Cell, direction: Direction, reason: Refusal): Steps<boolean> {
    yield { type: 'SOLVE_REFUSE', from, direction, reason };
    return false;
  }

  function* solve(from: Cell, direction: Direction): Steps<boolean> {
    const cell = maze.neighbor(from, direction);
    if (cell === undefined) return yield* refuse(from, direction, 'outside');
    if (!moves(from).includes(cell)) return yield* refuse(from, direction, 'wall');
    if (visited[cell]) return yield* refuse(from, direction, 'visited');
    return yield* enter(cell, from);
  }

  function* enter(cell: Cell, from: Cell | null): Steps<boolean> {
    visited[cell] = 1;
    yield { type: 'SOLVE_TRY', cell, from };
    let isFound = maze.isGoal(cell);
    for (const direction of directions(cell)) isFound ||= yield* recurse(solve(cell, direction));
    yield { type: isFound ? 'SOLVE_RETURN' : 'BACKTRACK', cell };
    return isFound;
  }

  return enter(maze.start, null);
}

export const dfsCallFirst: Solver = {
  run,
  title: titleMessage('titleDfsCallFirst'),
  structure: CALL_STACK,
  minimizes: 'nothing',
  hasTraceExercise: true,
  callsFirst: true,
  options: ['order', 'maxDepth'],
  listings: callFirstListings,
};
