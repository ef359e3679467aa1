/**
 * @csspart view - The buttons that move the view.
 * @csspart floor-name - The name of the floor that is shown alone.
 */
import { html, nothing } from 'lit';
import { button } from './button.js';

export type Control = Omit<Parameters<typeof button>[0], 'look'>;

/** All that a drag or a pinch does to the view, for those who cannot. */
export function viewButtons(controls: readonly Control[], floorName: string | undefined, isRow: boolean) {
  if (controls.length === 0) return nothing;
  return html`<div class="view-buttons" part="view" ?data-row=${isRow}>
      ${controls.map((control) => button({ ...control, look: 'icon' }))}
    </div>
    <div class="floor-name" part="floor-name" aria-live="polite">${floorName ?? nothing}</div>`;
}
