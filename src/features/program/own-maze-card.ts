// Says that the maze shown is the program's own, and how its symbols were read.
import { css, html, noChange, nothing } from 'lit';
import type { SymbolKey, Role } from '../../core/formats/symbol-key.js';
import type { OwnMaze } from '../../judge/program/own-maze.js';
import { keyStyles } from '../given-maze/symbol-key/styles.js';
import { keyTable, withRole } from '../given-maze/symbol-key/table.js';
import { button } from '../../element/panels/button.js';
import type { View } from '../../element/view.js';

export const ownMazeStyles = [
  keyStyles,
  css`
    .own-maze summary {
      min-height: 24px;
      color: var(--_muted);
      cursor: pointer;
    }
    .own-maze > div {
      display: grid;
      justify-items: start;
      gap: 0.6em;
      max-width: 28em;
      padding-block: 0.3em;
    }
    .own-maze .symbols {
      width: 100%;
    }
  `,
];

const keys = new WeakMap<OwnMaze, SymbolKey>();

function keyOf(own: OwnMaze): SymbolKey {
  const cells = own.rows.flat();
  const entries = [...own.roles].map(([symbol, role]) => ({
    symbol,
    role,
    count: cells.filter((each) => each === symbol).length,
  }));
  const entryAt = (cell: number) => entries.find(({ symbol }) => symbol === cells[cell])!;
  return { rows: own.rows.length, cols: own.rows[0].length, levels: 1, entries, entryAt };
}

/** A doubt opens the key. It then stays as the reader leaves it, since their first choice may not be their last. */
export function ownMazeCard({ t }: View, own: OwnMaze, onChoose: (roles: ReadonlyMap<string, Role>) => void) {
  if (!keys.has(own)) keys.set(own, keyOf(own));
  const { name, roles, isSure } = own;
  const accept = button({ name: 'own-maze-accept', label: t('ownMazeAccept'), onClick: () => onChoose(roles) });
  return html`<details class="own-maze" .open=${isSure ? noChange : true}>
    <summary>${name ? t('ownMazeHeld', { name }) : t('ownMazeRead')}</summary>
    <div>
      ${isSure ? nothing : accept}${keyTable(t, {
        name: 'own-maze',
        key: keys.get(own)!,
        roles,
        offersCosts: false,
        onChoose: (symbol, role) => onChoose(withRole(roles, symbol, role) as ReadonlyMap<string, Role>),
      })}
    </div>
  </details>`;
}
