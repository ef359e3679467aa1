/** @csspart set-aside - The lines of a maze's text that were taken for no part of the maze. */
import { html, nothing } from 'lit';
import type { Line } from '../../../core/formats/lines.js';
import type { Translate } from '../../../element/text/translator.js';

const MOST_LINES = 200;
const MOST_COLUMNS = 200;
/** More lines than this are folded away at first. */
const FEW = 3;

export function setAsideLines(t: Translate, lines: readonly Line[] = []) {
  if (lines.length === 0) return nothing;
  const item = ({ number, text }: Line) =>
    html`<li><span>${number}</span><bdi>${text.slice(0, MOST_COLUMNS)}</bdi></li>`;
  return html`<details class="set-aside" part="set-aside" ?open=${lines.length <= FEW}>
    <summary>${t('setAside', { count: lines.length })}</summary>
    <ol>
      ${lines.slice(0, MOST_LINES).map(item)}${lines.length > MOST_LINES ? html`<li>…</li>` : nothing}
    </ol>
  </details>`;
}
