// Makes, compares and measures the grids of test mazes.
import { setTiles } from '../../core/maze/edits.js';
import { Grid } from '../../core/maze/grid.js';
import type { Cell, Position } from '../../core/maze/maze.js';
import { FORWARD_SIDES } from '../../core/maze/sides.js';

export const cellsOf = ({ cellCount }: Grid): Cell[] => Array.from({ length: cellCount }, (_, cell) => cell);

export const transposed = <Item>(rows: readonly Item[][]): Item[][] =>
  rows[0].map((_, col) => rows.map((row) => row[col]));

/** Equal for two mazes with the same cells, walls, costs and ends. */
export const mazeKey = (maze: Grid): string =>
  [
    maze.cols,
    maze.start,
    maze.goals,
    cellsOf(maze).map((cell) => (maze.isSolid(cell) ? '#' : [maze.openSides(cell), maze.cost(cell)])),
  ].join(' ');

export function isOnEdge(maze: Grid, cell: Cell): boolean {
  const { row, col } = maze.position(cell);
  return row === 0 || col === 0 || row === maze.rows - 1 || col === maze.cols - 1;
}

/** Whether walls go all round the maze. The start and the goals may be gaps in them, but not the corners. */
export function hasBorder(maze: Grid): boolean {
  const { rows, cols, cellCount } = maze;
  const areCornersWalls = [0, cols - 1, cellCount - cols, cellCount - 1].every((cell) => maze.isSolid(cell));
  return (
    Math.min(rows, cols) > 2 &&
    areCornersWalls &&
    cellsOf(maze).every((cell) => maze.isSolid(cell) || maze.isEnd(cell) || !isOnEdge(maze, cell))
  );
}

/** A maze with thin walls, as tiles: one for each cell, and one for each place of a wall. `border` is 1 or 0. */
export function tilesOf(maze: Grid, border: number): Grid {
  const sizeOf = (cells: number) => 2 * (cells + border) - 1;
  const tiles = new Grid(sizeOf(maze.rows), sizeOf(maze.cols), 2 * maze.levels - 1, true);
  const tileAt = ({ row, col, level }: Position) => tiles.cellAt(2 * row + border, 2 * col + border, 2 * level);
  const tileOf = (cell: Cell) => tileAt(maze.position(cell));
  const solid = new Uint8Array(tiles.cellCount).fill(1);
  for (const cell of cellsOf(maze)) {
    solid[tileOf(cell)] = 0;
    tiles.setCost(tileOf(cell), maze.cost(cell));
    for (const side of FORWARD_SIDES) if (maze.isOpen(cell, side)) solid[tileOf(cell) + tiles.offsets[side]] = 0;
  }
  setTiles(tiles, solid);
  return Object.assign(tiles, { start: tileOf(maze.start), goals: maze.goals.map(tileOf) });
}

/** The fewest moves from the start to each cell that can be reached, nearest first. */
export function movesFromStart(maze: Grid): Map<Cell, number> {
  const moves = new Map([[maze.start, 0]]);
  for (const [cell, count] of moves)
    for (const next of maze.passages(cell)) if (!moves.has(next)) moves.set(next, count + 1);
  return moves;
}

/** The most calls that a search which tries every path may need on a maze of ours. */
export const MAX_CALLS = 3000;

/**
 * Whether the slowest right programs end soon. One tries every path that repeats no cell. Another deepens, and so
 * follows each such path once for every depth limit up to that of the goal, or else up to the number of cells.
 */
export function isQuickToSearch(maze: Grid): boolean {
  const lastLimit = movesFromStart(maze).get(maze.goals[0]) ?? maze.cellCount;
  const path = new Set<Cell>();
  let calls = 0;
  const visit = (cell: Cell): boolean => {
    calls += Math.max(1, lastLimit - path.size + 1);
    if (calls > MAX_CALLS) return false;
    if (maze.isGoal(cell)) return true;
    path.add(cell);
    const isWithin = maze.passages(cell).every((next) => path.has(next) || visit(next));
    path.delete(cell);
    return isWithin;
  };
  return visit(maze.start);
}
