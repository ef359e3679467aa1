// Reads drawings with walls between the cells: posts and dashes, underscores, or box-drawing characters.
import { readerMessage } from '../../lang/en/readers.js';
import { quoted } from '../errors.js';
import { Grid } from '../maze/grid.js';
import { EAST, SOUTH, UP } from '../maze/sides.js';
import { dedented, type Line } from './lines.js';
import { blocksOf, errorAt, isGoalLetter, isStartLetter, longest, type ParsedGrid, placeIn } from './reader.js';
import { MAX_ITEMS, tooMany } from './text-limits.js';

const BOTH_ARMS = '│┃║├┤┼┣┫╋╠╣╬';
const DOWN_ARMS = `${BOTH_ARMS}┌┐┬╷╭╮┏┓┳╻╔╗╦`;
const UP_ARMS = `${BOTH_ARMS}└┘┴╵╰╯┗┛┻╹╚╝╩`;
const BOX = /[\u2500-\u257f]/;
const POSTS_AND_DASHES = /^[+o][-+o ]*[+o]$/;

/** How a drawing is laid out. `row` and `col` run one past the last, for the outer wall. */
interface Drawing {
  /** The characters that a cell takes, across and down. */
  pitch: [across: number, down: number];
  /** The line of the first row of cells. */
  top: number;
  hasWallAbove(row: number, col: number): boolean;
  hasWallLeft(row: number, col: number): boolean;
}

const gcd = (a: number, b: number): number => (b ? gcd(b, a % b) : a);

/** The greatest number that divides the column of every match. */
function strideOf(texts: string[], pattern: RegExp): number {
  let stride = 0;
  for (const text of texts) for (const { index } of text.matchAll(pattern)) stride = gcd(index, stride);
  return stride;
}

function posts(texts: string[]): Drawing {
  const post = texts[0][0] === 'o' ? /o/g : /\+/g;
  const hasPosts = (text: string) => /^[+o]|-/.test(text);
  const across = strideOf(texts.filter(hasPosts), post);
  const down = texts.reduce((stride, text, y) => (hasPosts(text) ? gcd(y, stride) : stride), 0);
  return {
    pitch: [across, down],
    top: 0,
    hasWallAbove: (row, col) => texts[row * down].slice(col * across + 1, (col + 1) * across).includes('-'),
    hasWallLeft: (row, col) => texts[row * down + 1][col * across] === '|',
  };
}

function underscores(texts: string[]): Drawing {
  const across = strideOf(texts, /\|/g) % 2 ? strideOf(texts, /\|/g) : 2;
  // The top line begins with a space, which is easily lost.
  const top =
    texts[0][0] === '_' && texts[0].length < longest(texts.map(({ length }) => length)) - 1 ? ` ${texts[0]}` : texts[0];
  const floorOf = (row: number, col: number) => (row ? texts[row] : top).slice(col * across + 1, (col + 1) * across);
  return {
    pitch: [across, 1],
    top: 1,
    // A letter hides the floor of its cell, which on the last line is the outer wall.
    hasWallAbove: (row, col) => (row === texts.length - 1 ? /\S/ : /_/).test(floorOf(row, col)),
    hasWallLeft: (row, col) => texts[row + 1][col * across] === '|',
  };
}

function boxes(texts: string[]): Drawing {
  // Either lines of corners alternate with lines of cells, or every line is one of corners.
  const isRoomy =
    texts.length % 2 === 1 && texts.every((text, y) => y % 2 === 0 || !BOX.test(text.replace(/[│┃║]/g, '')));
  const stride = strideOf(texts, new RegExp(`[${DOWN_ARMS}${UP_ARMS}]`, 'g'));
  const isWide = isRoomy || texts[0].length > 12;
  // With few upright walls, a wall that ends halfway shows that the cells are narrower.
  const fits = (pitch: number) =>
    stride % pitch === 0 &&
    texts.every((text) =>
      [...text.matchAll(/[╴╶]|[─━═](?= )|(?<= )[─━═]/g)].every(({ index }) => pitch !== 4 || index % 4 !== 2),
    );
  const pitches = (isWide ? [4, 3, 2, 5] : [2, 3, 4]).filter(fits);
  const across = pitches.find((pitch) => strideOf(texts, /[╴╶]/g) % pitch === 0) ?? pitches.at(0) ?? 1;
  const down = isRoomy ? 2 : 1;
  const has = (arms: string, y: number, x: number) => arms.includes(texts[y][x] ?? ' ');
  return {
    pitch: [across, down],
    top: 0,
    hasWallAbove: (row, col) =>
      across > 1 ? has('─━═', row * down, col * across + (across >> 1)) : has('─━═┌└├┬┴┼╶╭╰', row * down, col),
    hasWallLeft: (row, col) =>
      has(UP_ARMS, row * down + 1, col * across) && (isRoomy || has(DOWN_ARMS, row, col * across)),
  };
}

function styleOf(lines: Line[]): ((texts: string[]) => Drawing) | undefined {
  const [first, second = ''] = lines.slice(0, 2).map(({ text }) => text.trim());
  const hasBars = lines.some(({ text }) => text.includes('|'));
  if (BOX.test(first)) return boxes;
  if (hasBars && /^[_ .]+$/.test(first) && first.includes('_')) return underscores;
  const isPosts = hasBars
    ? /^[+o]/.test(first)
    : POSTS_AND_DASHES.test(first) && /^[+o]-+[+o]/.test(first) && lines.length > 2 && !second.includes('+');
  return isPosts ? posts : undefined;
}

/** Returns undefined if the lines are not a drawing. Floors are headed "Level 0" and so on, and `^` is a way up. */
export function readThinWalls(body: Line[]): ParsedGrid | undefined {
  const style = styleOf(body);
  if (!style) return undefined;
  const lines = dedented(body).map((line) => ({ ...line, text: line.text.trimEnd() }));
  // An empty line may be a row of cells that has lost its spaces, so only a title separates floors.
  const isTitle = ({ text }: Line) => /^Level \d+$/.test(text);
  const floors = lines.some(isTitle) ? blocksOf(lines, (line) => !line.text || isTitle(line)) : [lines];

  const isClosed = (line: Line | undefined) => /^[+o][-+o]+$/.test(line?.text ?? '');
  const emptyLine = floors[0].find(
    ({ text }, y, floor) => !text && floor.length > 3 && isClosed(floor[y - 1]) && isClosed(floor[y + 1]),
  );
  if (emptyLine) throw errorAt(placeIn(emptyLine), readerMessage('secondDrawing'));

  let parsed: ParsedGrid | undefined;
  floors.forEach((floor, level) => {
    const texts = floor.map(({ text }) => text);
    const drawing = style(texts);
    const [across, down] = drawing.pitch;
    const width = longest(texts.map((text) => text.search(/[-+o|_\u2500-\u257f][^-+o|_\u2500-\u257f]*$/)));
    const [rows, cols] = [
      (texts.length - 1) / down,
      style === underscores ? Math.ceil(width / across) : width / across,
    ];
    const isSound =
      [rows, cols].every((size) => Number.isInteger(size) && size > 0) &&
      (style === boxes || across > 1) &&
      (style !== posts || down > 1);
    if (!isSound || (parsed && (rows !== parsed.grid.rows || cols !== parsed.grid.cols))) {
      throw errorAt(
        placeIn(floor.find((line) => line.text.length > texts[0].length + 1) ?? floor.at(-1)!),
        readerMessage('drawingIsNoGrid'),
      );
    }
    parsed ??= {
      grid: new Grid(rows, cols, floors.length),
      notation: 'walls',
      starts: [],
      goals: [],
      gaps: [],
      hasWalledCorners: true,
    };
    readWalls(parsed, drawing, level);
    readMarks(parsed, drawing, floor, level);
  });
  return parsed;
}

function readWalls({ grid, gaps }: ParsedGrid, { hasWallAbove, hasWallLeft }: Drawing, level: number): void {
  const { rows, cols } = grid;
  for (let row = 0, cell = grid.cellAt(0, 0, level); row < rows; row++) {
    for (let col = 0; col < cols; col++, cell++) {
      const [south, east] = [!hasWallAbove(row + 1, col), !hasWallLeft(row, col + 1)];
      if (south && row < rows - 1) grid.setPassage(cell, SOUTH, true);
      if (east && col < cols - 1) grid.setPassage(cell, EAST, true);
      const isGap =
        (row === 0 && !hasWallAbove(0, col)) ||
        (col === 0 && !hasWallLeft(row, 0)) ||
        (row === rows - 1 && south) ||
        (col === cols - 1 && east);
      if (isGap) gaps.push(cell);
    }
  }
}

function readMarks(parsed: ParsedGrid, { pitch: [across, down], top }: Drawing, lines: Line[], level: number): void {
  const { grid } = parsed;
  const hasPath =
    lines
      .map(({ text }) => text)
      .join('')
      .split('*', 3).length > 2;
  lines.forEach((line, y) => {
    for (const { 0: symbol, index } of line.text.matchAll(/[^-+o_. \u2500-\u257f]/gu)) {
      if (symbol === '|' ? index % across === 0 : symbol === '*' && hasPath) continue;
      const row = Math.max(0, Math.min(grid.rows - 1, Math.floor((y - top) / down)));
      const cell = grid.cellAt(row, Math.min(grid.cols - 1, Math.floor(index / across)), level);
      if (parsed.starts.length + parsed.goals.length > MAX_ITEMS) throw tooMany(MAX_ITEMS, 'textHasTooManyEnds');
      const mark = { cell, symbol, place: () => placeIn(line, index) };
      if (isStartLetter(symbol)) parsed.starts.push(mark);
      else if (isGoalLetter(symbol)) parsed.goals.push(mark);
      else if (symbol === '^' && level < grid.levels - 1) grid.setPassage(cell, UP, true);
      else
        throw errorAt(
          mark.place(),
          readerMessage(symbol === '|' ? 'drawnWallOutOfLine' : 'drawnSymbolHasNoRole', { symbol: quoted(symbol) }),
        );
    }
  });
}
