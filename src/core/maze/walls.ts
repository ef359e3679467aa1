import type { Cell, Maze } from './maze.js';
import { deal, indices, type Random } from './random.js';

const FORWARD = ['S', 'E', 'U'] as const;

/** The place for a wall, between two adjacent cells. */
export interface Wall {
  cell: Cell;
  from: Cell;
}

export function innerWallCount({ rows, cols, levels }: Pick<Maze, 'rows' | 'cols' | 'levels'>): number {
  return ((rows - 1) * cols + rows * (cols - 1)) * levels + rows * cols * (levels - 1);
}

/** What `scatter` places unless it is told how many. */
export const defaultWallCount = (maze: Maze): number => Math.round(innerWallCount(maze) / 4);

/** Every place for an inner wall, standing or not, once each and in random order. */
export function* shuffledWalls(maze: Maze, random: Random): Generator<Wall, void> {
  const ways = maze.levels > 1 ? 3 : 2;
  for (const slot of deal(indices(maze.cellCount * ways), random)) {
    const from = Math.floor(slot / ways);
    const cell = maze.neighbor(from, FORWARD[slot % ways]);
    if (cell !== undefined) yield { cell, from };
  }
}
