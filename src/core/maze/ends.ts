import { optionMessage } from '../../lang/en/options.js';
import { MazeError } from '../errors.js';
import { readPlaces } from '../options.js';
import type { Grid } from './grid.js';
import type { Cell, Maze, Place } from './maze.js';

export interface EndOptions {
  start?: Place | string;
  goal?: Place | readonly Place[] | string;
}

/** A cell's row and column, and its level where there are floors. */
export function coordinates(maze: Maze, cell: Cell): number[] {
  const { row, col, level } = maze.position(cell);
  return maze.levels > 1 ? [row, col, level] : [row, col];
}

/** A cell as messages name it: "(2, 3)". */
export const cellName = (maze: Maze, cell: Cell): string => `(${coordinates(maze, cell).join(', ')})`;

/** The cells that the `start` or `goal` option names; none if it was left out. */
export function endCells(grid: Grid, options: EndOptions, name: 'start' | 'goal'): Cell[] {
  if (options[name] == null) return [];
  const cells = readPlaces(options[name], name).map(({ row, col, level = 0 }) => {
    const end = `${name} (${row}, ${col}${level || grid.levels > 1 ? `, ${level}` : ''})`;
    if (!grid.contains({ row, col, level })) {
      const last = cellName(grid, grid.cellCount - 1);
      throw new MazeError(
        'bad-option',
        grid.isRectangle
          ? optionMessage('endOutsideRectangle', { end, first: cellName(grid, 0), last })
          : optionMessage('endOutsideShape', { end, cell: last }),
      );
    }
    const cell = grid.cellAt(row, col, level);
    if (grid.isSolid(cell)) throw new MazeError('bad-option', optionMessage('endIsOnWall', { end }));
    return cell;
  });
  if (name === 'start' && cells.length > 1) throw new MazeError('bad-option', optionMessage('severalStarts'));
  return [...new Set(cells)];
}

/** Cells as the `start` and `goal` options take them: "2,3;4,5". */
export const formatCells = (maze: Maze, cells: readonly Cell[]): string =>
  cells.map((cell) => coordinates(maze, cell)).join(';');
