import { DIAGONAL, withDiagonals } from '../../core/diagonals/grid.js';
import { MazeError } from '../../core/errors.js';
import { asTiles } from '../../core/formats/write.js';
import { asGrid, type Grid } from '../../core/maze/grid.js';
import type { Cell, Maze, Position } from '../../core/maze/maze.js';
import { searcherOf, type SolveOptions } from '../../core/runs/search-run.js';
import { dfs } from '../../core/solvers/dfs.js';
import { estimatorFor } from '../../core/solvers/estimates.js';
import { featureErrorMessage } from '../../lang/en/feature-errors.js';
import { grouped } from '../../lang/message.js';
import { hasSquareMoves } from '../positions.js';
import { PROGRAM_LIMITS, type ProvidedMaze, type Task } from './task.js';

export type Program = Pick<Task, 'language' | 'source' | 'mazeText'> &
  Partial<Omit<Task, 'world' | 'tiles'>> & {
    /** The provided name `grid`: a symbol for each cell of `tilesOf(maze)`. Without it, the symbols are `#.ST`. */
    rows?: string[][];
  };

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

/** The maze that a program searches if it uses `grid`. Only a rectangle of squares on one floor has one. */
export function tilesOf({ plain }: Grid): Grid | undefined {
  if (!plain.isRectangle || plain.levels > 1) return undefined;
  return plain.tiled ? plain : asTiles(plain);
}

function providedTilesOf(maze: Grid, search: SolveOptions, rows: string[][] | undefined): Task['tiles'] {
  const tiles = tilesOf(maze);
  if (!tiles || tiles.cellCount > PROGRAM_LIMITS.cells) return undefined;
  const symbolOf = (cell: Cell) =>
    cell === tiles.start ? 'S' : tiles.isGoal(cell) ? 'T' : tiles.isSolid(cell) ? '#' : '.';
  rows ??= Array.from({ length: tiles.rows }, (_, row) =>
    Array.from({ length: tiles.cols }, (_, col) => symbolOf(tiles.cellAt(row, col))),
  );
  return maze.tiled ? { rows } : { rows, world: providedMazeOf(withDiagonals(tiles, search), search) };
}

export const checkProgramMaze = ({ cellCount }: Maze): void =>
  refuseOver(PROGRAM_LIMITS.cells, cellCount, 'programMazeTooLarge');

/**
 * Makes the task of running a program on a maze. Throws if the program or the maze is too large. `search` sets the
 * order of `passages`, and the heuristic of `estimate`.
 */
export function taskFor(maze: Maze, { args = [], input, rows, ...program }: Program, search: SolveOptions = {}): Task {
  refuseOver(PROGRAM_LIMITS.sourceLength, program.source.length, 'programSourceTooLong');
  checkProgramMaze(maze);
  const grid = asGrid(maze);
  const tiles = /\bgrid\b/.test(`${program.source} ${program.call}`) ? providedTilesOf(grid, search, rows) : undefined;
  return { ...program, args, input, tiles, world: providedMazeOf(grid, search) };
}
