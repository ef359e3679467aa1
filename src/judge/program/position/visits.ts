import type { Cell, Maze, Position } from '../../../core/maze/maze.js';
import type { SolveStep } from '../../../core/trace/steps.js';
import { movesApart } from '../moves.js';
import { cellOf, placeOf, type Reading } from './reading.js';
import type { Search } from './searches.js';
import type { Frame } from './timeline.js';

/** A sample, read as a place in the maze. */
export interface Visit {
  moment: number;
  frame: Frame;
  place: Position;
  /** Undefined off the grid. */
  cell: Cell | undefined;
}

export interface TimedStep {
  step: SolveStep;
  moment: number;
}

export const visitsOf = ({ samples }: Search, reading: Reading, maze: Maze): Visit[] =>
  samples.map(({ moment, frame, numbers }) => {
    const place = placeOf(numbers, reading, maze);
    return { moment, frame, place, cell: cellOf(place, maze) };
  });

export const movesBetween = (one: Visit, other: Visit, maze: Maze): number => movesApart(one.place, other.place, maze);

/** The step by which a program goes on from a place, on the grid or off it. */
export const entering = ({ cell, place: { row, col }, moment }: Visit, from: Cell | null): TimedStep => ({
  step: cell === undefined ? { type: 'SOLVE_OUTSIDE', from, row, col } : { type: 'SOLVE_TRY', cell, from },
  moment,
});
