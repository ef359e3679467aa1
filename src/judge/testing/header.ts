// The numbers above and below a maze: its size, and the coordinates of its ends.
import { isNumbers } from '../../core/formats/sizes.js';
import type { EndOptions } from '../../core/maze/ends.js';
import type { Grid } from '../../core/maze/grid.js';
import type { Layout } from './text-layout.js';

/** `size` is both the number of rows and the number of columns. */
export type HeaderField = 'rows' | 'cols' | 'size' | 'startRow' | 'startCol' | 'goalRow' | 'goalCol';

/** One meaning that the numbers may have. */
export interface Header {
  fields: HeaderField[];
  /** The number of the first row and column. */
  base: number;
}

const SIZES: HeaderField[][] = [[], ['rows', 'cols'], ['cols', 'rows'], ['size']];
const ENDS: HeaderField[][] = [
  ['startRow', 'startCol', 'goalRow', 'goalCol'],
  ['startCol', 'startRow', 'goalCol', 'goalRow'],
];
const HEADERS: Header[] = SIZES.flatMap((size) => [
  { fields: size, base: 0 },
  ...ENDS.flatMap((ends) =>
    [
      [...size, ...ends],
      [...ends, ...size],
    ].flatMap((fields) => [0, 1].map((base) => ({ fields, base }))),
  ),
]);

const NAMED_NUMBER =
  /\b(height|width|rows|cols|columns|size|start|goal|end|exit|finish|target)[ :=([]{1,4}\d|\d ?[x×] ?\d/i;

/** Replaces the numbers that describe the maze. Those of a title, such as "Lab 4", stay. */
const replaceNumbers = (text: string, replace: (digits: string) => string) =>
  text.replace(/.+/g, (line) =>
    isNumbers({ text: line, number: 0, indent: 0 }) || NAMED_NUMBER.test(line) ? line.replace(/\d+/g, replace) : line,
  );

function numbersIn(text: string): number[] {
  const numbers: number[] = [];
  replaceNumbers(text, (digits) => String(numbers.push(Number(digits))));
  return numbers;
}

/** The header's numbers in a text of this layout. */
export function headerNumbers(text: string, { before, after }: Layout): number[] {
  const all = numbersIn(text);
  return [...all.slice(0, numbersIn(before).length), ...all.slice(all.length - numbersIn(after).length)];
}

export function numbersFor({ fields, base }: Header, maze: Grid): number[] {
  const { rows, cols } = maze;
  const [start, goal] = [maze.position(maze.start), maze.position(maze.goals[0])];
  const values = {
    rows,
    cols,
    size: rows === cols ? rows : NaN,
    startRow: start.row + base,
    startCol: start.col + base,
    goalRow: goal.row + base,
    goalCol: goal.col + base,
  };
  return fields.map((field) => values[field]);
}

export const givesEnds = ({ fields }: Header): boolean => fields.includes('startRow');

/** The ends that the numbers give, for a header that has them. */
export function endsIn({ fields, base }: Header, numbers: number[]): EndOptions {
  const at = (field: HeaderField) => numbers[fields.indexOf(field)] - base;
  return { start: `${at('startRow')},${at('startCol')}`, goal: `${at('goalRow')},${at('goalCol')}` };
}

/** Every meaning that fits this maze. `5 5` has two, as it does not show whether rows or columns come first. */
export function headersOf({ before, after }: Layout, maze: Grid): Header[] {
  const numbers = String(numbersIn(`${before}\n${after}`));
  const named = /\b(?:(height|rows)|width|cols|columns)[ :=]+\d/i.exec(before);
  const isInNamedOrder = ({ fields }: Header) =>
    !named || fields.indexOf('rows') < fields.indexOf('cols') === !!named[1];
  return HEADERS.filter((header) => String(numbersFor(header, maze)) === numbers && isInNamedOrder(header));
}

export function textIn({ before, body, after }: Layout, header: Header, maze: Grid, rows: string[][]): string {
  const numbers = numbersFor(header, maze);
  const fill = (text: string) => replaceNumbers(text, () => String(numbers.shift()));
  return fill(before) + body(maze, rows) + fill(after);
}
