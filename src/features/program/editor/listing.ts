// Shows the source of a recorded run, with its current line, in a page that does not have the editor.
import { css, html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { ref } from 'lit/directives/ref.js';
import type { Contents } from './code-editor.js';

/** `scrollIntoView` would move the page as well, away from the maze. */
function reveal(mark: HTMLElement | undefined): void {
  const box = mark?.closest('.source-listing');
  if (!mark || !box) return;
  const top = mark.offsetTop - box.scrollTop;
  if (top < 0 || top + 2 * mark.offsetHeight > box.clientHeight) box.scrollTop = mark.offsetTop - box.clientHeight / 2;
}

export function listing({ source, line, isFault, label }: Contents) {
  const numbers = () =>
    source
      .replace(/\n$/, '')
      .split('\n')
      .map((_, index) => index + 1)
      .join('\n');
  const onMove = () => ref((mark) => queueMicrotask(() => reveal(mark as HTMLElement | undefined)));
  return html`<div class="source-listing" tabindex="0" role="group" aria-label=${label}>
    <div>
      <pre aria-hidden="true">${guard([source], numbers)}</pre>
      <pre>${source}</pre>
      ${line ? html`<mark data-line=${line} ?data-fault=${isFault} .style=${`top: ${1.5 * (line - 1)}em`} ${onMove()}></mark>` : nothing}
    </div>
  </div>`;
}

export const listingStyles = css`
  .source-listing {
    position: absolute;
    inset: 0;
    overflow: auto;
    font: 0.87em / 1.5 var(--mono);
    direction: ltr;
    scrollbar-width: thin;
  }
  .editor:has(> .source-listing),
  .source-listing > div {
    position: relative;
  }
  .source-listing > div {
    display: flex;
    width: max-content;
    min-width: 100%;
  }
  .source-listing pre {
    margin: 0;
    padding: 0 0.7em;
    font: inherit;
    tab-size: 4;
  }
  .source-listing [aria-hidden] {
    background: var(--_panel);
    color: var(--_muted);
    text-align: right;
    -webkit-user-select: none;
    user-select: none;
  }
  .source-listing mark {
    position: absolute;
    width: 100%;
    height: 1.5em;
    background: color-mix(in srgb, currentColor 13%, transparent);
    box-shadow: inset 3px 0;
    color: var(--_accent);
    pointer-events: none;
  }
  .source-listing [data-fault] {
    color: var(--_backtrack);
  }
`;
