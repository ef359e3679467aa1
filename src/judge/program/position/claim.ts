// What a program says of the goal, where that is plain.
import type { Moment, Value } from '../record.js';

export type Claim = 'found' | 'not-found';

export const isYes = (value: Value | undefined): boolean => /^true$/i.test(value?.text ?? '');
const isFalse = (value: Value | undefined): boolean => /^(false|-1)$/i.test(value?.text ?? '');
/** Any of the values by which a call says that it has nothing. */
export const isNo = ({ text, size }: Value): boolean =>
  size === 0 || /^([[(]?(false|none|null|undefined)\b.*|-1|0|inf|infinity|''|"")$/i.test(text);

const THING = '(paths?|solutions?|routes?|way|exit)';
const SAYS_NO = new RegExp(
  `\\b(no|0) (\\w+ )?${THING}\\b|(\\bnot|n't|cannot|\\bnever|unable to|failed to) (be |been )?(found|find|solv|reach|possible|exist)` +
    `|unsolvable|unreachable|impossible|(^|(found|solved|solvable|exists?|result|reachable)\\W+)(false|no)\\W*$`,
  'i',
);
const SAYS_YES = /\b(found|solved|solvable|reached|escaped|success)|^true$/i;
const SAYS_NOTHING = /\bno (more|other|further)\b|dead.?end|\b(wall|start)\b.*\bfound|found (a |the )?(wall|start)/i;

/** What was printed between two moments. */
export function outputBetween(moments: Moment[], from: number, to: number): string {
  let output = '';
  for (let at = from; at < Math.min(to, moments.length); at++) output += moments[at].output ?? '';
  return output;
}

/** The last line that speaks of the result decides. */
export function printedClaim(output: string): Claim | undefined {
  for (const line of output.split('\n').reverse()) {
    if (line.length > 300 || SAYS_NOTHING.test(line)) continue;
    if (SAYS_NO.test(line.trim())) return 'not-found';
    if (SAYS_YES.test(line.trim())) return 'found';
  }
  return undefined;
}

/** `None` is an answer only from a function that has been seen to give others. */
export function returnedClaim(value: Value | undefined, givesAnswers: boolean): Claim | undefined {
  if (isYes(value)) return 'found';
  return isFalse(value) || (givesAnswers && value && isNo(value)) ? 'not-found' : undefined;
}
