// Lays out sheets for paper, and prints them.
import { css, html, nothing, render } from 'lit';
import { formStyles } from '../../element/styles/forms.js';
import type { Sheet } from './sheets.js';
import { columnCount } from './slides/range.js';

const PAGE_STYLES = css`
  @media print {
    @page {
      margin: 12mm;
    }
    :root,
    :root > body {
      all: initial !important;
      display: block !important;
    }
    :root > body > :not(maze-sheets) {
      display: none !important;
    }
  }
`;

const SHEET_STYLES = css`
  :host {
    display: none;
  }
  @media print {
    :host {
      display: block;
      color: #000;
      font:
        12pt system-ui,
        sans-serif;
    }
  }
  section {
    break-inside: avoid;
    display: flex;
    flex-direction: column;
    height: 99vh;
    overflow: hidden;
  }
  section ~ section {
    break-before: page;
  }
  h1,
  section > p {
    margin: 0 0 3mm;
    font: inherit;
    text-align: center;
    overflow-wrap: anywhere;
  }
  h1 {
    font-size: 15pt;
    font-weight: 600;
  }
  :is(section, figure) > svg {
    flex: 1;
    min-height: 0;
  }
  .columns {
    display: flex;
  }
  pre {
    flex: 1;
    min-width: 0;
    margin: 0;
    font: min(1.32vw, 0.95vh) / 1.2 monospace;
  }
`;

const imageOf = (svg: string) => new DOMParser().parseFromString(svg, 'image/svg+xml').documentElement;

const stepOf = ({ figures = [], handouts = [] }: Partial<Sheet>) =>
  html`<div class="figures-of-step" .style=${`--across: ${columnCount(figures.length)}`}>
      ${figures.map(
        ({ svg, caption }) =>
          html`<figure>
            ${imageOf(svg)}
            <figcaption>${caption}</figcaption>
          </figure>`,
      )}
    </div>
    <div class="handouts">
      ${handouts.map(
        ({ title, body }) =>
          html`<article>
            <h2>${title}</h2>
            ${body}
          </article>`,
      )}
    </div>`;

const CLOSING_EVENTS = ['afterprint', 'pointerdown', 'keydown'];

let isDialogOpen = false;
globalThis.addEventListener?.('beforeprint', () => (isDialogOpen = true), true);
globalThis.addEventListener?.('afterprint', () => (isDialogOpen = false), true);

/** Whether the browser is already printing, as when a page's script presses Print on `beforeprint`. */
export const isPrinting = (): boolean => isDialogOpen;

/**
 * Prints the sheets in place of the page, since many hosts would block a new window or frame. Returns false if the
 * browser did not begin to print, as in a sandbox.
 */
export function print(sheets: Sheet[]): boolean {
  const holder = document.createElement('maze-sheets');
  const root = holder.attachShadow({ mode: 'open' });
  const page = ({ title, notes = [], svg, columns, figures, handouts }: Sheet) =>
    html`<section>
      <h1>${title}</h1>
      ${notes.map((note) => html`<p>${note}</p>`)} ${svg ? imageOf(svg) : nothing}
      ${figures ? stepOf({ figures, handouts }) : nothing}
      ${columns ? html`<div class="columns">${columns.map((column) => html`<pre>${column}</pre>`)}</div>` : nothing}
    </section>`;
  const panelStyles = sheets[0]?.handouts?.map(({ styles }) => styles) ?? [];
  root.adoptedStyleSheets = [formStyles, ...panelStyles, SHEET_STYLES, STEP_STYLES].map(
    ({ styleSheet }) => styleSheet!,
  );
  render(sheets.map(page), root);
  // A long listing gets a smaller font, so that it fits its page.
  for (const panel of root.querySelectorAll('article'))
    panel.style.setProperty('--rows', String(panel.querySelectorAll('li').length));
  document.querySelector('maze-sheets')?.remove();
  document.body.append(holder);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, PAGE_STYLES.styleSheet!];

  // Blocked printing fires no `afterprint`, so the reader's next click or key also cleans up.
  const cleanUp = () => {
    isDialogOpen = false;
    holder.remove();
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter((sheet) => sheet !== PAGE_STYLES.styleSheet);
    for (const type of CLOSING_EVENTS) removeEventListener(type, cleanUp, true);
  };
  for (const type of CLOSING_EVENTS) addEventListener(type, cleanUp, true);
  if (isDialogOpen) return true;
  let hasBegun = false;
  const noteBeginning = () => (hasBegun = true);
  addEventListener('beforeprint', noteBeginning);
  window.print();
  removeEventListener('beforeprint', noteBeginning);
  return hasBegun;
}

/** The page of one step. Its panels have their own styles, whose colours are set to black and white here. */
const STEP_STYLES = css`
  .figures-of-step {
    display: grid;
    flex: 1;
    grid-template-columns: repeat(var(--across), minmax(0, 1fr));
    grid-auto-rows: minmax(0, 1fr);
    gap: 3mm;
    min-height: 0;
  }
  figure {
    display: flex;
    flex-direction: column;
    margin: 0;
  }
  figcaption {
    min-height: 3.9em;
    margin-top: 2mm;
    font-size: calc(13pt - var(--across) * 1pt);
    line-height: 1.3;
    text-align: center;
  }
  .handouts {
    --_text: #000;
    --_accent: #000;
    --_trying: #000;
    --_backtrack: #000;
    --_muted: #555;
    --_border: #ccc;
    --_path: #d7d7d7;
    --_background: #fff;
    --tint: #e4e4e4;
    --mono: ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', monospace;
    --room: 42vh;
    display: flex;
    flex: none;
    gap: 5mm;
    height: calc(var(--room) + 2vh);
    print-color-adjust: exact;
  }
  @media (orientation: landscape) {
    section:has(.handouts) {
      display: grid;
      grid-template: auto minmax(0, 1fr) / 2fr 3fr;
      column-gap: 5mm;
    }
    h1 {
      grid-column: 1 / -1;
    }
    .handouts {
      --room: 86vh;
    }
  }
  .handouts article {
    flex: 4;
    min-width: 0;
    /* Some rows are kept for the title, the key and lines that wrap. */
    font-size: min(11pt, var(--room) / (var(--rows) + 8) / 1.35);
  }
  .handouts article:has(.code) {
    flex: 5;
    order: 1;
  }
  .handouts h2 {
    margin: 0 0 1mm;
    border-bottom: 1px solid;
    font-size: 11pt;
  }
  .handouts ol {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .handouts .rows li {
    display: flex;
    align-items: center;
    height: 1.75em;
    column-gap: 0.3em;
    font: 0.85em var(--mono);
    white-space: nowrap;
  }
  .handouts li[aria-current] {
    background: var(--tint);
  }
  .handouts .chip {
    box-sizing: border-box;
  }
  .handouts .left-out {
    justify-content: center;
  }
  .handouts .empty {
    position: static;
    margin: 0;
  }
  .handouts .icon {
    width: 1em;
    height: 1em;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
  }
  .handouts .code ol {
    width: auto;
  }
  .handouts .code code {
    flex: initial;
    white-space: pre-wrap;
  }
`;
