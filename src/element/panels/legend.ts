/** @csspart legend - The legend. */
import { html } from 'lit';
import { findIn } from '../../core/algorithm.js';
import { CALL_STACK } from '../../core/search-structure.js';
import { costRangeOf } from '../../view/cell-styles.js';
import { isEstimated } from '../../view/labels.js';
import { hasPanel, isGiven } from '../session/queries.js';
import type { StringKey } from '../text/translator.js';
import type { View } from '../view.js';

type Entry = [swatch: string, name: StringKey, isShown?: boolean];

export function legendPanel({ state, activity, t }: View) {
  const { values, shown, plan, catalog } = state;
  // The legend depends on the chosen solvers and not on the step, so that it does not change during play.
  const isWalk = plan.kind === 'walk';
  const named = isWalk ? [] : plan.searches.map(({ solver }) => findIn(catalog.solvers, solver));
  const solvers = plan.hasUserSteps && shown?.phase === 'solve' ? [shown.timeline.lanes[0].trace.run.algorithm] : named;
  const structures = solvers.map((solver) => solver?.structure ?? CALL_STACK);
  const hasCalls = structures.some((structure) => structure.hasCalls);
  const hasTraps = isWalk || (shown !== undefined && costRangeOf(shown.maze).highest > 1);
  const showsBuild = !isGiven(state) && (values.phase !== 'solve' || hasPanel(state, 'controls'));
  const hasFloors = (shown?.maze.levels ?? 1) > 1;
  const entries: Entry[] = [
    ['frontier', 'legendFrontier', showsBuild || [activity, ...structures].some(({ frontier }) => frontier)],
    ['carved', 'legendCarved', showsBuild && shown?.build?.trace.hasCalls === true],
    ['trying', 'legendTrying', hasCalls],
    ['backtrack', 'legendBacktrack', hasCalls],
    [
      'dead-end',
      'legendDeadEnd',
      (hasCalls || !activity.frontier) && solvers.some((solver) => !solver?.structure.frontier && !solver?.unmarks),
    ],
    ['tried', 'legendTried', structures.some((structure) => !structure.hasCalls)],
    ['jump', 'legendJump', solvers.some((solver) => solver?.jumps)],
    ['walked', 'legendWalked', isWalk],
    ['abandoned', 'legendAbandoned', isWalk],
    ['trap', shown && costRangeOf(shown.maze).isGraded ? 'legendCostly' : 'legendTrap', hasTraps],
    ['stairs', 'legendUp', hasFloors],
    ['stairs down', 'legendDown', hasFloors],
    ['path', 'legendPath'],
    ['start', 'legendStart'],
    ['goal', 'legendGoal'],
  ];
  const glyphs: Record<string, string> = { start: t('startLetter'), goal: t('goalLetter') };
  return html`<ul class="legend" part="legend" aria-label=${t('legend')}>
    ${entries
      .filter(([, , isShown = true]) => isShown)
      .map(
        ([swatch, name]) =>
          html`<li><span class="swatch ${swatch}" aria-hidden="true">${glyphs[swatch]}</span>${t(name)}</li>`,
      )}
    ${isEstimated(values.labels) ? html`<li>${t(values.labels === 'total' ? 'legendTotal' : 'legendEstimate')}</li>` : ''}
  </ul>`;
}
