// Splits lines into cells, whether separators, spaces or nothing stand between them. Tables are not read by a CSV
// parser: a message needs each cell's column, and a quotation mark may be a symbol of the maze.
import { readerMessage } from '../../lang/en/readers.js';
import { checkSize } from '../limits.js';
import { hasWord, isCellWord, namedIn } from './block.js';
import { dedented, isBlank, type Line } from './lines.js';
import { blocksOf, errorAt, longest, placeIn, type ReaderOptions, type Row } from './reader.js';

export interface Table {
  floors: Row[][];
  /** Whether a short row is one that has lost its trailing blanks. */
  isPadded: boolean;
}

/** A table, and what was cut from around it. */
export interface Split extends Table {
  /** The parts of lines that stand beside the table, such as a legend. */
  notes?: Line[];
  /** Whether an empty column was cut from the table's left, and from its right. */
  margins?: [left: boolean, right: boolean];
}

const WALL = /[#%@+X█*W1]/i;
/** Walls that are never a path drawn through a grid of numbers. */
const SURE_WALL = /[#%@X█W]/i;
const VISIBLE_FLOOR = /[._-]/;
/** A 0 that is a whole number, and no part of 10 or 1.0. */
const ZERO = /(^|[^\d.])0(?!\d)/;

function floorsOf(
  lines: Line[],
  isSeparator: (line: Line) => boolean,
  rowOf: (line: Line) => Row,
  isPadded = false,
): Row[][] {
  const blocks = blocksOf(lines, isSeparator);
  const cols = rowOf(blocks[0][0]).cells.length;
  checkSize(blocks[0].length, cols, 1);
  if (!isPadded)
    checkSize(
      blocks.reduce((rows, block) => rows + block.length, 0),
      cols,
      1,
    );
  // A floor has two rows or more, so blank lines around a single row separate no floors. In a padded table a blank line
  // may itself be a row.
  return (blocks[isPadded ? 'every' : 'some']((block) => block.length === 1) ? [blocks.flat()] : blocks).map((block) =>
    block.map(rowOf),
  );
}

/** Whether the first column and the first row are mostly wall, so that any blanks to their left are indentation. */
function isWalled(rows: ArrayLike<string>[]): boolean {
  const isMostlyWall = (cells: string[]) => cells.filter((cell) => WALL.test(cell)).length > cells.length / 2;
  return isMostlyWall(rows.map((row) => row[0] ?? '')) && isMostlyWall(Array.from(rows[0]).filter((_, at) => at < 64));
}

/** Whether an empty field and then one symbol come before a field. */
const followsSymbol = (cells: string[], col: number) => cells[col - 2] === '' && cells[col - 1].length === 1;

/** The column at which a legend or notes begin, beside the grid. */
function legendColumn(rows: string[][], named: string): number | undefined {
  const isWordy = (cell: string) => cell.length > 2 && (cell.includes('=') || hasWord(cell)) && !named.includes(cell);
  const column = (at: number) => rows.map((cells) => cells[at]).filter(Boolean);
  const at = rows.reduce((least, cells) => {
    const index = cells.findIndex((cell, col) => isWordy(cell) && (!isCellWord(cell) || isExplained(cells, col)));
    return index < 0 ? least : Math.min(least, index);
  }, Infinity);
  if (at < 2 || at === Infinity) return undefined;
  // If the grid goes on in that column or beyond it, the word is a bad cell.
  const isNote = (cells: string[]) => isWordy(cells[at]) && (!isCellWord(cells[at]) || followsSymbol(cells, at));
  if (
    !rows.every((cells) =>
      cells[at] ? isNote(cells) : !cells.slice(at).some((cell) => cell && (isCellWord(cell) || !isWordy(cell))),
    )
  )
    return undefined;
  if (!rows.some((cells) => cells.slice(0, at - 1).some((cell) => /[^\s,;]/.test(cell)))) return undefined;
  // A legend may have its symbols in a column of their own.
  return column(at - 1).length > 0 && column(at - 2).length === 0 && at > 2 ? at - 1 : at;

  /** Whether a word for wall or floor follows its symbol, as in `,,1,wall`. */
  function isExplained(cells: string[], col: number): boolean {
    return /^(wall|open)$/i.test(cells[col]) && followsSymbol(cells, col);
  }
}

/** Blanks a legend such as `0 = open` in the first column, if an empty column separates it from the grid. */
function withoutLeftLegend(lines: Line[], separator: string, notes: Line[]): Line[] {
  const heads = lines.map(({ text }) => text.split(separator, 2));
  const isLegend = heads.every(([first, second]) => !second && (!first || first.includes('=')));
  if (!isLegend || !heads.some(([first]) => first)) return lines;
  return lines.map((line, at) => {
    const [text] = heads[at];
    if (text) notes.push({ ...line, text });
    return { ...line, text: line.text.slice(text.length), indent: line.indent + text.length };
  });
}

function separated(given: Line[], separator: string, named: string): Split {
  const notes: Line[] = [];
  const all = withoutLeftLegend(given, separator, notes);
  const split = ({ text }: Line) => (separator === ',' ? text.replace(/;\s*$/, '') : text).split(separator);
  const rowOf = (line: Line): Row => ({
    cells: split(line).map((cell) => (cell.length > 1 ? cell.trim().replace(/^"(.*)"$/, '$1') : cell).trim()),
    placeOf: (index) => placeIn(line, split(line).slice(0, index).join('').length + index),
  });
  const wordy = all.some(({ text }) => text.includes('=') || hasWord(text));
  const legendAt = wordy
    ? legendColumn(
        all.map((line) => rowOf(line).cells as string[]),
        named,
      )
    : undefined;
  const withoutNote = (line: Line): Line => {
    const text = split(line).slice(0, legendAt).join(separator);
    const note = line.text.slice(text.length);
    if (/[^\s,;]/.test(note))
      notes.push({
        ...line,
        text: note.replace(/^[\s,;]+/, ''),
        indent: line.indent + text.length + note.search(/[^\s,;]/),
      });
    return { ...line, text };
  };
  const kept = legendAt ? all.map(withoutNote) : all;
  const lines = legendAt ? kept.slice(0, kept.findLastIndex(({ text }) => /[^\s,;]/.test(text)) + 1) : all;
  const hasZero = lines.some(({ text }) => ZERO.test(text));
  const isGap = ({ text }: Line) => (hasZero ? !/[^\s,;]/.test(text) : !text.trim() && !text.includes(separator));
  let floors = floorsOf(lines, isGap, rowOf);
  const cellsOf = () => floors.flat().map(({ cells }) => cells as string[]);
  // A spreadsheet keeps the empty columns around its cells.
  const right = longest(cellsOf().map((cells) => cells.findLastIndex(Boolean) + 1));
  const left = cellsOf().reduce(
    (least, cells) => (cells.some(Boolean) ? Math.min(least, cells.findIndex(Boolean)) : least),
    right,
  );
  const cut = left > 0 && (hasZero || isWalled(cellsOf().map((cells) => cells.slice(left, right)))) ? left : 0;
  const hasEmpty = cellsOf().some((cells) => cells.slice(cut, cells.findLastIndex(Boolean)).includes(''));
  const margins: Split['margins'] = [cut > 0, !legendAt && cellsOf().every((cells) => cells.length > right)];
  floors = floors.map((rows) =>
    rows.map(({ cells, placeOf }) => ({
      cells: (cells as string[]).slice(cut, right),
      placeOf: (index) => placeOf(index + cut),
    })),
  );
  return { floors, notes, margins, isPadded: hasEmpty && !hasZero && !cellsOf().some((cells) => cells.includes('1')) };
}

function spaced(lines: Line[]): Table {
  const rowOf = (line: Line): Row => ({
    cells: line.text.trim().split(/\s+/),
    placeOf: (index) => placeIn(line, [...line.text.matchAll(/\S+/g)].at(index)?.index ?? line.text.length),
  });
  return { floors: floorsOf(lines, isBlank, rowOf), isPadded: false };
}

/** Splits lines that have one cell to every `stride` characters. */
function packed(lines: Line[], stride: number, isNumbers: boolean, keepsBlanks = false): Table {
  const rowOf = (line: Line): Row => {
    const text = keepsBlanks ? line.text : line.text.trimEnd();
    const symbols =
      stride === 1 ? text : /[,;\t]/.test(text[1]) ? text.split(text[1]).join('') : text.replace(/(.)./gu, '$1');
    const cells = /[\ud800-\udfff]/.test(text) ? [...symbols] : symbols;
    return { cells, placeOf: (index) => placeIn(line, index * stride) };
  };
  return {
    floors: floorsOf(lines, isNumbers ? isBlank : ({ text }) => !text, rowOf, !isNumbers),
    isPadded: !isNumbers,
  };
}

/** Refuses a short last row where padding it with floor would invent cells, rather than restore trailing blanks. */
function checkNotCut(rows: Line[], hasBlanks: boolean): void {
  const widths = rows.map(({ text }) => [...text.trimEnd()].length);
  const [width, last] = [widths[0], widths[widths.length - 1]];
  const isWalledIn =
    /^\s*(\S)\1/.test(rows[0].text) && rows.length > 3 && isWalled(dedented(rows).map(({ text }) => text));
  const isCut = hasBlanks ? isWalledIn && last < width - 1 && rows.at(-1)!.text.length === last : last < width;
  if (isCut && rows.length > 2 && widths.slice(0, -1).every((other) => other === width)) {
    throw errorAt(
      placeIn(rows[rows.length - 1], last),
      readerMessage('lastRowIsShort', { count: last, usual: width }),
      'ambiguous-maze',
    );
  }
}

export function tableOf(lines: Line[], options: ReaderOptions): Split {
  if (options.wallSymbols === ' ' && !lines.some(({ text }) => /[,;\t]/.test(text)))
    return packed(lines, 1, false, true);
  const filled = lines.filter((line) => !isBlank(line));
  const texts = filled.map(({ text }) => text.trim());
  const sample = texts.slice(0, 50).join('').slice(0, 100_000);
  const [separator] = ['\t', ';', ',']
    .filter((candidate) => sample.includes(candidate))
    .sort((a, b) => sample.split(b).length - sample.split(a).length);
  // A large table usually has one character in each field, and is read faster by position than by splitting.
  const otherField = new RegExp(`[^${separator}]{2}|(^|${separator})(${separator}|$)| `);
  const isBareTable = separator && !filled.some(({ text }) => otherField.test(text));
  if (isBareTable) return packed(lines, 2, true);
  if (separator) return separated(separator === '\t' ? lines : dedented(lines), separator, namedIn(options));

  const hasInnerSpace = texts.some((text) => text.includes(' '));
  const countOf = (pattern: RegExp) => sample.length - sample.replace(pattern, '').length;
  // A digit or two among other symbols are marks.
  const isNumbers = countOf(/\d/g) > countOf(/[^\w\s.-]/g) / 4 && !SURE_WALL.test(sample);
  const bare = dedented(lines);
  const areSingle = hasInnerSpace && texts.every((text) => !/\S\S/.test(text));
  const wallWords = String(options.wallSymbols ?? '').split(' ');
  const isWord = (field: string) => isCellWord(field) || (wallWords.includes(field) && hasWord(field));
  const hasWords = hasInnerSpace && sample.split(/\s+/, 100).some(isWord);
  if (hasInnerSpace && (isNumbers || hasWords || (areSingle && VISIBLE_FLOOR.test(sample)))) return spaced(lines);
  if (areSingle && bare.every(({ text }) => [...text.matchAll(/\S/g)].every(({ index }) => index % 2 === 0)))
    return packed(bare, 2, false);
  const isIndented =
    isNumbers ||
    (!hasInnerSpace && VISIBLE_FLOOR.test(sample)) ||
    filled[0].text.startsWith('\t') ||
    isWalled(bare.filter((line) => !isBlank(line)).map(({ text }) => text));
  if (!isNumbers) checkNotCut(filled, hasInnerSpace || !VISIBLE_FLOOR.test(sample));
  const margins: Split['margins'] = [isIndented && bare !== lines, filled.every(({ text }) => text.endsWith(' '))];
  return { ...packed(isIndented ? bare : lines, 1, isNumbers), margins };
}

/** Whether a line has blanks or separators, and nothing else. */
const isBorderLine = (line: Line | undefined) => /^[\s,;]+$/.test(line?.text ?? '');

/**
 * Empty rows and columns around a grid are trimmed, though they may be a way round its walls. If any were, this returns
 * a function that writes the table with that border as visible floor.
 */
export function borderRestorer({ floors, margins }: Split, above?: Line, below?: Line): (() => string) | undefined {
  if (!margins || floors.length > 1) return undefined;
  const [top, bottom, left, right] = [isBorderLine(above), isBorderLine(below), ...margins].map(Number);
  if (top + bottom + left + right === 0) return undefined;
  const rows = floors[0].map(({ cells }) => Array.from(cells, (cell) => cell.trim()));
  // Where floor has a symbol, a blank is only a margin.
  if (rows.some((cells) => cells.includes('.') || cells.includes('0'))) return undefined;
  return () => {
    const length = left + longest(rows.map((cells) => cells.length)) + right;
    const separator = rows.some((cells) => cells.some((cell) => cell.length > 1)) ? ',' : '';
    const lineOf = (_: unknown, row: number) =>
      Array.from({ length }, (_, col) => (rows[row - top]?.[col - left] ?? '').replace(/^$/, '.')).join(separator);
    return Array.from({ length: top + rows.length + bottom }, lineOf).join('\n');
  };
}
