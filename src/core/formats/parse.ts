// Finds out which notation a text is in, and passes the text to that notation's reader.
//
// These texts are refused:
// - A bracket, a quotation mark or the end of the last row is missing.
// - A line may or may not be a row, or numbers beside the grid may be coordinates.
// - The text has two mazes. Floors count as separate mazes if each has its own ends. Unless you set `start`, so do
//   unmarked floors that can each be crossed from corner to corner.
// - The text looks like a list of coordinates or cells, or a row numbers the columns. If these numbers are costs, set
//   `costs`.
// - The start or a goal is on a wall.
// - The text is HTML, or has another notation or encoding.
//
// In these, the grid is found but its meaning is in doubt, so the user is asked:
// - A symbol is unknown, there are two starts, or a cell among costs is empty.
// - A goal letter fills five or more cells, and over a tenth of the grid. Pacman's food and the symbols that
//   `formatMaze` writes are exceptions.
// - Two common symbols are both floor, and there is hardly a wall.
// - There are two common symbols and two single numbers, which may not be costs.
// - An unmarked grid of 0 and 1 begins and ends in 1, with no outer wall of 1. Or its edge is 0 except for two
//   openings, which winding or branching 1s join.
// - The only mark is a 2 near the last cell, which may be the goal.
// - An unmarked end would fall on the other end, or (except in the smallest mazes) beside it.
import { readerMessage } from '../../lang/en/readers.js';
import { MazeError } from '../errors.js';
import { checkTextLength } from '../limits.js';
import type { Grid } from '../maze/grid.js';
import type { Maze } from '../maze/maze.js';
import { findBlock, hasWord } from './block.js';
import { jsonInSvg } from './embedded.js';
import { placeEnds } from './ends.js';
import { readHex } from './hex.js';
import { isMazeJson, readJson } from './json.js';
import { isBlank, type Line, linesOf } from './lines.js';
import { cutAtWrittenNewlines, findLiteral, type Literal, type Pair } from './literal.js';
import { checkNotCoordinates, checkOneMaze, checkUnmarkedFloors } from './look-alikes.js';
import { errorAt, type ParsedGrid, placeIn, type ReaderOptions, TEXT_START, type TextPlace } from './reader.js';
import type { ParseOptions } from './symbol-key.js';
import { borderRestorer, type Table, tableOf } from './rows.js';
import { checkSizes } from './sizes.js';
import { checkFields, checkLines } from './text-limits.js';
import { readThinWalls } from './thin-walls.js';
import { readMovingAi, readTiles } from './tiles.js';

/** A maze, and how its text was understood. */
export interface Reading extends Pick<
  ParsedGrid,
  'notation' | 'key' | 'placeOf' | 'wall' | 'swap' | 'isBinary' | 'isOctile'
> {
  maze: Grid;
  /** The symbols that marked the ends, if any did. */
  start: string | undefined;
  goal: string | undefined;
  /** The lines that are not blank, and were taken for no part of the maze. */
  setAside?: readonly Line[];
  /** Set if an empty border was trimmed from the grid. Returns the text, rewritten with that border as floor. */
  withBorder?: () => string;
}

interface Found extends ParsedGrid, Pick<Reading, 'withBorder'> {
  /** Where the text has numbers that may be the coordinates of the start or the goal. */
  coordinates?: TextPlace;
  /** The numbers of the lines that the maze covers. Undefined if it covers all of them. */
  used?: Set<number>;
  /** Parts of the maze's lines that are not part of the maze. */
  notes?: Line[];
}

function readTable(table: Table, options: ReaderOptions): ParsedGrid {
  checkNotCoordinates(table, options);
  const parsed = readTiles(table, options);
  checkOneMaze(table, parsed);
  return parsed;
}

const hasHexLetter = ({ text }: Line) => text !== '' && /[a-f]/i.test(text);

function readTitledHex(lines: Line[], options: ReaderOptions): Found | undefined {
  // Hexadecimal walls always have a letter, so a large grid of numbers skips the search.
  if (!lines.some(hasHexLetter)) return undefined;
  const untitled = lines.slice(
    Math.max(
      0,
      lines.findIndex(({ text }) => /^[\da-f\s,;]+$/i.test(text) && text.trim()),
    ),
  );
  const hasTitlesOnly = lines
    .slice(0, lines.length - untitled.length)
    .every((line) => isBlank(line) || hasWord(line.text));
  const hex = hasTitlesOnly && untitled.some(hasHexLetter) && readHex(untitled, options);
  return hex ? { ...hex, used: new Set(untitled.map(({ number }) => number)) } : undefined;
}

function readLines(lines: Line[], options: ReaderOptions): Found {
  const hex = readTitledHex(lines, options);
  if (hex) return hex;
  const { body, header, footer, hint } = findBlock(lines, options);
  if (body.length === 0) {
    throw errorAt(TEXT_START, readerMessage('textHasNoMaze'));
  }
  const readRows = (): Found => {
    const table = tableOf(body, options);
    const [above, below] = [lines[lines.indexOf(body[0]) - 1], lines[lines.indexOf(body.at(-1)!) + 1]];
    const parsed = readTable(table, options);
    checkUnmarkedFloors(table, parsed, options);
    return { ...parsed, notes: table.notes, withBorder: borderRestorer(table, above, below) };
  };
  // If the options name bars or underscores as walls, the text is tiles and not a drawing.
  const parsed = (/[|_]/.test(String(options.wallSymbols)) ? undefined : readThinWalls(body)) ?? readRows();
  const numbers = checkSizes(header, parsed, body) ?? footer ?? (parsed.starts.length > 0 ? undefined : hint);
  return { ...parsed, coordinates: numbers && placeIn(numbers), used: new Set(body.map(({ number }) => number)) };
}

/** Whether numbers could be coordinates, counted from 0 or 1. Larger ones are a colour or the size of a window. */
const isWithin = ({ numbers }: Pair, { grid }: ParsedGrid) =>
  numbers.length <= (grid.levels > 1 ? 3 : 2) &&
  numbers.every((number) => +number <= Math.max(grid.rows, grid.cols, grid.levels));

/** Whether numbers put the start in the first cell or the goal in the last, where the defaults put them anyway. */
function isDefaultEnd({ numbers, name }: Pair, { grid }: ParsedGrid): boolean {
  if (String(numbers) === '0,0') return !grid.isSolid(0) && !/goal|end|exit|target/i.test(name);
  const isLast = [numbers, numbers.toReversed()].map(String).includes(`${grid.rows - 1},${grid.cols - 1}`);
  return isLast && !grid.isSolid(grid.cellCount - 1) && !/start/i.test(name);
}

function readLiteral({ floors, strings, used, pairs }: Literal, lines: Line[], options: ReaderOptions): Found {
  if (strings.length > 0) {
    const found = readLines(strings, options);
    for (const line of strings) if (!isBlank(line) && found.used?.has(line.number) === false) used.delete(line.number);
    return { ...found, used };
  }
  const parsed = readTable({ floors, isPadded: false }, options);
  const opening = lines.findIndex((line) => /[[{(]/.test(line.text));
  const header = lines.slice(0, opening).filter((line) => /^\d[\d ]*$/.test(line.text));
  const numbers = checkSizes(header, parsed);
  const pair =
    parsed.starts.length > 0 ? undefined : pairs.find((each) => isWithin(each, parsed) && !isDefaultEnd(each, parsed));
  return { ...parsed, used, coordinates: numbers ? placeIn(numbers) : pair?.place };
}

/** If the text has one fenced block of Markdown, blanks everything around it and keeps the line numbers. */
function unfenced(text: string): string {
  const parts = text.includes('```') ? text.split(/^ *```+\w* *$/m, 4) : [];
  return parts.length === 3 ? parts[0].replace(/[^\n]/g, '') + parts[1] : text;
}

const normalised = (text: string) =>
  text
    .replace(/^\ufeff/, '')
    .replace(/\r\n?/g, '\n')
    .replaceAll('\u00a0', ' ');

function find(given: string, options: ReaderOptions): Found {
  if (typeof given !== 'string') throw new MazeError('bad-option', readerMessage('parseMazeNeedsText'));
  checkTextLength(given.length);
  checkLines(given);
  const text = unfenced(normalised(given));
  if (/[\0\ufffd]/.test(text.slice(0, 1000))) throw new MazeError('bad-maze', readerMessage('textIsNotUtf8'));
  const embedded = jsonInSvg(text);
  if (embedded) return readJson(embedded);
  if (/^\s*<[!?a-z]/i.test(text)) throw new MazeError('bad-maze', readerMessage('textIsWebPage'));
  if (isMazeJson(text)) return readJson(text);
  checkFields(text);
  const lines = linesOf(text);
  const map = readMovingAi(lines, options);
  if (map) return map;
  const literal = findLiteral(text, lines, options);
  if (literal) return readLiteral(literal, lines, options);
  return readLines(text.includes('\\n') ? lines.flatMap(cutAtWrittenNewlines) : lines, options);
}

function unusedLines(text: string, used: Set<number>): Line[] {
  const unused: Line[] = [];
  text.split('\n').forEach((line, index) => {
    if (line && !used.has(index + 1) && /[^\s,;]/.test(line)) unused.push({ text: line, number: index + 1, indent: 0 });
  });
  return unused;
}

export function readMaze(text: string, options: ReaderOptions = {}): Reading {
  const parsed = find(text, options);
  const {
    grid,
    notation,
    wall,
    swap,
    isBinary,
    isOctile,
    starts,
    goals,
    coordinates,
    used,
    notes = [],
    withBorder,
  } = parsed;
  const hasEnds = options.start != null && options.goal != null;
  if (coordinates && !hasEnds) {
    throw errorAt(coordinates, readerMessage('coordinatesInUnknownOrder'), 'ambiguous-maze');
  }
  placeEnds(parsed, options);
  const [start, goal] = [
    options.start == null ? starts.at(0)?.symbol : '',
    options.goal == null ? goals.at(0)?.symbol : '',
  ];
  const unused = used ? unusedLines(normalised(text), used) : [];
  const setAside = [...unused, ...notes].sort((a, b) => a.number - b.number);
  return {
    maze: grid.seal(),
    notation,
    key: parsed.key,
    placeOf: parsed.placeOf,
    wall,
    swap,
    isBinary,
    isOctile,
    start,
    goal,
    setAside,
    withBorder,
  };
}

/** Reads a maze in any of the notations that courses use. */
export function parseMaze(text: string, options: ParseOptions = {}): Maze {
  return readMaze(text, options).maze;
}
