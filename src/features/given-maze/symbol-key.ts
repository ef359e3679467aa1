/**
 * The parts of a symbol key: the table of choices, a preview of the grid, and the lines that were not read.
 *
 * @csspart key-symbol - One symbol's row. Each choice is `<role>-choice`.
 * @csspart key-preview - The grid beside the key.
 * @csspart set-aside - The ignored lines of a maze's text.
 */
import { html, nothing, svg } from 'lit';
import { live } from 'lit/directives/live.js';
import { type SymbolKey, type KeyEntry, type Role, isNumber } from '../../core/formats/symbol-key.js';
import type { Translate } from '../../element/text/translator.js';
import { capitalized } from '../../lang/phrase.js';
import { guard } from 'lit/directives/guard.js';
import type { Line } from '../../core/formats/lines.js';

const ROLES = ['wall', 'floor', 'start', 'goal'] as const;
const ROLES_OF_A_NUMBER = [...ROLES, 'cost'] as const;

/**
 * A very long key lists only its first and last symbols, since walls and floors are the most common and ends the
 * rarest.
 */
const LISTED_AT_EACH_END = 40;

export type SymbolRole = Role | 'cost';

/** The role of each symbol that has one. */
export type Roles = ReadonlyMap<string, SymbolRole>;

export const rolesIn = ({ entries }: SymbolKey): Roles =>
  new Map(entries.flatMap(({ symbol, role }) => (role ? [[symbol, role]] : [])));

export const hasCosts = (roles: Roles) => [...roles.values()].includes('cost');

const isOpen = (role: SymbolRole) => role === 'floor' || role === 'cost';

/**
 * Changes one symbol's role. A maze has one start, so the old start becomes floor, or trades places with a goal. The
 * numbers that are not walls are either all costs or all plain floor.
 */
export function withRole(roles: Roles, symbol: string, role: SymbolRole): Roles {
  const vacated = roles.get(symbol) === 'goal' ? 'goal' : 'floor';
  const openNumber = isNumber(symbol) && isOpen(role) ? role : hasCosts(roles) ? 'cost' : 'floor';
  const others = [...roles].map(([each, had]): [string, SymbolRole] => {
    const has = had === 'start' && role === had ? vacated : had;
    return [each, isNumber(each) && isOpen(has) ? openNumber : has];
  });
  return new Map(others).set(symbol, role);
}

interface KeyTable {
  /** Unique among the keys in one element, since it names their radio buttons. */
  name: string;
  key: SymbolKey;
  roles: Roles;
  allowsCosts: boolean;
  onChoose: (symbol: string, role: SymbolRole) => void;
}

/** Lists each symbol, how often it occurs, and a choice of what it stands for. */
export function keyTable(t: Translate, { name, key: { entries }, roles, allowsCosts, onChoose }: KeyTable) {
  const unlisted = Math.max(0, entries.length - 2 * LISTED_AT_EACH_END);
  const row = ({ symbol, count, role: read }: KeyEntry, index: number) => {
    const chosen = roles.get(symbol);
    const available = allowsCosts && isNumber(symbol) ? ROLES_OF_A_NUMBER : ROLES;
    const word = symbol.trim() || t('keyBlank');
    const choice = (role: SymbolRole) =>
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
      <span class="choices">${available.map(choice)}</span>
    </div>`;
  };
  return html`<div class="symbols">
    ${entries.toSpliced(LISTED_AT_EACH_END, unlisted).map(row)}
    ${unlisted ? html`<p class="note wide">${t('keyMore', { count: unlisted })}</p>` : nothing}
  </div>`;
}

const MAX_SIDE = 120;
/** In a larger grid the symbols would be too small to read. */
const MAX_LABELLED_SIDE = 24;
const MAX_LABEL_LENGTH = 5;
/** The side of a cell in the drawing. Browsers misplace letters of a tiny font, however they are then scaled. */
const UNIT = 100;

function cellsOf(key: SymbolKey, roles: Roles, rows: number, cols: number) {
  const outlines = new Map<string, string>();
  const letters = [];
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) {
      const { symbol, role: read } = key.entryAt(row * key.cols + col);
      const role = roles.get(symbol) ?? read ?? 'unknown';
      const [x, y] = [col * UNIT, row * UNIT];
      outlines.set(role, `${outlines.get(role) ?? ''}M${x} ${y}h${UNIT}v${UNIT}h${-UNIT}z`);
      const { length } = [...symbol];
      if (Math.max(rows, cols) > MAX_LABELLED_SIDE || length > MAX_LABEL_LENGTH) continue;
      const size = UNIT * Math.min(0.58, 1.3 / length);
      letters.push(svg`<text data-as=${role} x=${x + UNIT / 2} y=${y + UNIT / 2} font-size=${size}>${symbol}</text>`);
    }
  }
  return [[...outlines].map(([role, outline]) => svg`<path data-as=${role} d=${outline} />`), letters];
}

/** Draws the first floor with the chosen roles, even if they do not give a valid maze yet. */
export function keyPreview(t: Translate, key: SymbolKey, roles: Roles) {
  const [rows, cols] = [key.rows, key.cols].map((side) => Math.min(side, MAX_SIDE));
  const size = [key.rows, key.cols, ...(key.levels > 1 ? [key.levels] : [])].join('×');
  const isWhole = rows * cols === key.rows * key.cols * key.levels;
  return html`<div class="preview" part="key-preview">
    <svg
      viewBox="0 0 ${cols * UNIT} ${rows * UNIT}"
      role="img"
      aria-label=${t('keyPreview', { size })}
      .style=${`--rows: ${rows}; --cols: ${cols}`}
    >
      ${guard([key, JSON.stringify([...roles])], () => cellsOf(key, roles, rows, cols))}
    </svg>
    ${isWhole ? nothing : html`<p class="note">${t('keyCorner', { size })}</p>`}
  </div>`;
}

const MAX_LINES = 200;
const MAX_COLUMNS = 200;
const MAX_UNFOLDED_LINES = 3;

export function setAsideLines(t: Translate, lines: readonly Line[] = []) {
  if (lines.length === 0) return nothing;
  const item = ({ number, text }: Line) =>
    html`<li><span>${number}</span><bdi>${text.slice(0, MAX_COLUMNS)}</bdi></li>`;
  return html`<details class="set-aside" part="set-aside" ?open=${lines.length <= MAX_UNFOLDED_LINES}>
    <summary>${t('setAside', { count: lines.length })}</summary>
    <ol>
      ${lines.slice(0, MAX_LINES).map(item)}${lines.length > MAX_LINES ? html`<li>…</li>` : nothing}
    </ol>
  </details>`;
}
