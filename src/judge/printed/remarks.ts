// Separates a printed list of moves or cells from the label before it and the count or remark after it.
import { pairsIn } from './coordinates.js';

export const PATH_WORDS = /\b(?:path|solution|route|answer)\b/i;
const MOVE_WORDS = /\b(?:moves?|directions)\b/i;
/** A remark with one of these may say that the list is not the program's answer. */
const DENIAL =
  /\b(?:wall|blocked|invalid|stuck|dead.?end|back|cannot|can't|order|gave up|already|not|no (?:path|solution|route)|fail|so far|tr(?:y|ie))/i;
const BRACKETED = /\([^()[\]]{1,100}\)|\[[^()[\]]{1,100}\]/g;
const COUNT = /(?<![\d.]|\d,)\d{1,9}(?:\.\d+)? ?(?:moves?|steps?|cells?|nodes?|ms|seconds?)\b(?! ?[:=])/gi;

const LABEL_END = /[:=]>?|->|\b(?:is|was|found|taken|path|solution|route|answer|moves?|directions)\b/gi;
/** A label is looked for only in this many characters. */
const LONGEST_LABEL = 100;
const TOKEN = /[a-z]+(?:-[a-z]+)*|->|\S/gi;
const SEPARATOR = /^(?:->|[,;'"[\]→-])$/;

export interface MoveList {
  /** The moves alone, as they were printed. */
  text: string;
  /** Whether the label names a path or moves. */
  isLabelled: boolean;
  /** The numbers in the label and the remark. */
  counts: number[];
  /** Whether the label or the remark may say that these moves were not made. */
  isDenied: boolean;
  /** Whether words follow outside brackets, so that a single move may be the start of a sentence. */
  hasSentence: boolean;
}

/**
 * Finds where the moves at the beginning of a text end, and how they are spelt. All the moves must be spelt like the
 * first.
 */
function leadingMoves(text: string, spellings: readonly ((token: string) => boolean)[]) {
  let isMove: ((token: string) => boolean) | undefined;
  let end = 0;
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    isMove ??= spellings.find((test) => test(token));
    if (isMove?.(token)) end = index + token.length;
    else if (!SEPARATOR.test(token)) break;
  }
  return isMove && { isMove, end };
}

/** The lists of moves that a line may hold. Each of `spellings` tests whether a word or a sign is a move. */
export function moveListsIn(line: string, spellings: readonly ((token: string) => boolean)[]): MoveList[] {
  const labelEnds = [...line.slice(0, LONGEST_LABEL).matchAll(LABEL_END)].map(
    ({ 0: end, index }) => index + end.length,
  );
  return [0, ...labelEnds].flatMap((from) => {
    const moves = leadingMoves(line.slice(from), spellings);
    if (!moves) return [];
    const [label, remark] = [line.slice(0, from), line.slice(from + moves.end)];
    // In "Moves left: 3", the word is a part of the label.
    if (/^ (?:left|right):/i.test(line.slice(from, from + LONGEST_LABEL))) return [];
    // If more moves follow, as in "right, then down" or "E 3 S 2", the rest is not a remark.
    const rest = remark.replace(BRACKETED, ' ').replace(/\b(?:left|right) turns?|\bfrom \w+ to \w+|\.\d+ ?s\b/gi, ' ');
    if (rest.match(TOKEN)?.some((token) => token !== '→' && moves.isMove(token))) return [];
    return {
      text: line.slice(from, from + moves.end),
      isLabelled: PATH_WORDS.test(label) || MOVE_WORDS.test(label),
      counts: (`${label} ${remark}`.match(/\d+/g) ?? []).map(Number),
      isDenied: DENIAL.test(label) || isDenial(remark),
      hasSentence: /[a-z]/i.test(remark.replace(BRACKETED, '')),
    };
  });
}

/** "Dead end" is a denial, and "3 dead ends" is a count. */
const isDenial = (remark: string) =>
  remark.split(/[,;()[\]]/).some((part) => DENIAL.test(part) && !/^\W*\d+ |[:=] ?\d+\W*$/.test(part));

const isRemark = (group: string) => /[a-z]{2}/i.test(group) && (pairsIn(group)?.style ?? 'bare') === 'bare';
const cellCountOf = (text: string) => pairsIn(text)?.pairs.length ?? 0;
/** The words that may stand between the cells of a list. */
const LIST_WORD = /^(?:row|col|column|floor|level|then|and|north|south|east|west|up|down|left|right)$/i;

/** A path without the words that follow its last cell. */
function withoutTail(line: string): string {
  const colon = line.indexOf(':');
  const from = colon >= 0 && !pairsIn(line.slice(0, colon)) ? colon : 0;
  const firstNumber = from + line.slice(from).search(/\d/);
  const label = line.slice(0, firstNumber).slice(0, LONGEST_LABEL);
  for (const { 0: word, index } of line.slice(firstNumber).matchAll(/[a-z]{3,}/gi)) {
    // A word such as "Point" stands before every cell.
    if (LIST_WORD.test(word) || label.slice(from).includes(word)) continue;
    const tail = line.slice(firstNumber + index);
    const hasCells = (pairsIn(tail)?.style ?? 'bare') !== 'bare' && !/^from\b/i.test(tail);
    if (hasCells || isDenial(tail)) return line;
    const list = line.slice(0, firstNumber + index);
    // The number before the word belongs to it, as in "12 visited", unless it completes a cell.
    const shorter = list.replace(/\d{1,9} $/, '');
    return cellCountOf(shorter) < cellCountOf(list) ? list : shorter;
  }
  return line;
}

/** A line that lists cells, without the counts and remarks whose words or numbers would be misread. Any other line is unchanged. */
export function withoutRemarks(line: string): string {
  if (!/\d[^a-z]{0,9}[a-z]{2}|[a-z][)\]]/i.test(line)) return line;
  const isPath = PATH_WORDS.test(line.slice(0, line.search(/\d/)));
  const plain = line
    .replace(BRACKETED, (group) => (isRemark(group) && (isPath || /\d/.test(group)) && !isDenial(group) ? '' : group))
    .replace(COUNT, '');
  const list = isPath ? withoutTail(plain) : plain;
  return list !== line && cellCountOf(list) > 2 ? list : line;
}
