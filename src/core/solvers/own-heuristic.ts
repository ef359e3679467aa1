import { optionMessage } from '../../lang/en/options.js';
import { titleMessage } from '../../lang/en/titles.js';
import { MazeError, quoted } from '../errors.js';
import type { Cell, Maze } from '../maze/maze.js';
import { badOption } from '../options.js';
import type { HeuristicFunction } from '../variation.js';

/** A user's heuristic, made to end the run with a clear message if it throws or gives nonsense. */
export function checked(maze: Maze, heuristic: HeuristicFunction): (cell: Cell) => number {
  return (cell) => {
    let estimate: number;
    try {
      estimate = heuristic(cell, maze);
    } catch (cause) {
      const error = cause instanceof Error ? String(cause) : quoted(cause);
      throw new MazeError('algorithm-failed', titleMessage('heuristicThrew', { error }), { cause });
    }
    if (Number.isFinite(estimate) && estimate >= 0) return estimate;
    const given = typeof estimate === 'number' ? estimate : typeof estimate;
    throw badOption('heuristic', optionMessage('takesHeuristicFunction'), given);
  };
}
