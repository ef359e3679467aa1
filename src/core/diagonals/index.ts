// Diagonal moves are an option of a search, and no part of a maze.
import { shapeMessage } from '../../lang/en/shape-errors.js';
import { MazeError } from '../errors.js';
import type { Grid } from '../maze/grid.js';
import { readDiagonals, type SolveOptions } from '../runs/search-run.js';
import { DiagonalGrid } from './diagonal-grid.js';

const views = { safe: new WeakMap<Grid, Grid>(), any: new WeakMap<Grid, Grid>() };

/** The maze with the moves that the options allow. A finished maze gives the same grid each time. */
export function withDiagonals(maze: Grid, options: Pick<SolveOptions, 'diagonals'> | undefined): Grid {
  const { plain } = maze;
  const rule = readDiagonals(options?.diagonals ?? maze.diagonals ?? 'none', 'diagonals');
  if (rule === 'none') return plain;
  if (maze.shape !== 'square' || maze.levels > 1)
    throw new MazeError('unsupported', shapeMessage('diagonalsNeedSquares'));
  if (!Object.isFrozen(plain)) return new DiagonalGrid(plain, rule);
  if (!views[rule].has(plain)) views[rule].set(plain, new DiagonalGrid(plain, rule).seal());
  return views[rule].get(plain)!;
}
