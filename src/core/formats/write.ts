import { readerMessage } from '../../lang/en/readers.js';
import { grouped } from '../../lang/message.js';
import { MazeError } from '../errors.js';
import { checkTextLength, MAX_CELLS } from '../limits.js';
import { setTiles } from '../maze/edits.js';
import { asGrid, Grid } from '../maze/grid.js';
import type { Cell, Maze } from '../maze/maze.js';
import { EAST, FORWARD_SIDES, SOUTH, UP } from '../maze/sides.js';
import { oneOf } from '../options.js';
import { rowsOf, writeJson } from './json.js';
import { checkFields, checkLines, MAX_LINES, tooMany } from './text-limits.js';

type Format = 'json' | 'ascii' | 'matrix';

const floorsOf = (grid: Grid, lines: string[]) =>
  Array.from({ length: grid.levels }, (_, level) => lines.slice(level * grid.rows, (level + 1) * grid.rows));

function writeThinWalls(grid: Grid): string {
  const goals = new Set(grid.goals);
  const inside = (cell: Cell) =>
    ` ${cell === grid.start ? 'S' : ''}${goals.has(cell) ? 'T' : ''}${grid.isOpen(cell, UP) ? '^' : ''}  `;
  const cells = rowsOf(
    grid,
    (cell) => inside(cell).replace(' ST^', 'ST^').slice(0, 3) + (grid.isOpen(cell, EAST) ? ' ' : '|'),
  );
  const below = rowsOf(grid, (cell) => (grid.isOpen(cell, SOUTH) ? '   +' : '---+'));
  return floorsOf(
    grid,
    cells.map((line, row) => `|${line}\n+${below[row]}\n`),
  )
    .map((rows, level) => `${grid.levels > 1 ? `Level ${level}\n` : ''}+${'---+'.repeat(grid.cols)}\n${rows.join('')}`)
    .join('\n');
}

/** The same maze with a tile for every wall, and a floor between any two. */
export function asTiles(grid: Grid): Grid {
  const tiles = new Grid(2 * grid.rows + 1, 2 * grid.cols + 1, 2 * grid.levels - 1, true);
  const tileOf = (cell: Cell) => {
    const { row, col, level } = grid.position(cell);
    return tiles.cellAt(2 * row + 1, 2 * col + 1, 2 * level);
  };
  const solid = new Uint8Array(tiles.cellCount).fill(1);
  for (let cell = 0; cell < grid.cellCount; cell++) {
    solid[tileOf(cell)] = 0;
    for (const side of FORWARD_SIDES) if (grid.isOpen(cell, side)) solid[tileOf(cell) + tiles.offsets[side]] = 0;
  }
  setTiles(tiles, solid);
  return Object.assign(tiles, { start: tileOf(grid.start), goals: grid.goals.map(tileOf) });
}

function writeTiles(grid: Grid, [open, wall, start, goal]: string, separator: string): string {
  const goals = new Set(grid.goals);
  if (goals.has(grid.start) || (grid.rows === 1 && grid.levels > 1)) {
    throw new MazeError('unsupported', readerMessage('tilesCannotShowMaze'));
  }
  const lines = rowsOf(
    grid,
    (cell) => (cell === grid.start ? start : goals.has(cell) ? goal : grid.isSolid(cell) ? wall : open),
    separator,
  );
  return floorsOf(grid, lines)
    .map((rows) => `${rows.join('\n')}\n`)
    .join('\n');
}

function write(grid: Grid, format: Format): string {
  if (format === 'json') return writeJson(grid);
  if (!grid.isRectangle) throw new MazeError('unsupported', readerMessage('shapeNeedsJson', { format }));
  // Sizes are checked before writing too, so that no time goes into a text that must be refused.
  if (grid.rows * grid.levels > MAX_LINES) throw tooMany(MAX_LINES, 'textHasTooManyLines');
  if (format === 'ascii') {
    if (grid.tiled) return writeTiles(grid, '.#ST', '');
    checkTextLength((2 * grid.rows + 1) * (4 * grid.cols + 2) * grid.levels);
    return writeThinWalls(grid);
  }
  const matrix = writeTiles(grid.tiled ? grid : asTiles(grid), '0123', ',');
  // A matrix with no 0 would be read back as costs, so its ends are written as letters.
  return matrix.includes('0') ? matrix : matrix.replace('2', 'S').replaceAll('3', 'T');
}

/**
 * Writes text that `parseMaze` reads back, and refuses a maze that would be too large to read. Only JSON keeps costs.
 */
export function formatMaze(maze: Maze, format: Format = 'json'): string {
  const grid = asGrid(maze);
  const kind = oneOf('json', 'ascii', 'matrix')(format, 'format');
  try {
    const text = write(grid, kind);
    checkTextLength(text.length);
    checkLines(text);
    if (kind !== 'json') checkFields(text);
    return text;
  } catch (error) {
    if (!(error instanceof MazeError && error.code === 'too-large')) throw error;
    const values = { format: kind, lines: grouped(MAX_LINES), cells: grouped(MAX_CELLS) };
    const message = readerMessage(kind === 'json' ? 'tooLargeAsJson' : 'tooLargeAsText', values);
    throw new MazeError('too-large', message, { cause: error });
  }
}
