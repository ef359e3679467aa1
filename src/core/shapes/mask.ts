// Reads a mask, which is an outline drawn as text: a space or a full stop is outside the maze, and any other symbol is
// inside.
import { optionMessage } from '../../lang/en/options.js';
import { grouped, type Message } from '../../lang/message.js';
import { MazeError, quoted } from '../errors.js';

/** An outline, cut down to the rows and columns that have a cell in them. */
export interface Mask {
  rows: number;
  cols: number;
  isInside(row: number, col: number): boolean;
}

/** This limit is lower than a rectangle's, because a shaped maze needs memory for a table of neighbours. */
const MAX_PLACES = 1_048_576;
/** Four characters to a place leave room for indentation, and for symbols that take several characters. */
const LONGEST_TEXT = 4 * MAX_PLACES;

/** What a reader sees as one symbol: a flag, or a character with its accents, its skin tone and all that is joined to it. */
const SYMBOL = /\p{RI}{2}|[^\s.](?:[\p{M}\p{EMod}\u{e0020}-\u{e007f}]|\u200d.)*/gu;

const badMask = (message: Message) => new MazeError('bad-option', message);

export function checkSpan(rows: number, cols: number): void {
  if (rows * cols <= MAX_PLACES) return;
  throw new MazeError('too-large', optionMessage('shapeTooLarge', { rows, cols, limit: grouped(MAX_PLACES) }));
}

/** Undoes what word processors and other keyboards make of spaces, full stops and the ends of lines. */
const plain = (text: string) =>
  text
    .replace(/[\u200b\ufeff]/g, '')
    .replace(/[\n\r]/.test(text) ? /\r\n?/g : /\\n/g, '\n')
    .replace(/[^\S\n\t ]|\u2800/g, ' ')
    .replace(/[·・．。]/g, '.')
    .replaceAll('…', '...');

const indentOf = (line: string) => line.slice(0, line.length - line.trimStart().length);

/** The indentation that all non-blank lines share. */
const sharedIndent = (lines: string[]) =>
  lines
    .filter(Boolean)
    .map(indentOf)
    .reduce((shared, indent) => {
      let length = 0;
      while (length < shared.length && shared[length] === indent[length]) length++;
      return shared.slice(0, length);
    });

/** In an attribute the first row may follow the quotation mark, and so lack the indentation of the others. */
function alignFirst([first, ...rest]: string[]): string[] {
  if (!first || !rest.some(Boolean)) return [first, ...rest];
  const indent = sharedIndent(rest);
  const isApart = indent.length >= first.length;
  const isAsWide = rest.every((line) => !line || line.length === indent.length + first.length);
  if (isAsWide && (isApart || [first, ...rest].join().includes('.'))) return [indent + first, ...rest];
  if (isApart) throw badMask(optionMessage('maskFirstRowOutOfLine'));
  return [first, ...rest];
}

/** The mask's lines with one character for each place: `#` inside, and anything else outside. */
function placesOf(text: string): string[] {
  const lines = text
    .replace(SYMBOL, '#')
    .split('\n')
    .map((line) => line.trimEnd());
  // A spreadsheet separates its cells by tabs.
  if (lines.some((line) => line.includes('#\t')) && !lines.some((line) => /[#.] *[#.]/.test(line)))
    return lines.map((line) =>
      line
        .split('\t')
        .map((field) => field.trim() || '.')
        .join(''),
    );
  const aligned = alignFirst(lines);
  const { length } = sharedIndent(aligned);
  const rows = aligned.map((line) => line.slice(length));
  const tabbed = rows.findIndex((row) => row.includes('\t'));
  if (tabbed >= 0) throw badMask(optionMessage('maskHasTab', { line: tabbed + 1 }));
  const isSpacedOut = rows.every((row) => [...row.matchAll(/\S/g)].every(({ index }) => index % 2 === 0));
  return isSpacedOut && rows.some((row) => /\S \S/.test(row)) ? rows.map((row) => row.replace(/(.) /g, '$1')) : rows;
}

/** Whether the text names an outline instead of drawing it: one line with a letter or a digit, or a single symbol. */
function isName(line: string): boolean {
  if (line.includes('\n') || /^[#＃xX.\s]+$/.test(line)) return false;
  return /[\p{L}\p{N}]/u.test(line) || line.replace(SYMBOL, '#') === '#';
}

export function readMask(given: string, cellsPerSymbol = 1): Mask {
  if (given.length > LONGEST_TEXT || given.split('\n', MAX_PLACES + 1).length > MAX_PLACES)
    throw new MazeError('too-large', optionMessage('maskTooLarge', { limit: grouped(MAX_PLACES) }));
  const text = plain(given);
  if (!/[^\s.]/.test(text)) throw badMask(optionMessage('maskHasNoCell'));
  if (isName(text.trim())) throw badMask(optionMessage('maskIsWord', { text: quoted(text.trim()) }));
  const all = placesOf(text);
  const hasCell = (line: string) => line.includes('#');
  const lines = all.slice(all.findIndex(hasCell), all.findLastIndex(hasCell) + 1);
  const left = lines.filter(hasCell).reduce((least, line) => Math.min(least, line.indexOf('#')), Infinity);
  const width = lines.reduce((most, line) => Math.max(most, line.lastIndexOf('#')), 0) - left + 1;
  const [rows, cols] = [lines.length, width * cellsPerSymbol];
  checkSpan(rows, cols);

  // A rectangle that is filled with 0 and 1, or with two colours, was meant to have one of them outside.
  const symbols = lines.every((line) => line.trim() === '#'.repeat(width)) ? [...new Set(text.match(SYMBOL))] : [];
  if (symbols.length === 2)
    throw badMask(optionMessage('maskHasTwoSymbols', { first: quoted(symbols[0]), second: quoted(symbols[1]) }));
  return { rows, cols, isInside: (row, col) => lines[row][left + Math.floor(col / cellsPerSymbol)] === '#' };
}
