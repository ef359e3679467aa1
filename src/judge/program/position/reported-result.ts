// Whether a program says that it found the goal, by what it prints or returns. Only clear statements count.
import type { Moment, Value } from '../record.js';

export type ReportedResult = 'found' | 'not-found';

export const isTrue = (value: Value | undefined): boolean => /^true$/i.test(value?.text ?? '');
export const isFalse = (value: Value | undefined): boolean => /^(false|-1)$/i.test(value?.text ?? '');
/** Whether this is one of the values by which a call says that it found nothing. */
export const isEmptyResult = ({ text, size }: Value): boolean =>
  size === 0 || /^([[(]?(false|none|null|undefined)\b.*|-1|0|inf|infinity|''|"")$/i.test(text);

const THING = '(paths?|solutions?|routes?|way|exit)';
const PRINTS_FAILURE = new RegExp(
  `\\b(no|0) (\\w+ )?${THING}\\b|(\\bnot|n't|cannot|\\bnever|unable to|failed to) (be |been )?(found|find|solv|reach|possible|exist)` +
    `|unsolvable|unreachable|impossible|(^|(found|solved|solvable|exists?|result|reachable)\\W+)(false|no)\\W*$`,
  'i',
);
const PRINTS_SUCCESS = /\b(found|solved|solvable|reached|escaped|success)|^true$/i;
const NOT_ABOUT_RESULT =
  /\bno (more|other|further)\b|dead.?end|\b(wall|start)\b.*\bfound|found (a |the )?(wall|start)/i;

/** What was printed between two moments. */
export function outputBetween(moments: Moment[], from: number, to: number): string {
  let output = '';
  for (let at = from; at < Math.min(to, moments.length); at++) output += moments[at].output ?? '';
  return output;
}

/** The last line that speaks of the result decides. */
export function printedResult(output: string): ReportedResult | undefined {
  for (const line of output.split('\n').reverse()) {
    if (line.length > 300 || NOT_ABOUT_RESULT.test(line)) continue;
    if (PRINTS_FAILURE.test(line.trim())) return 'not-found';
    if (PRINTS_SUCCESS.test(line.trim())) return 'found';
  }
  return undefined;
}
