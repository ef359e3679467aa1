// Compiled by types.test.js, and never run.
import {
  type Cell,
  generateMaze,
  type Maze,
  recurse,
  registerGenerator,
  registerSolver,
  solveSteps,
  type SolverTools,
  type Step,
  type Steps,
} from '../../src/entries/core.js';

registerSolver('terse', (maze, { moves }) => {
  function* solve(cell: Cell): Steps<boolean> {
    yield { type: 'SOLVE_TRY', cell };
    yield { type: 'MY_NOTE', cell: 'anything', text: 'hello' };
    for (const next of moves(cell)) if (yield* recurse(solve(next))) return true;
    return maze.isGoal(cell);
  }
  return solve(maze.start);
});

// With no annotation, TypeScript widens each type to a string.
function* greet(cell: Cell) {
  yield { type: 'MY_NOTE' };
  yield { type: 'SOLVE_TRY', cell };
  return true;
}
function* widened(maze: Maze) {
  const isFound: boolean = yield* recurse(greet(maze.start));
  yield { type: isFound ? 'SOLVE_RETURN' : 'BACKTRACK', cell: maze.start };
}
function* carver() {
  yield { type: 'BUILD_CARVE', cell: 1, from: 0 };
}
registerSolver('widened', widened);
registerGenerator('widened', carver);

// Code that treats what an algorithm yields as steps.
function* strict(maze: Maze, tools: SolverTools): Generator<Step, boolean, unknown> {
  yield { type: 'SOLVE_TRY', cell: maze.start, from: null };
  return yield* recurse(strict(maze, tools));
}
function* watched(inner: Steps, seen: Cell[]): Generator<Step> {
  for (const step of inner) {
    if (step.type === 'SOLVE_TRY') seen.push(step.cell);
    yield step;
  }
}
registerSolver('strict', strict);
registerSolver('watched', (maze) => watched(widened(maze), []));
registerSolver('borrowed', function* (maze): Steps {
  yield* solveSteps(maze);
});

for (const step of solveSteps(generateMaze())) {
  if (step.type === 'SOLVE_TRY') step.from satisfies Cell | null;
  // @ts-expect-error The built-in steps are still told apart by their type.
  if (step.type === 'SOLVE_PATH') step.cell satisfies Cell;
}

export function* starless(): Steps {
  // @ts-expect-error A recursive call needs yield*.
  yield recurse(starless());
}
// @ts-expect-error An algorithm is a generator function.
registerSolver('ordinary', () => true);
