// Refuses a grid that could be read as a maze but is more likely something else: coordinates, or several mazes.
import { readerMessage } from '../../lang/en/readers.js';
import type { Message } from '../../lang/message.js';
import type { Grid } from '../maze/grid.js';
import { errorAt, type Mark, type ParsedGrid, type ReaderOptions, type Row } from './reader.js';
import type { Table } from './rows.js';

const isWhole = (cell: string) => /^\d+$/.test(cell);

/**
 * Whether the rows are two columns of whole numbers, perhaps under `x,y`, that make a walk or are too large to mean
 * floor, wall, start and goal.
 */
function arePoints(rows: Row[]): boolean {
  if (rows.length < 3 || rows.some(({ cells }) => cells.length !== 2)) return false;
  const isPacked = typeof rows[0].cells === 'string' && rows[0].placeOf(1).column === 2;
  const pairs = rows.map(({ cells }) => Array.from(cells));
  if (/^(x,y|y,x)$/i.test(String(pairs[0]))) pairs.shift();
  const cells = pairs.flat();
  if (isPacked || !cells.every(isWhole)) return false;
  const isStep = ([a, b]: string[], at: number) => Math.abs(+a - +pairs[at][0]) + Math.abs(+b - +pairs[at][1]) === 1;
  const isWalk = pairs.length > 3 && pairs.slice(1).every(isStep) && new Set(pairs.map(String)).size === pairs.length;
  const largestSymbol = cells.includes('0') && !isWalk ? 3 : 1;
  return cells.some((cell) => Number(cell) > largestSymbol);
}

/** Whether each line describes one cell: the first two columns count through a grid's places, from 0 or from 1. */
function isCellList(rows: Row[]): boolean {
  const base = Number(rows[0].cells[0]);
  const width = rows.findIndex(({ cells }) => Number(cells[0]) !== base);
  const isAt = ({ cells }: Row, at: number) =>
    Number(cells[0]) === base + Math.floor(at / width) && Number(cells[1]) === base + (at % width);
  return base <= 1 && width > 2 && rows.length >= 2 * width && rows.every(isAt);
}

/** Whether the first row is the heading `0,1,2,3,4`, as pandas writes it, over a grid that has no such numbers. */
function hasColumnNumbers([first, second]: Row[]): boolean {
  const from = first.cells[0] === '' ? 1 : 0;
  const heads = Array.from(first.cells).slice(from);
  if (heads.length < 5 || heads.some((cell, at) => cell !== String(at))) return false;
  return Array.from(second.cells).every((cell) => !(Number(cell) > 3));
}

/** Refuses numbers that say where cells are, rather than what is in them. */
export function checkNotCoordinates({ floors }: Table, { costs, wallSymbols }: ReaderOptions): void {
  const [rows] = floors;
  if (costs != null || floors.length > 1 || rows.length < 2) return;
  const ambiguous = (problem: Message) =>
    errorAt(rows[0].placeOf(0), readerMessage('unlessNumbersAreCosts', { problem }), 'ambiguous-maze');
  if (hasColumnNumbers(rows)) throw ambiguous(readerMessage('looksLikeColumnNumbers'));
  if (wallSymbols) return;
  if (arePoints(rows)) throw ambiguous(readerMessage('looksLikeCoordinates'));
  if (isCellList(rows)) throw ambiguous(readerMessage('looksLikeCellList'));
}

/**
 * Whether the walls look like the corridors of a maze, and the floor like its outer wall: only two cells of the edge
 * are wall, and walls that wind or branch join them. A plain barrier across an open field does neither.
 */
export function hasCorridorsOfWall(grid: Grid): boolean {
  const { rows, cols, levels } = grid;
  if (levels > 1 || rows < 3 || cols < 3) return false;
  const openings: number[] = [];
  for (let row = 0; row < rows && openings.length <= 2; row++) {
    const stride = row === 0 || row === rows - 1 ? 1 : cols - 1;
    for (let cell = row * cols; cell < (row + 1) * cols; cell += stride) if (grid.isSolid(cell)) openings.push(cell);
  }
  if (openings.length !== 2) return false;
  const [from, to] = openings.map((cell) => grid.position(cell));
  const distance = Math.abs(from.row - to.row) + Math.abs(from.col - to.col);
  const joined = new Set([openings[0]]);
  for (const cell of joined) {
    for (const side of grid.sidesAt(cell)) {
      const next = grid.beside(cell, side);
      if (next !== undefined && grid.isSolid(next)) joined.add(next);
    }
  }
  return distance > 1 && joined.has(openings[1]) && joined.size > distance + 1;
}

/** Whether a path on one floor leads from that floor's first cell to its last. */
function isCrossed(grid: Grid, level: number): boolean {
  const first = level * grid.rows * grid.cols;
  const last = first + grid.rows * grid.cols - 1;
  const reached = new Set(grid.isSolid(first) ? [] : [first]);
  for (const cell of reached)
    for (const next of grid.passages(cell)) if (next >= first && next <= last) reached.add(next);
  return reached.has(last);
}

/** Refuses unmarked grids, separated only by empty lines, if each can be solved from corner to corner. */
export function checkUnmarkedFloors({ floors }: Table, parsed: ParsedGrid, options: ReaderOptions): void {
  const { grid, starts, goals, notation } = parsed;
  const hasEnd = starts.length + goals.length > 0 || options.start != null || options.goal != null;
  if (floors.length < 2 || hasEnd || notation === 'costs') return;
  if (floors.every((_, level) => isCrossed(grid, level))) {
    throw errorAt(floors[1][0].placeOf(0), readerMessage('secondMazeOrFloor'), 'ambiguous-maze');
  }
}

/** Refuses grids that each have their own start or goal: the floors of one maze would share them. */
export function checkOneMaze({ floors }: Table, { grid, starts, goals, gaps, hasWalledCorners }: ParsedGrid): void {
  if (floors.length < 2) return;
  const levelOf = (cell: number) => Math.floor(cell / (grid.rows * grid.cols));
  const levelsWith = (marks: Mark[]) => new Set(marks.map(({ cell }) => levelOf(cell))).size;
  const hasOwnGaps =
    hasWalledCorners && gaps.length === 2 * floors.length && gaps.every((gap, index) => levelOf(gap) === index >> 1);
  const hasOwnEnds = goals.length > 0 ? levelsWith(goals) === floors.length : hasOwnGaps;
  if (starts.length > 0 ? levelsWith(starts) > 1 : hasOwnEnds) {
    throw errorAt(floors[1][0].placeOf(0), readerMessage('secondMazeWithEnds'), 'ambiguous-maze');
  }
}
