// What the test mazes of every shape are chosen by.
import type { Grid } from '../../../core/maze/grid.js';
import type { Cell } from '../../../core/maze/maze.js';

export const LOOPS = 4;

/** A shortest path to each cell that can be reached, the nearest first. */
export function pathsIn(grid: Grid): Map<Cell, Cell[]> {
  const paths = new Map([[grid.start, [grid.start]]]);
  for (const [cell, path] of paths) {
    for (const next of grid.passages(cell)) if (!paths.has(next)) paths.set(next, [...path, next]);
  }
  return paths;
}

/** Whether one can be reached from the start. */
export function hasLoop(grid: Grid): boolean {
  const reached = [...pathsIn(grid).keys()];
  return reached.flatMap((cell) => grid.passages(cell)).length / 2 >= reached.length;
}

export function firstThatFits(make: (seed: string) => Grid | undefined, seed: string): Grid {
  for (let round = 0; ; round++) {
    const grid = make(`${seed} ${round}`);
    if (grid) return grid;
  }
}
