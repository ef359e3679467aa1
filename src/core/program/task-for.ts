import { DIAGONAL } from '../diagonals/diagonal-grid.js';
import { grouped, MazeError } from '../errors.js';
import { asGrid, type Grid } from '../maze/grid.js';
import type { Maze, Position } from '../maze/maze.js';
import { estimatorFor } from '../solvers/estimates.js';
import { hasSquareMoves } from './moves.js';
import { PROGRAM_LIMITS, type Task, type World } from './task.js';

export type Program = Pick<Task, 'language' | 'source' | 'mazeText'> & Partial<Omit<Task, 'world'>>;

function refuseOver(limit: number, size: number, what: string, unit: string): void {
  if (size > limit)
    throw new MazeError('too-large', `${what} may have ${grouped(limit)} ${unit}. This one has ${grouped(size)}.`);
}

function worldOf(maze: Grid): World {
  const cells = Array.from({ length: maze.cellCount }, (_, cell) => cell);
  const numbersOf = ({ row, col, level }: Position) => (maze.levels > 1 ? [row, col, level] : [row, col]);
  return {
    places: cells.map((cell) => numbersOf(maze.position(cell))),
    passages: cells.map((cell) => maze.passages(cell)),
    costs: cells.map((cell) => maze.cost(cell)),
    start: maze.start,
    goals: [...maze.goals],
    ...(!hasSquareMoves(maze) && {
      around: cells.map((cell) => maze.sidesAt(cell).map((side) => numbersOf(maze.beyond(cell, side)))),
      estimates: cells.map(estimatorFor(maze, maze.diagonals ? 'octile' : 'manhattan', 1)),
      diagonal: maze.diagonals && DIAGONAL,
    }),
  };
}

export const checkProgramMaze = ({ cellCount }: Maze): void =>
  refuseOver(PROGRAM_LIMITS.cells, cellCount, "A program's maze", 'cells');

/** The task of running a program on a maze. Either is refused if it is too large. */
export function taskFor(maze: Maze, { args = [], input, isTraced = true, ...program }: Program): Task {
  refuseOver(PROGRAM_LIMITS.sourceLength, program.source.length, 'A program', 'characters');
  checkProgramMaze(maze);
  return { ...program, args, input, isTraced, world: worldOf(asGrid(maze)) };
}
