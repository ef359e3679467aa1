// Splits Python, JavaScript, Java, C or JSON into tokens, nested in groups by their brackets. Nothing else of their
// grammar is parsed.
import type { Line } from './lines.js';
import { blocksOf } from './reader.js';
import { MAX_ITEMS, tooMany } from './text-limits.js';

export interface Token {
  /** The token's text. For a group, its opening bracket. */
  text: string;
  /** The token's index in the source. */
  at: number;
  /** What a group holds. */
  items?: Token[];
  /** The index of a group's closing bracket, if it has the right one. */
  end?: number;
}

/** No maze is nested deeper. The limit keeps a recursive walk of the groups from overflowing the stack. */
const DEEPEST = 100;
const CLOSER: Partial<Record<string, string>> = { '[': ']', '{': '}', '(': ')' };

const BLOCK_COMMENT = /\/\*[^]*?(?:\*\/|$)/;
const LONG_STRING = /"""[^]*?(?:"""|$)|'''[^]*?(?:'''|$)|`[^`]*`/;
/** A string runs to its closing quote, or else to the end of the line. */
const STRING = /"(?:\\[^]|[^"\\\n]+){0,9999}"?|'(?:\\[^]|[^'\\\n]+){0,9999}'?/;
const WORD_OR_SIGN = /-?[\w.]+|\+=|\n|[\ud800-\udbff].|\S/;
/** A row of walls that has lost its opening quote, and so looks like a comment. */
const UNOPENED_ROW = /^#[^"']*["'],?\s*$/;
/** Recognises Python, in which `//` divides and starts no comment. */
const PYTHON = /^[ \t]*(def \w+\(.*:|from \S+ import )/m;

export const isString = ({ text }: Token): boolean => /^["'`]/.test(text);
export const quoteOf = (text: string) => /^("""|'''|["'`])/.exec(text)?.[0] ?? '';
export const isUnclosed = ({ text }: Token) => text.length < 2 * quoteOf(text).length || !text.endsWith(quoteOf(text));

/** A token's text, without the quotes if it is a string. */
export function contentOf(token: Token): string {
  if (token.text.length === 1 || !isString(token)) return token.text;
  const { length } = quoteOf(token.text);
  return token.text.slice(length, isUnclosed(token) ? undefined : -length);
}

/** Groups a flat list into the rows that it shows: MATLAB's `[1 0; 0 1]`, or digits in lines of equal length. */
function withRows(items: Token[]): Token[] {
  if (items.some((item) => item.items)) return items;
  const rowEnd = items.some(({ text }) => text === ';') ? ';' : '\n';
  if (!items.some(({ text }) => text === rowEnd)) return items;
  const cells = items.filter(({ text }) => text === rowEnd || (text !== '\n' && text !== ','));
  const rows = blocksOf(cells, ({ text }) => text === rowEnd);
  const isRow = (row: Token[]) =>
    rowEnd === ';'
      ? row.length > 1 && row.every(({ text }) => /^-?[\d.]+$/.test(text))
      : row.length > 2 && row.length === rows[0].length && row.every(({ text }) => /^\d$/.test(text));
  if (rows.length < (rowEnd === ';' ? 2 : 3) || !rows.every(isRow)) return items;
  return rows.map((row) => ({ text: '[', at: row[0].at, items: row, end: row[row.length - 1].at }));
}

/** Returns a function that turns an index of the source into an empty line at that place. */
export function locator(lines: Line[]): (at: number) => Line {
  let next = 0;
  const starts = lines.map(({ text }) => (next += text.length + 1) - text.length - 1);
  return (at) => {
    let [low, high] = [0, starts.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (starts[middle] <= at) low = middle;
      else high = middle - 1;
    }
    return { text: '', number: low + 1, indent: at - starts[low] };
  };
}

/** The whole source, as one group. A closing bracket that closes nothing stays as a token. */
export function groupsOf(source: string): Token {
  const lineComment = PYTHON.test(source) ? /#.*/ : /(?:#|\/\/).*/;
  const comment = `${BLOCK_COMMENT.source}|${lineComment.source}`;
  const pattern = new RegExp(`${comment}|${LONG_STRING.source}|${STRING.source}|${WORD_OR_SIGN.source}`, 'g');
  const open = [{ text: '', at: 0, items: [] as Token[], end: source.length as number | undefined }];
  let count = 0;
  for (let match; (match = pattern.exec(source));) {
    const [text, at, group] = [match[0], match.index, open[open.length - 1]];
    if ((text[0] === '#' && !UNOPENED_ROW.test(text)) || (text[0] === '/' && text.length > 1)) continue;
    if (text !== '\n' && text !== ',' && ++count > MAX_ITEMS) throw tooMany(MAX_ITEMS, 'textHasTooManyItems');
    if (text.length === 1 && CLOSER[text] && open.length < DEEPEST) {
      const inner = { text, at, items: [], end: undefined };
      group.items.push(inner);
      open.push(inner);
    } else if (text.length === 1 && ']})'.includes(text) && open.length > 1) {
      if (text === CLOSER[group.text]) group.end = at;
      group.items = withRows(group.items);
      open.pop();
    } else group.items.push({ text, at });
  }
  return open[0];
}
