import { titleMessage } from '../../lang/en/titles.js';
import type { Solver, SolverTools } from '../algorithm.js';
import { pseudocodeListing } from '../listings/pseudocode.js';
import type { Cell, Maze } from '../maze/maze.js';
import { CALL_STACK } from '../search-structure.js';
import { recurse } from '../trace/recurse.js';
import type { Steps } from '../trace/steps.js';

/** Goes on past the goal, and enters a cell again whenever it finds a shorter route to it. */
function* run(maze: Maze, { moves }: SolverTools): Steps {
  const bestDepth = new Float64Array(maze.cellCount).fill(Infinity);
  const path: Cell[] = [];
  let shortest: Cell[] | undefined;

  function* solve(cell: Cell, from: Cell | null): Steps {
    const depth = path.push(cell);
    bestDepth[cell] = depth;
    yield { type: 'SOLVE_TRY', cell, from };
    if (maze.isGoal(cell)) {
      if (!shortest || depth < shortest.length) shortest = [...path];
    } else {
      for (const next of moves(cell)) {
        if (depth + 1 < bestDepth[next]) yield* recurse(solve(next, cell));
        else if (next !== from) yield { type: 'SOLVE_PRUNE', cell: next, from: cell, cost: bestDepth[next] };
      }
    }
    path.pop();
    yield { type: 'BACKTRACK', cell };
  }

  yield* recurse(solve(maze.start, null));
  if (shortest) yield { type: 'SOLVE_PATH', cells: shortest };
}

const pseudocode = pseudocodeListing([
  'defineSolveCellDepth',
  '  ifNotShallowerReturn @SOLVE_PRUNE',
  '  setBestDepth @SOLVE_TRY',
  '  ifCellIsGoal',
  '    keepPathIfShortest @GOAL',
  '  forEachPassageOnward',
  '    solveNextDeeper @CALL',
  '  returnNothing @BACKTRACK',
  '\nanswerIsPathKept @SOLVE_PATH',
]);

export const dfsShortest: Solver = {
  run,
  title: titleMessage('titleDfsShortest'),
  structure: CALL_STACK,
  minimizes: 'moves',
  options: ['order', 'maxDepth'],
  isExhaustive: true,
  listings: { pseudocode },
};
