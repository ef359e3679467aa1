/** @csspart key-symbol - A row of a key: a symbol, its count and its choices. Each choice is `<role>-choice`. */
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { type SymbolKey, type KeyEntry, type Role, isNumber } from '../../../core/formats/symbol-key.js';
import type { Translate } from '../../../element/text/translator.js';
import { capitalized } from '../../../lang/phrase.js';

const ROLES = ['wall', 'floor', 'start', 'goal'] as const;
const ROLES_OF_A_NUMBER = [...ROLES, 'cost'] as const;

/** Of a very long key only the two ends are listed: walls and floors are common, and ends are rare. */
const LISTED_AT_EACH_END = 40;

export type Meaning = Role | 'cost';

/** The role of each symbol that has one. */
export type Roles = ReadonlyMap<string, Meaning>;

export const rolesIn = ({ entries }: SymbolKey): Roles =>
  new Map(entries.flatMap(({ symbol, role }) => (role ? [[symbol, role]] : [])));

export const hasCosts = (roles: Roles) => [...roles.values()].includes('cost');

const isOpen = (role: Meaning) => role === 'floor' || role === 'cost';

/**
 * A maze has one start, so the old one becomes floor, or trades places with a goal.
 * The numbers that can be walked on are all costs, or all plain floor.
 */
export function withRole(roles: Roles, symbol: string, role: Meaning): Roles {
  const vacated = roles.get(symbol) === 'goal' ? 'goal' : 'floor';
  const openNumber = isNumber(symbol) && isOpen(role) ? role : hasCosts(roles) ? 'cost' : 'floor';
  const others = [...roles].map(([each, had]): [string, Meaning] => {
    const has = had === 'start' && role === had ? vacated : had;
    return [each, isNumber(each) && isOpen(has) ? openNumber : has];
  });
  return new Map(others).set(symbol, role);
}

interface KeyTable {
  /** Tells it from any other key in the element. */
  name: string;
  key: SymbolKey;
  roles: Roles;
  offersCosts: boolean;
  onChoose: (symbol: string, role: Meaning) => void;
}

/** Each symbol, how often it occurs, and a choice of what it stands for. */
export function keyTable(t: Translate, { name, key: { entries }, roles, offersCosts, onChoose }: KeyTable) {
  const unlisted = Math.max(0, entries.length - 2 * LISTED_AT_EACH_END);
  const row = ({ symbol, count, role: read }: KeyEntry, index: number) => {
    const chosen = roles.get(symbol);
    const offered = offersCosts && isNumber(symbol) ? ROLES_OF_A_NUMBER : ROLES;
    const word = symbol.trim() || t('keyBlank');
    const choice = (role: Meaning) =>
      html`<label part="${role}-choice">
        <input
          type="radio"
          name="${name}-${index}"
          .checked=${live(role === chosen)}
          @change=${() => onChoose(symbol, role)}
        />${t(`key${capitalized(role)}`)}
      </label>`;
    return html`<div part="key-symbol" role="radiogroup" aria-label=${t('keyRow', { symbol: word, count })}>
      <bdi class="symbol" title=${word} data-as=${chosen ?? read ?? 'unknown'} ?data-blank=${!symbol.trim()}
        >${word}</bdi
      >
      <span class="note">${t('keyCount', { count })}</span>
      <span class="choices">${offered.map(choice)}</span>
    </div>`;
  };
  return html`<div class="symbols">
    ${entries.toSpliced(LISTED_AT_EACH_END, unlisted).map(row)}
    ${unlisted ? html`<p class="note wide">${t('keyMore', { count: unlisted })}</p>` : nothing}
  </div>`;
}
