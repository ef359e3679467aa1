// Finds the cells of a known maze in a program's source or input, and writes other mazes in their place. It knows only
// what strings, comments and lists look like, so it needs no parser for each language.
import type { Tiles } from './tiles.js';

interface Span {
  from: number;
  to: number;
  text: string;
}

/** A row as it is written. */
interface Row {
  cells: Span[];
  /** The string that holds the row. A row that is a list has none. */
  string?: Span;
}

export interface Literal {
  /** The cells as they are written, by row. A cell that is a string keeps its quotes. */
  symbols: string[][];
  /** The numbers that are written outside the maze and the comments, apart from a header that gives the maze's size. */
  numbers: number[];
  /** The whole text with other cells, of any number. The lines after the maze keep their numbers in a source. */
  write(symbols: string[][]): string;
}

const STRING = /"""[^]*?"""|'''[^]*?'''|`[^`]*`|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/.source;
const WORD = /-?[\p{L}\d_.]+/u.source;
const TOKENS = {
  python: new RegExp(String.raw`#.*|(${STRING}|${WORD}|\S)`, 'gu'),
  other: new RegExp(String.raw`//.*|/\*[^]*?\*/|(${STRING}|${WORD}|\S)`, 'gu'),
};
/** The cells of a line are its characters, or those after its indentation, or its fields. */
const CELL_PATTERNS = [/./gu, /(?<=\S.*)\s|\S/gu, /[^\s,]+/gu];

function spansIn({ from, text }: Omit<Span, 'to'>, pattern: RegExp): Span[] {
  return [...text.matchAll(pattern)]
    .filter((match) => match.at(-1) !== undefined)
    .map(({ 0: text, index }) => ({ from: from + index, to: from + index + text.length, text }));
}

const isString = ({ text }: Span) => /^["'`]./s.test(text);

/** The lists of words, numbers and strings. */
function listsIn(tokens: Span[]): Row[] {
  const rows: Row[] = [];
  for (const [index, token] of tokens.entries()) {
    if (!isString(token) && !/[\p{L}\d]/u.test(token.text)) continue;
    const cells = rows.at(-1)?.cells;
    if (tokens[index - 1]?.text === ',' && cells?.at(-1) === tokens[index - 2]) cells?.push(token);
    else rows.push({ cells: [token] });
  }
  return rows;
}

function linesOfString(string: Span): Span[] {
  const quotes = /^("""|''')/.test(string.text) ? 3 : 1;
  // An escaped line end is a line end too.
  const text = string.text.slice(quotes, -quotes).replaceAll('\\n', '\n\n');
  return spansIn({ from: string.from + quotes, text }, /.+/g);
}

/** A symbol without the difference between the kinds of quotes. */
export const unquoted = (symbol: string): string => symbol.replace(/^(["'`])(.+)\1$/, '$2');

/** Whether no symbol stands both on a wall and on floor. The ends may have any symbol. */
function hasWallsOf(tiles: Tiles, rows: Row[]): boolean {
  const roles = new Map<string, string>();
  return tiles.every((line, row) =>
    line.every((tile, col) => {
      if ('ST'.includes(tile)) return true;
      const symbol = unquoted(rows[row].cells[col].text);
      if (!roles.has(symbol)) roles.set(symbol, tile);
      return roles.get(symbol) === tile;
    }),
  );
}

/** The runs of rows that have the maze's size and walls. */
function matchesIn(all: Row[], tiles: Tiles): Row[][] {
  const rows = all.filter(({ cells }) => cells.length === tiles[0].length);
  return rows
    .map((_, first) => rows.slice(first, first + tiles.length))
    .filter((run) => run.length === tiles.length && hasWallsOf(tiles, run));
}

/**
 * `language` is undefined for a data file. `name` is the variable that held the maze.
 */
export function findLiteral(
  text: string,
  tiles: Tiles,
  language: string | undefined,
  name?: string,
): Literal | undefined {
  const whole = { from: 0, to: text.length, text };
  const tokens = spansIn(whole, language === 'python' ? TOKENS.python : TOKENS.other);
  const lines = language
    ? tokens.filter(isString).flatMap((string) => linesOfString(string).map((line) => ({ line, string })))
    : spansIn(whole, /.+/g).map((line) => ({ line, string: whole }));
  const short = lines.filter(({ line }) => line.text.length < 1000);
  const readings = [
    listsIn(tokens),
    ...CELL_PATTERNS.map((pattern) => short.map(({ line, string }) => ({ cells: spansIn(line, pattern), string }))),
  ];
  const all = readings
    .flatMap((rows) => matchesIn(rows, tiles))
    .sort((a, b) => a[0].cells[0].from - b[0].cells[0].from);
  // Of several copies, such as an example in a docstring, the maze is the one that follows its variable's name.
  const followsName = ([{ cells }]: Row[]) =>
    tokens
      .filter(({ to }) => to <= cells[0].from)
      .slice(-6)
      .some(({ text }) => name && text.split('.').includes(name));
  const rows = all.find(followsName) ?? all.at(0);
  if (!rows) return undefined;

  const [first, last] = [rows[0].cells[0], rows.at(-1)!.cells.at(-1)!];
  const betweenRows = (row: number) => text.slice(rows[row - 1].cells.at(-1)!.to, rows[row].cells[0].from);
  const betweenCells = (row: number, col: number) => text.slice(rows[row].cells[col - 1].to, rows[row].cells[col].from);
  const before = text.slice(0, first.from);
  const size = [tiles.length, tiles[0].length];
  const header = language || /[^\d\s,]/.test(before) ? [] : (before.match(/\d+/g) ?? []).map(Number);
  const isSize = header.length > 0 && header.length <= 2 && header.every((number) => size.includes(number));
  const outside = language
    ? tokens.map(({ from, text }) => [...text.matchAll(/\d+/g)].filter(({ index }) => !isInside(from + index)).join())
    : [isSize ? '' : before, text.slice(last.to)];

  function isInside(index: number): boolean {
    return index >= first.from && index < last.to;
  }

  /** What separates an added row from the one before. In a source it must not add a line. */
  function beforeAddedRow(): string {
    const separator = betweenRows(1);
    if (!language) return separator;
    if (rows![0].string && rows![0].string === rows![1].string) return separator.replace(/\r?\n/g, '\\n');
    return separator.replace(/(#|\/\/).*|\\?\r?\n/g, '');
  }

  function write(symbols: string[][]): string {
    const [height, width] = [symbols.length, symbols[0].length];
    const cells = symbols.map((line, row) => {
      const separator = (col: number) => (row < size[0] && col < size[1] ? betweenCells(row, col) : betweenCells(0, 1));
      const written = line.map((symbol, col) => (col ? separator(col) : '') + symbol).join('');
      return (row === 0 ? '' : row < size[0] ? betweenRows(row) : beforeAddedRow()) + written;
    });
    const body = cells.join('');
    if (!language) {
      let index = 0;
      const resized = (old: string) =>
        String((size[0] === size[1] ? index++ === 0 : +old === size[0]) ? height : width);
      return (isSize ? before.replace(/\d+/g, resized) : before) + body + text.slice(last.to);
    }
    // Lines that the maze no longer needs are left empty, after the line on which it ends.
    const lost = text.slice(first.from, last.to).split('\n').length - body.split('\n').length;
    const end = rows!.at(-1)!.string?.to ?? last.to;
    return before + body + text.slice(last.to, end) + text.slice(end).replace('\n', '\n'.repeat(Math.max(0, lost) + 1));
  }

  return {
    symbols: rows.map(({ cells }) => cells.map(({ text }) => text)),
    numbers: (outside.join().match(/\d+/g) ?? []).map(Number),
    write,
  };
}
