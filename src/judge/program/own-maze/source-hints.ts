// What a program's source says about the symbols that it expects, for choosing the text to send it before it runs.

/** Quoted text is matched first, so that a '#' is no comment. */
const QUOTED_OR_COMMENT = /("""[^]*?"""|'''[^]*?'''|`[^`]*`|"[^"\n]*"|'[^'\n]*')|#.*|(?<![\w)] ?)\/\/.*|\/\*[^]*?\*\//g;

export const withoutComments = (source: string): string => source.replace(QUOTED_OR_COMMENT, '$1');

const MEANINGS = {
  wall: 'walls?|obstacles?|block(?:s|ed)?|barriers?',
  floor: 'open|free|empty|floor|passages?|corridors?|road|walkable|spaces?',
  start: 'start|entrance|entry|begin|source',
  goal: 'goal|end|exit|finish|target|destination|treasure|cheese',
};
type Meaning = keyof typeof MEANINGS;

/** The symbols that constants give a meaning, as in `WALL = 1`. */
export function constantsFor(meaning: Meaning, code: string): string[] {
  const name = String.raw`\b(?:[a-z]+_)?(?:${MEANINGS[meaning]})(?:_?(?:char|cell|symbol|mark|tile|value))?`;
  const pattern = new RegExp(String.raw`${name} ?[=:] ?(?:["'](.)["']|(-?\d+)(?! ?, ?\d)\b)`, 'giu');
  return [...code.matchAll(pattern)].map(([, sign, number]) => sign ?? number);
}

/** The symbol that a cell is compared with just before the start or the goal is set. */
export const symbolSoughtFor = (meaning: 'start' | 'goal', code: string): string | undefined =>
  new RegExp(String.raw`== ?["'](.)["'][:) {]+\s*[\w.]*(?:${MEANINGS[meaning]})\w* ?= `, 'iu').exec(code)?.[1];

/** The digits that comments give a meaning, as in "1 = wall" and "0 is a path". */
export function commentedDigitsFor(meaning: 'wall' | 'floor', source: string): string[] {
  const words = MEANINGS[meaning] + (meaning === 'floor' ? '|paths?' : '');
  const link = '(?:=|:|-+>?|is|are|means?|for|marks?|represents?|denotes?)';
  const pattern = new RegExp(String.raw`(?<![=\w] ?=? ?= ?)\b(\d)['"s]* ?${link} ?(?:an? |the )?(?:${words})\b`, 'gi');
  return [...source.matchAll(pattern)].map(([, digit]) => digit);
}

/** The digit that the program will not enter, by its first test of a cell against 0 or 1, or for truth. */
export function refusedDigit(code: string): string | undefined {
  const tests = code.matchAll(
    /(not |!)?\b([\w.]+)(?:\[(?:[^[\]\n]|\[\w+\]){1,30}\]){2}(?: ?([=!])==? ?["']?([01])\b|(?=:| and| or| ?&&| ?\|\|))(?=(.{0,200}\s*.{0,40}))/g,
  );
  for (const [, not, table, sign = not ? '=' : '!', digit = '0', rest] of tests) {
    if (/vis|seen|sol/i.test(table)) continue;
    const refuses = /\b(continue|throw|raise|return( false| none| null| -1| \[\]| self\.|;|\s*$))/im.test(rest);
    return refuses === (sign === '=') ? digit : String(1 - Number(digit));
  }
  return undefined;
}
