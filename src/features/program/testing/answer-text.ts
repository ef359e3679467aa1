// Says what a program must give, and writes values as its language does.
import { html } from 'lit';
import type { StringKey, Translate } from '../../../element/text/translator.js';
import type { SourceLanguage } from '../../../judge/program/languages.js';
import type { Data } from '../../../judge/program/outcome.js';
import type { Assignment } from '../../../judge/testing/assignment.js';
import { answerText } from '../../../judge/testing/wording.js';

export const code = (text: string) => html`<code>${text}</code>`;

/** A sentence whose slots are shown as code. A list is shown with commas between its items. */
export function withCode(t: Translate, key: StringKey, slots: Record<string, string | string[]>) {
  const marks = Object.fromEntries(Object.keys(slots).map((name) => [name, `\0${name}\0`]));
  const codes = (name: string) => [slots[name]].flat().map((text, index) => [index > 0 ? ', ' : '', code(text)]);
  return t(key, marks)
    .split('\0')
    .map((piece, index) => (index % 2 ? codes(piece) : piece));
}

/** Puts a space after each sentence, and leaves out those that do not apply. */
export const sentences = (...all: unknown[]) => all.filter(Boolean).map((sentence) => [sentence, ' ']);

export function literal(value: Data, language: SourceLanguage, isNested = false): string {
  const isPython = language === 'python';
  if (value === null) return isPython ? 'None' : 'null';
  if (typeof value === 'boolean' && isPython) return value ? 'True' : 'False';
  if (!Array.isArray(value)) return answerText(value);
  // A cell is not broken across lines.
  const items = value.map((item) => literal(item, language, true)).join(isNested ? ',' : ', ');
  return isPython && isNested && value.length > 1 ? `(${items})` : `[${items}]`;
}

/** The words that go before `wantedAnswer`. */
export const answerLabel = (t: Translate, { call }: Assignment): string => t(call ? 'taskReturn' : 'taskPrint');

function answerForm(t: Translate, assignment: Assignment, language: SourceLanguage, hasCosts: boolean) {
  const { answer, minimizes } = assignment;
  const isByCost = minimizes === 'cost' && (hasCosts || assignment.diagonals !== undefined);
  if (answer === 'path') {
    const best = minimizes !== 'nothing' && t(isByCost ? 'taskCheapest' : 'taskShortest');
    return sentences(withCode(t, 'taskPath', { none: '[]' }), best);
  }
  if (answer === 'found' || (!answer && minimizes === 'nothing'))
    return withCode(t, 'taskFound', { yes: literal(true, language), no: literal(false, language) });
  return sentences(withCode(t, isByCost ? 'taskCost' : 'taskMoves', { none: '-1' }), !answer && t('taskOrPath'));
}

/** `hasCosts` says whether the best path is the cheapest, and not the one with the fewest moves. */
export const wantedAnswer = (t: Translate, assignment: Assignment, language: SourceLanguage, hasCosts: boolean) =>
  sentences(answerForm(t, assignment, language, hasCosts), !assignment.call && t('taskLastLine'));

/** The provided values that fit the usual names of parameters. */
const ARGUMENTS: [RegExp, string][] = [
  [/grid|maze|board|lab|map|matrix/i, 'grid'],
  [/^(r|row|x|i|s_?[rx]|start_?(r|row|x))$/i, 'start[0]'],
  [/^(c|col|column|y|j|s_?[cy]|start_?(c|col|y))$/i, 'start[1]'],
  [/^goals$/, 'goals'],
  [/^(goal|end|target|dest|destination|exit|finish)$/i, 'goal'],
  [/^(cell|pos|position|node|current|src|source|begin)$/i, 'start'],
];

/** A likely call of the solver among `functions`, each of which is written with its parameters. */
export function suggestedCall(functions: readonly string[]): string {
  const solver = functions.findLast((each) => /^[^(]*(main|solve|search|path|[bd]fs)/i.test(each)) ?? functions.at(-1)!;
  return solver.replace(/\w+(?=[,)])/g, (name) => ARGUMENTS.find(([pattern]) => pattern.test(name))?.[1] ?? name);
}
