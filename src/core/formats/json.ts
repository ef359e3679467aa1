// Reads and writes maze JSON, the one format that loses nothing. docs/formats.md describes it.
import { readerMessage } from '../../lang/en/readers.js';
import { MazeError, quoted } from '../errors.js';
import { MAX_COST } from '../limits.js';
import { setTiles } from '../maze/edits.js';
import { endCells } from '../maze/ends.js';
import { Grid } from '../maze/grid.js';
import type { Cell, Direction, Place, ShapeName } from '../maze/maze.js';
import { FORWARD_SIDES, type Side } from '../maze/sides.js';
import { anyNumber, oneOf, wholeNumber } from '../options.js';
import { readShape, readSize, readTrapCost } from '../runs/build-run.js';
import { gridWithin, SHAPES } from '../shapes/index.js';
import { type ParsedGrid, TEXT_START } from './reader.js';

const FORMAT = 'maze-animator';
/** A rectangle of squares keeps the first version, which every release reads. */
const VERSIONS = { rectangle: 1, shaped: 2 };
/** Written in place of a cell that is outside the maze's outline. */
const GAP = '.';
const ZERO = '0'.charCodeAt(0);
/** The sides that count 1, 2 and 4 in a cell's digit. Together they store each passage once. */
const STORED_SIDES: Record<ShapeName, readonly Direction[]> = {
  square: ['S', 'E'],
  hex: ['SE', 'E', 'SW'],
  triangle: ['S', 'E'],
  circle: ['IN', 'CW'],
};

/** Finds the `format` field anywhere and however it is quoted, since other readers would take `cells` for tiles. */
export const isMazeJson = (text: string): boolean =>
  new RegExp(String.raw`format["'\\]*\s*:\s*["'\\]+${FORMAT}`).test(text);

/** The rows of every floor in turn, each as one string. */
export function rowsOf(grid: Grid, symbolOf: (cell: Cell) => string | number, separator = ''): string[] {
  return Array.from({ length: grid.rows * grid.levels }, (_, line) =>
    Array.from({ length: widthOf(grid, line) }, (_, col) => {
      const cell = grid.cellAt(line, col);
      return cell < 0 ? GAP : symbolOf(cell);
    }).join(separator),
  );
}

const widthOf = (grid: Grid, line: number) => SHAPES[grid.shape].widthOf?.(line) ?? grid.cols;

const storedSides = (grid: Grid, cell: Cell): readonly Side[] =>
  grid.isRectangle ? FORWARD_SIDES : STORED_SIDES[grid.shape].map((name) => grid.sideNamed(cell, name));

export function writeJson(grid: Grid): string {
  const { rows, cols, levels, tiled, seed, trapCost } = grid;
  const openings = (cell: Cell) =>
    storedSides(grid, cell).reduce((sum, side, place) => sum + (grid.isOpen(cell, side) ? 1 << place : 0), 0);
  const fields = {
    format: FORMAT,
    version: grid.isRectangle ? VERSIONS.rectangle : VERSIONS.shaped,
    kind: tiled ? 'tiles' : 'walls',
    shape: grid.isRectangle ? undefined : grid.shape,
    rows,
    cols,
    levels,
    seed,
    trapCost,
    start: grid.position(grid.start),
    goals: grid.goals.map((goal) => grid.position(goal)),
    cells: rowsOf(grid, tiled ? (cell) => (grid.isSolid(cell) ? '#' : '.') : openings),
    costs: grid.isWeighted() ? rowsOf(grid, (cell) => grid.cost(cell), ' ') : undefined,
  };
  // `readMaze` treats these two characters as damage done by copying, so they are escaped in case a seed has them.
  return `${JSON.stringify(fields).replaceAll('\u00a0', '\\u00a0').replaceAll('\ufffd', '\\ufffd')}\n`;
}

/** Whether a line has two symbols or more, and no word, triple quote or comment mark. */
const couldBeRow = (line: string) =>
  line.trim().length > 1 && !/([a-z])(?!\1)[a-z]{2}|```|"""|^\s*(\/[/*]|\*\/)/.test(line);

/** Whether a text has two rows together, a row with both ends, or a nested list. */
function holdsMaze(text: string): boolean {
  const lines = text.split('\n');
  const isMaze = (line: string, index: number) => couldBeRow(lines[index + 1] ?? '') || /S[.# ]+[TEG]\b/.test(line);
  return /\[\s*\[/.test(text) || lines.some((line, index) => couldBeRow(line) && isMaze(line, index));
}

export function readJson(text: string): ParsedGrid {
  // A title, a comment or an assignment may stand around the object.
  const [from, to] = [Math.max(0, text.search(/\{\s*"/)), text.lastIndexOf('}') + 1];
  const isDoubled = text.split(new RegExp(`"format"\\s*:\\s*"${FORMAT}"`), 3).length > 2;
  if (isDoubled || (to > from && [text.slice(0, from), text.slice(to)].some(holdsMaze)))
    throw new MazeError('ambiguous-maze', readerMessage('jsonBesideSecondMaze'));
  try {
    return parsedGridOf(JSON.parse(text.slice(from, to)));
  } catch (error) {
    if (error instanceof MazeError && error.code !== 'bad-option') throw error;
    const reason = error instanceof MazeError ? error.description : (error as Error).message;
    throw new MazeError('bad-maze', readerMessage('jsonIsDamaged', { reason }), { cause: error });
  }
}

/** The empty grid of a maze with a shape or a mask. Its cells are the places where `cells` has a digit. */
function shapedGridOf(data: Record<string, unknown>): Grid {
  const shape = SHAPES[readShape(data.shape, 'shape')];
  const rows = readSize(data.rows, 'rows');
  const cols = shape.widthOf?.(rows - 1) ?? readSize(data.cols, 'cols');
  wholeNumber(1, 1)(data.levels ?? 1, 'levels');
  const isInside = (row: number, col: number) =>
    shape.widthOf ? col < shape.widthOf(row) : /\d/.test(String(Object(data.cells)[row]).charAt(col));
  return gridWithin(shape, { rows, cols, isInside });
}

function parsedGridOf(data: Record<string, unknown>): ParsedGrid {
  const isShaped = Number(data.version) === VERSIONS.shaped;
  if (!isShaped && Number(data.version) !== VERSIONS.rectangle) {
    throw new MazeError('unsupported', readerMessage('jsonIsTooNew', { version: quoted(data.version) }));
  }
  const notation = (isShaped ? oneOf('walls') : oneOf('tiles', 'walls'))(data.kind, 'kind');
  const grid = isShaped
    ? shapedGridOf(data)
    : new Grid(
        readSize(data.rows, 'rows'),
        readSize(data.cols, 'cols'),
        readSize(data.levels, 'levels'),
        notation === 'tiles',
      );
  const eachCell = (name: string, separator: string, isValid: (symbol: string, cell: Cell) => unknown) => {
    const lines = data[name];
    if (!Array.isArray(lines) || lines.length !== grid.rows * grid.levels)
      throw new MazeError('bad-option', readerMessage('jsonLacksRows', { field: name }));
    lines.forEach((line, row) => {
      const symbols = String(line).split(separator);
      const fits = (symbol: string, cell: Cell) => (cell < 0 ? symbol === GAP : isValid(symbol, cell));
      const isSound =
        symbols.length === widthOf(grid, row) && symbols.every((symbol, col) => fits(symbol, grid.cellAt(row, col)));
      if (!isSound) throw new MazeError('bad-option', readerMessage('jsonRowDoesNotFit', { row, field: name }));
    });
  };

  const solid = new Uint8Array(grid.cellCount);
  eachCell('cells', '', (symbol, cell) => {
    if (grid.tiled) return (solid[cell] = Number(symbol === '#')) || symbol === '.';
    const sides = storedSides(grid, cell);
    const digit = symbol.charCodeAt(0) - ZERO;
    if (digit < 0 || digit >= 1 << sides.length) return false;
    for (let place = 0; place < sides.length; place++) {
      if (!(digit & (1 << place))) continue;
      if (grid.beside(cell, sides[place]) === undefined) return false;
      grid.setPassage(cell, sides[place], true);
    }
    return true;
  });
  if (grid.cellCount === 0) throw new MazeError('bad-option', readerMessage('jsonHasNoCell'));
  if (grid.tiled) setTiles(grid, solid);
  const [readCost, costName] = [anyNumber(0, MAX_COST), readerMessage('jsonCost')];
  if (data.costs) eachCell('costs', ' ', (symbol, cell) => (grid.setCost(cell, readCost(symbol, costName)), true));
  if (data.seed != null) grid.seed = String(data.seed);
  grid.trapCost = readTrapCost(data.trapCost ?? grid.trapCost, 'trapCost');

  const ends = { start: (data.start ?? []) as Place, goal: (data.goals ?? []) as Place[] };
  const marks = (name: 'start' | 'goal') =>
    endCells(grid, ends, name).map((cell) => ({ cell, symbol: '', place: () => TEXT_START }));
  return { grid, notation, starts: marks('start'), goals: marks('goal'), gaps: [], hasWalledCorners: false };
}
