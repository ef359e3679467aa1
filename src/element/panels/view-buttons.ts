import { html, nothing } from 'lit';
import type { Context } from '../context.js';
import { NUDGE } from '../controllers/viewpoint.js';
import { button } from './button.js';

/** All that a drag does to the view, for those who cannot drag. */
export function viewButtons({ viewpoint, t }: Context) {
  if (!viewpoint.angle) return nothing;
  const drag = (x: number, y: number) => () => viewpoint.drag({ x: x * NUDGE, y: y * NUDGE });
  return html`<div class="view-buttons" part="view">
    ${button({ name: 'left', icon: 'back', look: 'icon', label: t('viewLeft'), onClick: drag(-1, 0) })}
    ${button({ name: 'right', icon: 'forward', look: 'icon', label: t('viewRight'), onClick: drag(1, 0) })}
  </div>`;
}
