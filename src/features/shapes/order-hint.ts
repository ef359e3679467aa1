import { nothing } from 'lit';
import { hint } from '../../element/panels/caption.js';
import { USUAL_ORDER } from '../../core/options.js';
import { lacksCompass, orderNamesOf } from '../../core/shapes/orders.js';
import type { State } from '../../element/session/state.js';
import type { View } from '../../element/view.js';

/** The order that is used if the page or a lane asks for NSEW on a maze that lacks those directions. */
export function orderReadAs({ shown, plan, fromPage }: State): string | undefined {
  const isSpelled = plan.searches.some(
    ({ order, randomize, lane }) =>
      order === USUAL_ORDER && !randomize && (fromPage.order === order || lane?.options.includes(`order=${order}`)),
  );
  return isSpelled && shown && lacksCompass(shown.maze) ? orderNamesOf(shown.maze).join(' ') : undefined;
}

export function orderHint({ state, t }: View) {
  const order = orderReadAs(state);
  return order ? hint(t('orderReadAs', { order })) : nothing;
}
