// What stands around a maze: titles, a line of sizes, lines of coordinates.
import { type Draft, fault, type Line, placeIn } from './draft.js';

/** Coordinates of two ends on floors. */
const MOST_NUMBERS = 6;

export interface Framed {
  body: Line[];
  /** The lines of numbers above the grid. */
  header: Line[];
  /** Words that seem to place an end. */
  hint: Line | undefined;
}

const isEmpty = ({ text }: Line) => !/[^\s,;"]/.test(text);
const numbersIn = ({ text }: Line) => text.match(/\d+/g)?.map(Number) ?? [];
const isNumbers = (line: Line) => /^[\d\s,;x×"()[\]]+$/.test(line.text) && numbersIn(line).length > 0;
const cellsIn = ({ text }: Line) => text.split(/[\s,;]+/).filter(Boolean);

/** A word has three letters or more, and they are not just walls and ends that happen to touch. */
export function isProse({ text }: Line, wallSymbols = ''): boolean {
  const words = text.match(/[a-z]{3,}|[^\P{L}a-z]{2,}/giu) ?? [];
  return words.some(
    (word) =>
      /[^STXWO]/i.test(word.replace(/[xwo]/gi, '').length > 1 ? word : '') &&
      ![...word].some((letter) => wallSymbols.includes(letter)) &&
      new Set(word).size > 1,
  );
}

export function unframe(lines: Line[], wallSymbols?: string): Framed {
  const filled = lines.filter((line) => !isEmpty(line));
  const middle = filled.at(filled.length >> 1);
  const shape = middle && { cells: cellsIn(middle).length, length: middle.text.trim().length };
  // A row with one bad cell must get a message, and not be dropped as a title.
  const isDamagedRow = (line: Line) => {
    const cells = shape?.cells === 1 || /[#%@█+]{3}/.test(line.text) ? [...line.text.trim()] : cellsIn(line);
    const sound = cells.filter((cell) => /^"?([\d.]+|[#%@█+])"?$/.test(cell)).length;
    return sound > cells.length / 2 && [shape?.length, shape?.cells, (shape?.cells ?? 0) + 1].includes(cells.length);
  };
  const isText = (line: Line) => isProse(line, wallSymbols) && !isDamagedRow(line);
  const isUnderline = (index: number) =>
    index > 0 &&
    /^(=+|-+)$/.test(lines[index].text) &&
    isText(lines[index - 1]) &&
    (lines[index].text[0] === '=' || lines[index].text.length !== lines[index + 1]?.text.length);
  const end = lines.findLastIndex((line) => !isEmpty(line) && !isText(line)) + 1;
  const last = lines[end - 1];
  const header: Line[] = [];
  let first = 0;
  for (; first < end - 1; first++) {
    const line = lines[first];
    if (isEmpty(line) || isText(line) || isUnderline(first)) continue;
    if (header.length > 3 || !isAbove(line, last, end - first - 1)) break;
    header.push(line);
  }
  const around = [...lines.slice(0, first), ...lines.slice(end)];
  const hint = around.find((line) => /\b(start|goal|end|exit|finish|target)\W{1,4}\d+\W{1,3}\d/i.test(line.text));
  return { body: lines.slice(first, end), header, hint };
}

/** Whether a line of numbers is no row of the grid that ends in `last`. */
function isAbove(line: Line, last: Line, rowsBelow: number): boolean {
  if (!isNumbers(line)) return false;
  const numbers = numbersIn(line);
  if (numbers.length > MOST_NUMBERS) return false;
  if (!/\d/.test(last.text) && /[^\s,;"a-z]|[xw]/i.test(last.text))
    return numbers.some((number) => number > 0) && !/^[01]{3}/.test(line.text.trim());
  const [own, others] = [cellsIn(line), cellsIn(last)];
  const [ownFields, fields] = [line, last].map(({ text }) => text.split(/[,;\t]/));
  if (fields.length > 2 && ownFields.length === fields.length && own.length !== others.length)
    return /^\d+\W\d+\W+$/.test(line.text) && numbers.includes(rowsBelow) && rowsBelow > 3;
  if (others.length === 1) return own.length > 1 || (own[0].length !== others[0].length && own[0].length < 5);
  if (own.length !== others.length) return own.length < 5;
  return (
    numbers.includes(rowsBelow) &&
    numbers.includes(others.length) &&
    rowsBelow > 3 &&
    cellsIn(last).every((cell) => !(Number(cell) > 3))
  );
}

/** Checks the line of sizes, and gives the first line after it, if there is one. */
export function checkSizes(header: Line[], { grid, notation }: Draft): Line | undefined {
  if (header.length === 0) return undefined;
  const { rows, cols, levels } = grid;
  const key = (sizes: number[]) => sizes.toSorted((a, b) => a - b).join();
  const fits = [
    [rows, cols],
    [rows, cols, levels],
    rows === cols ? [rows] : [],
    notation === 'walls' ? [2 * rows + 1, 2 * cols + 1] : [],
  ].map(key);
  // The sizes may stand one to a line.
  const count = [3, 2, 1].find(
    (lines) => lines <= header.length && fits.includes(key(header.slice(0, lines).flatMap(numbersIn))),
  );
  if (count) return header[count];
  const size = [rows, cols, ...(levels > 1 ? [levels] : [])].join(' × ');
  throw fault(
    placeIn(header[0]),
    `this is neither a whole row nor the size of the grid, which is ${size}. Correct or remove the line.`,
  );
}
