/** @csspart key-preview - The grid beside a key, coloured by the roles chosen. */
import { html, nothing, svg } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { SymbolKey } from '../../../core/formats/symbol-key.js';
import type { Translate } from '../../../element/text/translator.js';
import type { Roles } from './table.js';

const LONGEST_SIDE = 120;
/** In a larger grid the symbols would be too small to read. */
const LONGEST_LETTERED_SIDE = 24;
const LONGEST_LETTERING = 5;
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
      if (Math.max(rows, cols) > LONGEST_LETTERED_SIDE || length > LONGEST_LETTERING) continue;
      const size = UNIT * Math.min(0.58, 1.3 / length);
      letters.push(svg`<text data-as=${role} x=${x + UNIT / 2} y=${y + UNIT / 2} font-size=${size}>${symbol}</text>`);
    }
  }
  return [[...outlines].map(([role, outline]) => svg`<path data-as=${role} d=${outline} />`), letters];
}

/** The first floor as the roles would have it, whether or not they make a maze yet. */
export function keyPreview(t: Translate, key: SymbolKey, roles: Roles) {
  const [rows, cols] = [key.rows, key.cols].map((side) => Math.min(side, LONGEST_SIDE));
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
