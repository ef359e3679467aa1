// Asks the teacher what a maze's text leaves open: the meaning of its symbols, or where its start and goal are.
import { html } from 'lit';
import { MazeError, resultOrError } from '../../../core/errors.js';
import { readMaze } from '../../../core/formats/parse.js';
import {
  AmbiguityError,
  isNumber,
  type KeyEntry,
  optionsFor,
  type ParseOptions,
  type SymbolKey,
} from '../../../core/formats/symbol-key.js';
import { type Roles, rolesIn, type SymbolRole, withRole } from '../../../features/given-maze/symbol-key.js';
import type { Message } from '../../../lang/message.js';
import { capitalized } from '../../../lang/phrase.js';
import { t } from '../strings.js';
import { valueOf } from './controls.js';
import { elementWords } from './words.js';

export interface Question {
  /** The symbols to ask about. Without them, the question is where the ends are. */
  key?: SymbolKey;
  roles?: Roles;
  /** The answers so far, as options of the maze reader. */
  options: ParseOptions;
  isUnanswered?: boolean;
}

const ROLES = ['wall', 'floor', 'start', 'goal'] as const;
/** A text with more symbols than this is unlikely to be a maze, so its error says more than a question would. */
const MAX_SYMBOLS = 20;

/** Undefined if no answer can mend the error. The reader's suggestion is the first answer. */
export function askAbout(error: unknown, text: string, reading: ParseOptions): Question | undefined {
  if (!(error instanceof MazeError)) return undefined;
  const problem = error.description.values.problem as Message | undefined;
  if (problem?.key === 'coordinatesInUnknownOrder') return { options: {}, isUnanswered: true };
  if (!(error instanceof AmbiguityError) || !error.key || error.key.entries.length > MAX_SYMBOLS) return undefined;
  const suggested = resultOrError(() => readMaze(text, { ...reading, ...error.suggestion }));
  return suggested instanceof MazeError
    ? { key: error.key, options: {} }
    : { key: suggested.key ?? error.key, options: { ...error.suggestion } };
}

function symbolFields(key: SymbolKey, question: Question, onAnswer: (question: Question) => void) {
  const words = elementWords();
  const { roles = rolesIn(key) } = question;
  function choose(symbol: string, role: SymbolRole) {
    const chosen = withRole(roles, symbol, role);
    onAnswer({ key, roles: chosen, options: { ...question.options, ...optionsFor(key, chosen) } });
  }
  const option = (symbol: string, role: SymbolRole) =>
    html`<option value=${role} .selected=${roles.get(symbol) === role}>${words(`key${capitalized(role)}`)}</option>`;
  const row = ({ symbol }: KeyEntry) =>
    html`<label>
      <code>${symbol.trim() || words('keyBlank')}</code>
      <select data-symbol=${symbol} @change=${(event: Event) => choose(symbol, valueOf(event) as SymbolRole)}>
        <option hidden .selected=${!roles.has(symbol)}>?</option>
        ${[...ROLES, ...(isNumber(symbol) ? (['cost'] as const) : [])].map((role) => option(symbol, role))}
      </select>
    </label>`;
  return html`<strong>${words('keyTitle')}</strong>
    <div class="answers">${key.entries.map(row)}</div>`;
}

function endFields({ options }: Question, onAnswer: (question: Question) => void) {
  function answer(end: 'start' | 'goal', place: string) {
    const placed = { ...options, [end]: place.trim() || undefined };
    onAnswer({ options: placed, isUnanswered: !placed.start || !placed.goal });
  }
  const row = (end: 'start' | 'goal') =>
    html`<label>
      ${elementWords()(`key${capitalized(end)}`)}
      <input type="text" name=${end} size="5" @input=${(event: Event) => answer(end, valueOf(event))} />
    </label>`;
  return html`<p>${t('assignmentEnds')}</p>
    <div class="answers">${row('start')}${row('goal')}</div>`;
}

export const questionFields = (question: Question, onAnswer: (question: Question) => void) =>
  question.key ? symbolFields(question.key, question, onAnswer) : endFields(question, onAnswer);
