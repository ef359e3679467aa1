import { css, html, nothing, render } from 'lit';
import { formStyles } from '../../element/styles/forms.js';
import type { Sheet } from './sheets.js';
import { STEP_STYLES } from './slides/page-styles.js';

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

const stepOf = ({ figures = [], handouts = [] }: Sheet) =>
  html`<div class="figures-of-step" .style=${`--across: ${figures.length === 4 ? 2 : Math.min(3, figures.length)}`}>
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

/** Whether the browser has begun to print by itself, as when a page presses Print on `beforeprint`. */
export const isPrinting = (): boolean => isDialogOpen;

/**
 * Prints the sheets in place of the page. A new window or frame would be refused in many hosts.
 * Gives false if the browser showed no sign of printing, as in a sandbox.
 */
export function print(sheets: Sheet[]): boolean {
  const holder = document.createElement('maze-sheets');
  const root = holder.attachShadow({ mode: 'open' });
  const page = ({ title, notes = [], svg, columns }: Sheet, index: number) =>
    html`<section>
      <h1>${title}</h1>
      ${notes.map((note) => html`<p>${note}</p>`)} ${svg ? imageOf(svg) : nothing}
      ${sheets[index].figures ? stepOf(sheets[index]) : nothing}
      ${columns ? html`<div class="columns">${columns.map((column) => html`<pre>${column}</pre>`)}</div>` : nothing}
    </section>`;
  const ofPanels = sheets[0]?.handouts?.map(({ styles }) => styles) ?? [];
  root.adoptedStyleSheets = [formStyles, ...ofPanels, SHEET_STYLES, STEP_STYLES].map(({ styleSheet }) => styleSheet!);
  render(sheets.map(page), root);
  // A long listing is set smaller, so that it fits its page.
  for (const panel of root.querySelectorAll('article'))
    panel.style.setProperty('--rows', String(panel.querySelectorAll('li').length));
  document.querySelector('maze-sheets')?.remove();
  document.body.append(holder);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, PAGE_STYLES.styleSheet!];

  // Where printing is blocked there is no afterprint, so the reader's next move clears up too.
  const clearUp = () => {
    isDialogOpen = false;
    holder.remove();
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter((sheet) => sheet !== PAGE_STYLES.styleSheet);
    for (const type of CLOSING_EVENTS) removeEventListener(type, clearUp, true);
  };
  for (const type of CLOSING_EVENTS) addEventListener(type, clearUp, true);
  if (isDialogOpen) return true;
  let hasBegun = false;
  const noteBeginning = () => (hasBegun = true);
  addEventListener('beforeprint', noteBeginning);
  window.print();
  removeEventListener('beforeprint', noteBeginning);
  return hasBegun;
}
