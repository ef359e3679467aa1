import { html, nothing } from 'lit';
import type { State } from '../../../element/session/state.js';
import type { View } from '../../../element/view.js';

function hasIdleTraps({ shown, plan }: State): boolean {
  const build = shown?.build?.trace;
  if (!build || plan.kind === 'walk' || build.run.algorithm.leavesLoops) return false;
  return build.count('BUILD_TRAP') > 0 && build.count('BUILD_LOOP') === 0;
}

/** Traps cannot change a route that is the only one. */
export const idleTrapsHint = ({ state, t }: View) =>
  hasIdleTraps(state) ? html`<p class="hint" part="hint">${t('idleTraps')}</p>` : nothing;
