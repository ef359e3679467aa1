import type { Algorithm } from '../algorithm.js';
import { compose, heuristicNote, weighted } from './compose.js';
import type { Listings } from './listing.js';

export const jpsListings = ({ variation = {} }: Algorithm): Listings => ({
  pseudocode: compose(
    'solve(start):',
    '  put start in the queue, with g = 0 @FIRST',
    '  while the queue is not empty:',
    `    cell = take the least f = g + ${weighted(variation, 'h')} @SOLVE_TRY`,
    '    if cell is the goal: return its path @SOLVE_PATH',
    '    for each way onward, or forced turn:',
    '      next = jump(cell, way), if any',
    '      g = g of cell + cost of the jump',
    '      if g is the best yet for next:',
    '        put next in the queue, with g @SOLVE_ENQUEUE',
    '  return no path',
    '\njump(cell, way):',
    '  while the way is open: move one cell',
    '    if it is the goal: return it',
    '    if it has a forced turn: return it',
    '    for each part of a diagonal way:',
    '      if jump(it, part): return it',
    '\nonward from NE: NE, and its parts N, E',
    'onward from the start: every way',
    'a turn is forced if a wall or a trap',
    '  spoils the shortcut past the cell',
    heuristicNote({ ...variation, isDiagonal: true }, 'the estimate h:'),
  ),
});
