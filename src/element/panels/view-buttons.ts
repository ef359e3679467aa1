import { html, nothing } from 'lit';
import type { Context } from '../context.js';
import { NUDGE } from '../controllers/viewpoint.js';
import type { StringKey } from '../text/strings.js';
import { button } from './button.js';
import type { IconName } from './icons.js';

/** All that a drag or a pinch does to the view, for those who cannot. */
export function viewButtons({ viewpoint, host, t }: Context) {
  const { angle, canZoom, isZoomed, isFollowing } = viewpoint;
  if (!angle && !canZoom) return nothing;
  const control = (name: string, icon: IconName, label: StringKey, onClick: () => void, isPressed?: boolean) =>
    button({ name, icon, look: 'icon', label: t(label), onClick, isPressed });
  const follow = () => {
    viewpoint.isFollowing = !isFollowing;
    host.requestUpdate();
  };
  const controls = angle
    ? [
        control('left', 'back', 'viewLeft', () => viewpoint.drag({ x: -NUDGE, y: 0 })),
        control('right', 'forward', 'viewRight', () => viewpoint.drag({ x: NUDGE, y: 0 })),
      ]
    : [
        control('zoom-in', 'plus', 'zoomIn', () => viewpoint.zoomBy(2)),
        control('zoom-out', 'minus', 'zoomOut', () => viewpoint.zoomBy(0.5)),
        control('fit', 'fit', 'zoomFit', () => viewpoint.zoomBy(0)),
        control('follow-head', 'target', 'followHead', follow, isFollowing),
      ].slice(0, isZoomed ? 4 : 1);
  return html`<div class="view-buttons" part="view">${controls}</div>`;
}
