import { html, nothing } from 'lit';
import { button } from '../../../element/panels/button.js';
import type { IconName } from '../../../element/panels/icons.js';
import type { View } from '../../../element/view.js';
import { cursorOf, goToMoment } from './cursor.js';

export function debuggerButtons({ state, t, dispatch }: View) {
  const cursor = cursorOf(state);
  if (!cursor) return nothing;
  const { calls, moment } = cursor;
  const isAtEnd = moment === calls.moments.length - 1;
  const move = (name: string, label: string, icon: IconName, isIdle: boolean, landing: () => number) =>
    button({ name, label, icon, isIdle, onClick: () => dispatch(goToMoment(landing())) });
  return html`<div class="by-line" role="group" aria-label=${t('debugByLine')}>
    ${move('line-back', t('debugLineBack'), 'backtrack', moment === 0, () => moment - 1)}
    ${move('line', t('debugLine'), 'into', isAtEnd, () => moment + 1)}
    ${move('line-over', t('debugOver'), 'over', isAtEnd, () => calls.over(moment))}
    ${move('line-out', t('debugOut'), 'out', isAtEnd || calls.depth(moment) < 2, () => calls.out(moment))}
  </div>`;
}
