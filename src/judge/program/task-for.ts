import { DIAGONAL } from '../../core/diagonals/grid.js';
import { MazeError } from '../../core/errors.js';
import { asGrid, type Grid } from '../../core/maze/grid.js';
import type { Cell, Maze, Position } from '../../core/maze/maze.js';
import { searcherOf, type SolveOptions } from '../../core/runs/search-run.js';
import { dfs } from '../../core/solvers/dfs.js';
import { estimatorFor } from '../../core/solvers/estimates.js';
import { featureErrorMessage } from '../../lang/en/feature-errors.js';
import { grouped } from '../../lang/message.js';
import { hasSquareMoves } from '../positions.js';
import { PROGRAM_LIMITS, type ProvidedMaze, type Task } from './task.js';

export type Program = Pick<Task, 'language' | 'source' | 'mazeText'> & Partial<Omit<Task, 'world'>>;

function refuseOver(limit: number, size: number, key: 'programSourceTooLong' | 'programMazeTooLarge'): void {
  if (size > limit)
    throw new MazeError('too-large', featureErrorMessage(key, { limit: grouped(limit), count: grouped(size) }));
}

/** The estimates that the page's own search would use, where the tracers cannot work them out from rows and columns. */
function estimatesOf(maze: Grid, cells: Cell[], { solver, heuristic }: SolveOptions): number[] | undefined {
  // A* and IDA* add the estimate to a cost, so the estimate must be in units of cost too.
  const costOfMove = /^(astar|ida-star)$/i.test(String(solver).trim()) ? maze.lowestCost() : 1;
  if (hasSquareMoves(maze) && (heuristic ?? 'manhattan') === 'manhattan' && costOfMove === 1) return undefined;
  return cells.map(estimatorFor(maze, heuristic ?? (maze.diagonals ? 'octile' : 'manhattan'), costOfMove));
}

function providedMazeOf(maze: Grid, search: SolveOptions): ProvidedMaze {
  const { order } = searcherOf(maze, 'dfs', dfs, search);
  const cells = Array.from({ length: maze.cellCount }, (_, cell) => cell);
  const numbersOf = ({ row, col, level }: Position) => (maze.levels > 1 ? [row, col, level] : [row, col]);
  return {
    places: cells.map((cell) => numbersOf(maze.position(cell))),
    passages: cells.map((cell) => maze.cellsToward(cell, maze.openSides(cell), order(cell))),
    costs: cells.map((cell) => maze.cost(cell)),
    start: maze.start,
    goals: [...maze.goals],
    estimates: estimatesOf(maze, cells, search),
    ...(!hasSquareMoves(maze) && {
      around: cells.map((cell) => maze.sidesAt(cell).map((side) => numbersOf(maze.beyond(cell, side)))),
      diagonal: maze.diagonals && DIAGONAL,
    }),
  };
}

export const checkProgramMaze = ({ cellCount }: Maze): void =>
  refuseOver(PROGRAM_LIMITS.cells, cellCount, 'programMazeTooLarge');

/**
 * Makes the task of running a program on a maze. Throws if the program or the maze is too large. `search` sets the
 * order of `passages`, and the heuristic of `estimate`.
 */
export function taskFor(
  maze: Maze,
  { args = [], input, isTraced = true, ...program }: Program,
  search: SolveOptions = {},
): Task {
  refuseOver(PROGRAM_LIMITS.sourceLength, program.source.length, 'programSourceTooLong');
  checkProgramMaze(maze);
  return { ...program, args, input, isTraced, world: providedMazeOf(asGrid(maze), search) };
}
