/** @csspart paths - The buttons of `all-paths`. */
import { html, nothing } from 'lit';
import { findIn } from '../../core/algorithm.js';
import { grouped } from '../../lang/message.js';
import { pathFound } from '../../core/trace/rounds.js';
import { button } from '../../element/panels/button.js';
import { isAtMaxStep } from '../../element/session/activity.js';
import { seek } from '../../element/session/player.js';
import type { View } from '../../element/view.js';

/** The buttons depend on the chosen solver and not on the step, so that the layout stays still when the search begins. */
export function pathButtons({ state, activity, t, dispatch }: View) {
  const { kind, searches } = state.plan;
  const solver = kind === 'search' && searches.length === 1 && findIn(state.catalog.solvers, searches[0].solver);
  if (!solver || !solver.countsPaths || state.shown?.timeline.isSideBySide) return nothing;

  const playhead = state.shown?.phase === 'solve' ? state.shown.timeline.lanes[0] : undefined;
  const found = playhead?.count('SOLVE_FOUND') ?? 0;
  const isOnPath = playhead?.type === 'SOLVE_FOUND';
  const goTo = (name: 'previous' | 'next', nth: number) => {
    const path = playhead && !isAtMaxStep(activity, playhead.cursor) ? pathFound(playhead.trace, nth) : undefined;
    return button({
      name: `${name}-path`,
      icon: name === 'next' ? 'forward' : 'back',
      look: 'icon',
      label: t(`${name}Path`),
      isDisabled: !path,
      onClick: () => dispatch(seek(path!.index + 1)),
    });
  };
  const { paths = 0, outcome } = playhead?.trace.result ?? {};
  const showsTotal = isOnPath && !activity.conceals.has('verdict');
  const label = !showsTotal ? 'pathsSoFar' : outcome === 'solved' ? 'pathOf' : 'pathOfSome';
  return html`<div class="transport paths" part="paths" role="group" aria-label=${t('paths')}>
    ${goTo('previous', isOnPath ? found - 1 : found)}
    <span>${t(label, { number: grouped(found), count: grouped(paths), paths: found })}</span>
    ${goTo('next', found + 1)}
  </div>`;
}
