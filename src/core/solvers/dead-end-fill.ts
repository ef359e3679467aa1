import { titleMessage } from '../../lang/en/titles.js';
import type { Solver, SolverTools } from '../algorithm.js';
import { pseudocodeListing } from '../listings/pseudocode.js';
import type { Cell, Maze } from '../maze/maze.js';
import { NO_STRUCTURE } from '../search-structure.js';
import type { Steps } from '../trace/steps.js';
import { breadthFirst } from './breadth-first.js';

/** Fills in every dead end. In a perfect maze only the path is left; with loops, a search through what is left finds it. */
function* run(maze: Maze, { moves }: SolverTools): Steps {
  const filled = new Uint8Array(maze.cellCount);
  const exits = (cell: Cell) => moves(cell).filter((next) => !filled[next]);
  const mayFill = (cell: Cell) => !filled[cell] && cell !== maze.start && !maze.isGoal(cell);

  for (let first = 0; first < maze.cellCount; first++) {
    let cell = first;
    while (mayFill(cell)) {
      const ways = exits(cell);
      if (ways.length !== 1) break;
      filled[cell] = 1;
      yield { type: 'SOLVE_FILL', cell };
      cell = ways[0];
    }
  }

  // The filling is the lesson here, so the search's queue is not shown.
  for (const step of breadthFirst(maze, { moves: exits })) {
    if (step.type !== 'SOLVE_ENQUEUE') yield step;
  }
}

const pseudocode = pseudocodeListing([
  'forEachCellButEnds',
  '  whileOneWayOut',
  '    fillItIn @SOLVE_FILL',
  'searchCellsLeft @SOLVE_TRY',
  'returnPathThroughThem @SOLVE_PATH',
]);

export const deadEndFill: Solver = {
  run,
  title: titleMessage('titleDeadEndFill'),
  listings: { pseudocode },
  structure: NO_STRUCTURE,
  minimizes: 'moves',
  options: ['order'],
  fills: true,
  reasons: { SOLVE_TRY: titleMessage('reasonLeftAfterFilling') },
};
