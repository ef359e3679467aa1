// The default starter of an assignment. It runs, and leaves the search to be written.
import type { ProgramLanguage, SourceLanguage } from '../../../judge/program/languages.js';
import { PROGRAM_LANGUAGES } from '../../../judge/program/languages.js';
import type { Assignment } from '../../../judge/testing/assignment.js';
import { literal } from '../testing/answer-text.js';

const NAMES = [
  'start           the cell to begin at',
  'goals           the set of cells to reach',
  'passages(cell)  the cells one move away',
  'visited         an empty set',
];

/** The comment that says what to return, and the value for a maze with no path. */
export function answerOf({ answer, minimizes }: Assignment, language: SourceLanguage): [comment: string, none: string] {
  const best = minimizes === 'cost' ? 'the lowest cost' : 'the fewest moves';
  if (answer === 'path') return ['Return the cells of the path from start to goal,\nor [] if there is no path.', '[]'];
  if (answer === 'moves' || (!answer && minimizes !== 'nothing'))
    return [`Return ${best} from start to goal,\nor -1 if there is no path.`, '-1'];
  return [`Return ${literal(true, language)} if a goal can be reached.`, literal(false, language)];
}

/** The function's name and the arguments, if a call is no more than that. */
export function headOf(call: string): { name: string; values: string[] } | undefined {
  const [, name, list] = /^\s*(\w+)\(([^()]*)\)\s*$/.exec(call) ?? [];
  return name
    ? {
        name,
        values: list
          .split(',')
          .map((each) => each.trim())
          .filter(Boolean),
      }
    : undefined;
}

export function starterFor(assignment: Assignment, language: ProgramLanguage): string {
  const { comment, define, print, indent } = PROGRAM_LANGUAGES[language];
  const [advice, none] = answerOf(assignment, language);
  const commented = (lines: string[], before = '') => lines.map((line) => `${before}${comment} ${line}\n`).join('');
  const definition = (head: string) => define(head, commented(advice.split('\n'), indent), none);
  const { call } = assignment;
  if (!call) return `${commented(NAMES)}\n${definition('solve(cell)')}\n${print('solve(start)')}\n`;
  const head = headOf(call);
  if (!head) return commented(['The test evaluates:', ...call.split('\n'), ...advice.split('\n')]);
  const parameters = head.values
    .map((each, index) => /^(\*|\.{3})?[a-z_]\w*(?=$|\s*=)/.exec(each)?.[0] ?? `arg${index + 1}`)
    // A cell that is unpacked in the call arrives as two numbers.
    .map((each) => each.replace(/^\W+(\w+)/, '$1_row, $1_col'));
  return definition(`${head.name}(${parameters.join(', ')})`);
}
