// A link holds a given maze as text, and the script that opens it reads that text by its own rules.
// So a link is of version 1 only if the reader of that version is sure to find the same maze, or to refuse it.
import { isMazeJson } from '../../core/formats/json.js';
import type { KeyEntry } from '../../core/formats/key.js';
import type { ParseOptions } from '../../core/formats/options.js';
import type { Reading } from '../../core/formats/parse.js';

/** The symbols that could have each role in version 1. */
const FIRST_SYMBOLS = {
  wall: /^[#%@+X█*W1]$/i,
  floor: /^[ ._*+OG01-]$/i,
  start: /^[SAP2]$/i,
  goal: /^[TEGBF3.]$/i,
  cost: /^[\d.]+$/,
};

/** Words or sizes, with no code among them. Anything shorter could be taken for a row. */
const isPlainTitle = (line: string) =>
  /^[\d\s]+$/.test(line) || (/[a-z]{3}/.test(line) && !/[[\]{}"=;]|,\S/.test(line));

export function linkVersionOfText(given: Reading & { text: string }, { wallSymbols = '' }: ParseOptions): number {
  const { text, key, notation, setAside = [] } = given;
  if (!given.maze.isRectangle) return 6;
  if (isMazeJson(text) || /^type octile/.test(text)) return 1;
  const hadRole = ({ symbol, role }: KeyEntry) =>
    role === 'wall' && wallSymbols
      ? symbol.length === 1 && wallSymbols.includes(symbol)
      : role && FIRST_SYMBOLS[role].test(symbol);
  const isDrawing = /[|\u2500-\u257f]/.test(text);
  const isKnown = notation === 'walls' ? isDrawing : (key?.entries.every(hadRole) ?? true);
  return isKnown && !text.includes('\\n') && setAside.every((line) => isPlainTitle(line.text)) ? 1 : 2;
}
