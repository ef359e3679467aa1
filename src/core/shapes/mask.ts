import { MazeError } from '../errors.js';

/** An outline, cut down to the rows and columns that have a cell in them. */
export interface Mask {
  rows: number;
  cols: number;
  isInside(row: number, col: number): boolean;
}

const isCell = (symbol = ' ') => !/[\s.]/.test(symbol);

/** Rows of text, in which a space or a full stop is outside the maze and any other symbol is a cell. */
export function readMask(text: string): Mask {
  const all = text.split(/\r\n?|\n/).map((line) => [...line].map((symbol) => isCell(symbol)));
  const hasCell = (line: boolean[]) => line.includes(true);
  const lines = all.slice(all.findIndex(hasCell), all.findLastIndex(hasCell) + 1);
  if (lines.length === 0) throw new MazeError('bad-option', 'This mask has no cell. Draw its cells with # or X.');
  const left = lines.filter(hasCell).reduce((least, line) => Math.min(least, line.indexOf(true)), Infinity);
  const right = lines.reduce((most, line) => Math.max(most, line.lastIndexOf(true)), 0);
  return { rows: lines.length, cols: right - left + 1, isInside: (row, col) => lines[row][left + col] ?? false };
}
