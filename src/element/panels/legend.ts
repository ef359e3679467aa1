/** @csspart legend - The legend. */
import { html, nothing } from 'lit';
import type { Phase } from '../../core/trace/run.js';
import { prefersReducedMotion } from '../controllers/clock.js';
import { hasPanel } from '../session/queries.js';
import { legendOf } from '../text/legend.js';
import type { View } from '../view.js';

/** The other phase's list lies unseen under this one, so that the height stays the same when the phase changes. */
export function legendPanel({ state, activity, t }: View) {
  const { shown, values } = state;
  const phase = shown?.phase ?? 'solve';
  const mayChangePhase = shown?.build && (phase === 'build' || values.phase !== 'solve' || hasPanel(state, 'controls'));
  const glyphs: Record<string, string> = { start: t('startLetter'), goal: t('goalLetter') };
  const items = (of: Phase) =>
    legendOf(state, activity, of)
      // With reduced motion, a backtrack does not flash.
      .filter(([swatch]) => swatch !== 'backtrack' || !prefersReducedMotion())
      .map(
        ([swatch, name]) =>
          html`<li>
            ${swatch && html`<span class="swatch ${swatch}" aria-hidden="true">${glyphs[swatch]}</span>`}${t(name)}
          </li>`,
      );
  return html`<div class="legend" part="legend">
    <ul aria-label=${t('legend')}>
      ${items(phase)}
    </ul>
    ${
      mayChangePhase
        ? html`<ul class="unseen">
            ${items(phase === 'build' ? 'solve' : 'build')}
          </ul>`
        : nothing
    }
  </div>`;
}
