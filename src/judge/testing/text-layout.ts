// Learns how a teacher's text is laid out, so that other mazes can be written in the same way.
import type { Reading } from '../../core/formats/parse.js';
import { BLANK } from '../../core/formats/symbol-key.js';
import type { Grid } from '../../core/maze/grid.js';
import type { Cell } from '../../core/maze/maze.js';
import { EAST, FLAT_SIDES, NORTH, type Side, SOUTH, WEST } from '../../core/maze/sides.js';

export interface Layout {
  /** What stands above and below the maze, such as a title, sizes or brackets. */
  before: string;
  after: string;
  /** What stands between two cells of a row. A drawing with thin walls has no separator. */
  separator?: string;
  body(maze: Grid, rows: string[][]): string;
}

const table = (before: string, separator: string, rowBreak: string, after: string, blank: string): Layout => ({
  before,
  after,
  separator,
  body: (_, rows) =>
    rows.map((row) => row.map((each) => (each === BLANK ? blank : each)).join(separator)).join(rowBreak),
});

export const plainLayout = (separator = ''): Layout => table('', separator, '\n', '\n', BLANK);

export const rowsBy = <T>({ rows, cols, levels }: Grid, valueOf: (cell: Cell) => T): T[][] =>
  Array.from({ length: rows * levels }, (_, row) =>
    Array.from({ length: cols }, (_, col) => valueOf(row * cols + col)),
  );

/** The layouts that a grid with one symbol to a cell may have. */
function tableLayouts(text: string, { maze: { cols, cellCount }, key, placeOf }: Reading): Layout[] {
  const lineStarts = [0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1), text.length + 1];
  const isBlank = (cell: Cell) => key!.entryAt(cell).symbol === BLANK;
  const spanOf = (cell: Cell, blank: string) => {
    const { line, column } = placeOf!(cell);
    const lineEnd = lineStarts[line] - 1;
    const at = Math.min(lineStarts[line - 1] + column - 1, lineEnd);
    if (isBlank(cell)) return [at, Math.min(at + blank.length, lineEnd)];
    // A cell's place may be that of its opening quote.
    const { symbol } = key!.entryAt(cell);
    const from = text.indexOf(symbol, at);
    return [from, from + symbol.length];
  };
  return [BLANK, ''].map((blank) => {
    const gapBefore = (isFirstOfRow: boolean) => {
      let found = 0;
      for (let cell = 1; cell < cellCount; cell++) {
        if ((cell % cols === 0) !== isFirstOfRow) continue;
        found = cell;
        if (!isBlank(cell - 1) && !isBlank(cell)) break;
      }
      return found ? text.slice(spanOf(found - 1, blank)[1], spanOf(found, blank)[0]) : isFirstOfRow ? '\n' : '';
    };
    const [before, after] = [text.slice(0, spanOf(0, blank)[0]), text.slice(spanOf(cellCount - 1, blank)[1])];
    return table(before, gapBefore(false), gapBefore(true), after, blank);
  });
}

/** The layouts that a drawing of posts and dashes may have: an end may have a gap in the outer wall, and a letter. */
function drawingLayouts(text: string, { maze, start, goal }: Reading): Layout[] {
  const found = /^([+o])[- ]+\1.*\n[^]*^\1.*\1/m.exec(text);
  if (!found || maze.cellCount > 10_000) return [];
  const [drawing, post] = found;
  const lines = drawing.split('\n');
  const width = drawing.indexOf(post, 1) - 1;
  const ends = [maze.start, maze.goals[0]].map((cell, end) => {
    const { row, col } = maze.position(cell);
    const charAt = (down: number, across: number) => lines[2 * row + down]?.[col * (width + 1) + across] ?? ' ';
    const walls = [charAt(0, 1), charAt(2, 1), charAt(1, width + 1), charAt(1, 0)];
    const letter = [start, goal][end];
    return {
      gap: FLAT_SIDES.find((side) => maze.beside(cell, side) === undefined && walls[side] === ' '),
      inside: Array.from({ length: width }, (_, at) => (letter && charAt(1, at + 1) === letter ? letter : ' ')).join(
        '',
      ),
    };
  });
  const body = (grid: Grid) => {
    const endAt = (cell: Cell) => (cell === grid.start ? ends[0] : grid.isGoal(cell) ? ends[1] : undefined);
    const wall = (cell: Cell, side: Side, symbol: string) =>
      grid.isOpen(cell, side) || (endAt(cell)?.gap === side && grid.beside(cell, side) === undefined) ? ' ' : symbol;
    const walls = (cells: Cell[], side: Side) =>
      post + cells.map((cell) => wall(cell, side, '-').repeat(width) + post).join('');
    const inside = (cell: Cell) => (endAt(cell)?.inside ?? ' '.repeat(width)) + wall(cell, EAST, '|');
    const rows = rowsBy(grid, (cell) => cell);
    const drawn = rows.map(
      (cells) => `\n${wall(cells[0], WEST, '|')}${cells.map(inside).join('')}\n${walls(cells, SOUTH)}`,
    );
    return walls(rows[0], NORTH) + drawn.join('');
  };
  return [{ before: text.slice(0, found.index), after: text.slice(found.index + drawing.length), body }];
}

const withoutTrailingSpaces = (text: string) =>
  text
    .split('\n')
    .map((line) => line.trimEnd())
    .join('\n')
    .trimEnd();

/** The layout in which the teacher's own maze gives the teacher's own text, if there is one. */
export function layoutOf(given: string, reading: Reading, rows: string[][] = []): Layout | undefined {
  const text = given.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
  const wanted = withoutTrailingSpaces(text);
  return (reading.key ? tableLayouts : drawingLayouts)(text, reading).find(
    ({ before, body, after }) => withoutTrailingSpaces(before + body(reading.maze, rows) + after) === wanted,
  );
}
