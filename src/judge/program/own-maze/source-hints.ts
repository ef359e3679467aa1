// What a program's source says about its maze. Each result is only a hint, to be weighed against the run.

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

/** The digits that comments give a meaning, as in "1 = wall" and "0 is a path". */
export function commentedDigitsFor(meaning: 'wall' | 'floor', source: string): string[] {
  const words = MEANINGS[meaning] + (meaning === 'floor' ? '|paths?' : '');
  const link = '(?:=|:|-+>?|is|are|means?|for|marks?|represents?|denotes?)';
  const pattern = new RegExp(String.raw`(?<![=\w] ?=? ?= ?)\b(\d)['"s]* ?${link} ?(?:an? |the )?(?:${words})\b`, 'gi');
  return [...source.matchAll(pattern)].map(([, digit]) => digit);
}

/** The digit that the program will not enter, by its first test of a cell against 0 or 1. */
export function refusedDigit(code: string): string | undefined {
  const tests = code.matchAll(
    /\b(\w+)\[[^\]\n]{1,30}\]\[[^\]\n]{1,30}\] ?([=!])==? ?["']?([01])\b(?=(.{0,200}\s*.{0,40}))/g,
  );
  for (const [, table, sign, digit, rest] of tests) {
    if (/vis|seen|sol/i.test(table)) continue;
    const refuses = /\b(continue|return( false| none| null|;|\s*$))/im.test(rest);
    return refuses === (sign === '=') ? digit : String(1 - Number(digit));
  }
  return undefined;
}

const LAST = String.raw`[=!]==? ?\(?[\w.()[\]]{1,40} ?- ?1\b`;
const AND = String.raw`\)? ?(?:and|&&|(?<=!=.{1,44})(?:or|\|\|)) ?\(?`;

/** Whether the code compares a place with the last row and column. */
export const seeksLastCell = (code: string): boolean =>
  new RegExp(String.raw`${LAST}${AND}[\w.[\]]{1,40} ?${LAST}|[=!]= ?[([][^,\n]{1,40}- ?1, ?[^,\n]{1,40}- ?1[)\]]`).test(
    code,
  );

/** The places that the code compares with as literal numbers, as in `x == 4 and y == 5` and `cell == (4, 5)`. */
export function comparedPlaces(code: string): { names: string[]; numbers: number[] }[] {
  const apart = new RegExp(String.raw`\b(\w{1,20}) ?[=!]==? ?(\d+)${AND}[\w.]{0,20}?(\w{1,20}) ?[=!]==? ?(\d+)`, 'g');
  return [
    ...[...code.matchAll(apart)].map(([, a, first, b, second]) => ({ names: [a, b], numbers: [+first, +second] })),
    ...[...code.matchAll(/[=!]= ?[(["'](\d+), ?(\d+)[)\]"']/g)].map(([, a, b]) => ({ names: [], numbers: [+a, +b] })),
  ];
}

/**
 * Whether the code has the two numbers as a place or as the last arguments of a call, and not inside a row of the maze.
 */
export const isWritten = ([first, second]: number[], code: string): boolean =>
  new RegExp(String.raw`\b${first}, ?${second}\)|\[${first}, ?${second}\]|: ?${first}, ?\w+: ?${second} ?\}`).test(
    code,
  ) && first + second > 1;

/** Whether a cell's symbol is a word with this meaning, such as "Obstacle" or "Goal". */
export const isWordFor = (meaning: Meaning, symbol: string): boolean =>
  new RegExp(`^(${MEANINGS[meaning]})$`, 'i').test(symbol);
