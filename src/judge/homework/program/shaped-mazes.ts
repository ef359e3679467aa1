// The mazes that a program is tried on where cells are not squares. As with `mazes.ts`, they may never change.
import { generateMaze } from '../../../core/build.js';
import { shuffledWalls } from '../../../core/maze/shuffle.js';
import { asGrid, type Grid } from '../../../core/maze/grid.js';
import type { Cell, ShapeName } from '../../../core/maze/maze.js';
import { randomStream } from '../../../core/maze/random.js';
import { firstThatFits, hasLoop, LOOPS, pathsIn } from './facts.js';

/** About forty cells of any shape. */
const SIZE = { rows: 4, cols: 10 };
const LEAST_CORRIDOR = 25;
const LEAST_REACHED = 25;
const MOST_DIRECTIONS = 6;

const longestPathIn = (grid: Grid) => [...pathsIn(grid).values()].at(-1)!;

function withGoal(grid: Grid, goal: Cell = longestPathIn(grid).at(-1)!): Grid {
  grid.goals = [goal];
  return grid;
}

export function shapedMazes(shape: ShapeName, seed: string) {
  const carved = (generator: string, seed: string) =>
    asGrid(generateMaze({ ...SIZE, shape, generator, seed, buildFrom: 'random' })).copy();

  function withLoops(seed: string): Grid {
    const grid = carved('prim', seed);
    const closed = [...shuffledWalls(grid, randomStream(seed, 'program-loops'))].filter(
      ({ cell, from }) => !grid.passages(from).includes(cell),
    );
    for (const { cell, from } of closed.slice(0, LOOPS)) grid.setPassage(from, grid.sideToward(from, cell), true);
    return withGoal(grid);
  }

  function withNoPath(seed: string): Grid | undefined {
    const grid = withLoops(seed);
    const [goal] = grid.goals;
    for (const side of grid.sidesAt(goal)) grid.setPassage(goal, side, false);
    return hasLoop(grid) && pathsIn(grid).size >= LEAST_REACHED ? grid : undefined;
  }

  function corridor(seed: string): Grid | undefined {
    const grid = carved('dfs', seed);
    const path = longestPathIn(grid);
    const sides = path.slice(1).map((cell, index) => grid.sideToward(path[index], cell));
    grid.setAllPassages(false);
    sides.forEach((side, index) => grid.setPassage(path[index], side, true));
    const directions = new Set(sides.map((side) => grid.directionOf(side)));
    const fits = path.length >= LEAST_CORRIDOR && directions.size >= Math.min(MOST_DIRECTIONS, grid.sides.length);
    return fits ? withGoal(grid) : undefined;
  }

  const near = carved('prim', `${seed} near`);
  return [
    withGoal(carved('prim', `${seed} plain`)),
    withLoops(`${seed} loops`),
    firstThatFits(withNoPath, `${seed} no path`),
    withGoal(near, near.start),
    firstThatFits(corridor, `${seed} corridor`),
  ];
}
