// Finds the coordinates in one line of what a program printed.

/** Two numbers in the order printed, and a floor if there is one. */
export interface Pair {
  first: number;
  second: number;
  level?: number;
}

export interface PairsInLine {
  pairs: Pair[];
  /**
   * With `row-col`, the numbers were labelled so and are put in that order. With `x-y` likewise, but either may be the
   * row.
   */
  style: 'row-col' | 'x-y' | 'plain' | 'bare';
}

const NUMBER = String.raw`(-?\d{1,9})`;
const FLOOR = String.raw`(?:,? ?(?:on )?(?:floor|level|z) ?[=:]? ?(\d+))?`;
const named = (name: string) =>
  String.raw`(?<![a-z])(?:cur|curr|current|new|next|n)?_?(?:${name})["']? ?[=:]? ?${NUMBER}`;
const both = (first: string, second: string) =>
  new RegExp(`${named(first)}\\W{0,4}(?:and )?${named(second)}${FLOOR}`, 'gi');

const [ROW, COL] = ['row|r', 'column|col|c'];
const PATTERNS: { style: PairsInLine['style']; pattern: RegExp; isSwapped?: boolean }[] = [
  { style: 'row-col', pattern: both(ROW, COL) },
  { style: 'row-col', pattern: both(COL, ROW), isSwapped: true },
  { style: 'x-y', pattern: both('x', 'y') },
  { style: 'x-y', pattern: both('y', 'x'), isSwapped: true },
  { style: 'plain', pattern: both('i', 'j') },
  {
    style: 'plain',
    pattern: new RegExp(String.raw`\( ?${NUMBER} ?[,;| ] ?${NUMBER}(?:, ?(?:floor |level )?(\d+))? ?\)${FLOOR}`, 'g'),
  },
  { style: 'plain', pattern: new RegExp(String.raw`[[{<] ?${NUMBER} ?(?:[,; ]|\]\[) ?${NUMBER} ?[\]}>]`, 'g') },
  // The next two patterns do not match part of a longer row of numbers.
  { style: 'plain', pattern: new RegExp(String.raw`(?<![\d.]|\d,)${NUMBER},${NUMBER}(?![,.]?\d)`, 'g') },
  { style: 'plain', pattern: new RegExp(String.raw`(?<![\d.]|\d ?, ?)${NUMBER} ?, ?${NUMBER}(?! ?[,.]? ?\d)`, 'g') },
];

const OTHER_NUMBERS = /\b(?:step|depth|dist|distance|cost|call|size|length|[fgh])\b ?[=:#]? ?[\d.]+|^\d+[.:)] /gi;

/** Every run of white space in `line` must already be a single space. */
export function pairsIn(line: string): PairsInLine | undefined {
  for (const { style, pattern, isSwapped } of PATTERNS) {
    // `matchAll` copies its pattern, which costs far more than a search.
    if (line.search(pattern) < 0) continue;
    const pairs = [...line.matchAll(pattern)].map(([, a, b, c, d]) => ({
      first: Number(isSwapped ? b : a),
      second: Number(isSwapped ? a : b),
      level: (c ?? d) === undefined ? undefined : Number(c ?? d),
    }));
    return { pairs, style };
  }
  // A bare pair stands alone between separators: "0 1", or "0 1 -> 1 1".
  const parts = line.replace(OTHER_NUMBERS, ' ').split(/-+>|=>|→|[,;]/);
  const groups = parts
    .map((part) => part.match(/(?<!\d)-?\d+(?:\.\d+)?/g)?.map(Number))
    .filter((group) => group !== undefined);
  const isPair = (group: number[]) => group.length === 2 && group.every(Number.isInteger);
  if (groups.length === 0 || !groups.every(isPair)) return undefined;
  return { pairs: groups.map(([first, second]) => ({ first, second })), style: 'bare' };
}
