// A maze as a table of the symbols # . S and T, which is easier than a Grid to compare, cut and extend.
import { setTiles } from '../../../core/maze/edits.js';
import { Grid } from '../../../core/maze/grid.js';

export type Tiles = string[][];
export type Place = [row: number, col: number];
/** The places that one move leads to. They may be walls, or outside the maze. */
export type Moves = (from: Place) => Place[];

export const SIDES: Place[] = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

export const movesBy =
  (steps: Place[]): Moves =>
  ([row, col]) =>
    steps.map(([down, right]) => [row + down, col + right]);
export const beside = movesBy(SIDES);

export const tileAt = (tiles: Tiles, [row, col]: Place): string => tiles[row]?.[col] ?? '#';
export const isOpen = (tiles: Tiles, place: Place): boolean => tileAt(tiles, place) !== '#';

export const placesOf = (tiles: Tiles, symbols: string): Place[] =>
  tiles.flatMap((line, row) => line.flatMap((tile, col): Place[] => (symbols.includes(tile) ? [[row, col]] : [])));

export function withTiles(tiles: Tiles, places: Place[], symbol: string): Tiles {
  const copy = tiles.map((line) => [...line]);
  for (const [row, col] of places) copy[row][col] = symbol;
  return copy;
}

/** The open places that can be reached, the nearest first. */
export function reachable(tiles: Tiles, from = placesOf(tiles, 'S'), moves = beside): Place[] {
  const reached = from.filter((place) => isOpen(tiles, place));
  const left = withTiles(tiles, reached, '#');
  for (const place of reached) {
    for (const next of moves(place)) {
      if (!isOpen(left, next)) continue;
      left[next[0]][next[1]] = '#';
      reached.push(next);
    }
  }
  return reached;
}

export const hasPath = (tiles: Tiles, from?: Place[], moves?: Moves): boolean =>
  reachable(tiles, from, moves).some((place) => tileAt(tiles, place) === 'T');

export const tilesOf = (maze: Grid): Tiles =>
  Array.from({ length: maze.rows }, (_, row) =>
    Array.from({ length: maze.cols }, (_, col) => {
      const cell = maze.cellAt(row, col);
      return cell === maze.start ? 'S' : maze.isGoal(cell) ? 'T' : maze.isSolid(cell) ? '#' : '.';
    }),
  );

export function gridOf(tiles: Tiles): Grid {
  const grid = new Grid(tiles.length, tiles[0].length, 1, true);
  grid.start = grid.cellAt(...placesOf(tiles, 'S')[0]);
  grid.goals = placesOf(tiles, 'T').map((goal) => grid.cellAt(...goal));
  setTiles(
    grid,
    Uint8Array.from(tiles.flat(), (tile) => Number(tile === '#')),
  );
  return grid.seal();
}
