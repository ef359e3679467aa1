// Refuses, in one quick pass, a text that would keep the readers busy for long.
import { type readers, readerMessage } from '../../lang/en/readers.js';
import { grouped } from '../../lang/message.js';
import { MazeError } from '../errors.js';
import { MAX_CELLS } from '../limits.js';

/** Room for 1000 × 1000 with one cell to a line. */
export const MAX_LINES = 2 ** 20;
/** Room for the largest maze, and for what stands around it. */
export const MAX_ITEMS = MAX_CELLS + MAX_LINES;

type LimitKey = Extract<keyof typeof readers, `textHasToo${string}`>;

export const tooMany = (limit: number, key: LimitKey): MazeError =>
  new MazeError('too-large', readerMessage(key, { limit: grouped(limit) }));

function checkCount(text: string, symbols: string, limit: number, key: LimitKey): void {
  let count = 0;
  for (const symbol of symbols) {
    for (let at = text.indexOf(symbol); at >= 0; at = text.indexOf(symbol, at + 1))
      if (++count > limit) throw tooMany(limit, key);
  }
}

export function checkLines(text: string): void {
  for (const ending of '\n\r') checkCount(text, ending, MAX_LINES, 'textHasTooManyLines');
}

/** Applies to every notation but maze JSON, whose goals and costs may be as many as its cells. */
export function checkFields(text: string): void {
  checkCount(text, ',;\t', MAX_ITEMS, 'textHasTooManySeparators');
  checkCount(text, '[{(', MAX_LINES, 'textHasTooManyBrackets');
  // A drawing has spaces between its walls, so space-separated cells are counted for each line, not in total.
  for (const [line] of text.length > MAX_ITEMS ? text.matchAll(/[^\n]+/g) : []) {
    if (line.length <= 2 * MAX_ITEMS) continue;
    const word = /\S+/g;
    for (let count = 0; word.test(line);) if (++count > MAX_ITEMS) throw tooMany(MAX_ITEMS, 'textHasTooLongLine');
  }
}
