import { html } from 'lit';
import type { Structure } from '../../core/algorithm.js';
import { solvers } from '../../core/solvers/index.js';
import { costRangeOf } from '../../view/costs.js';
import type { Context } from '../context.js';
import type { StringKey } from '../text/strings.js';

type Entry = [swatch: string, name: StringKey, isShown?: boolean];

export function legendPanel({ session, t, lettering }: Context) {
  const { values, shown, source } = session;
  // It goes by the settings, not by the step, so that it holds still during play.
  const isWalk = values.changes > 0 && !values.compare;
  const names = isWalk ? [] : (values.compare ?? values.solver).split(' ');
  const uses = (...structures: Structure[]) =>
    names.some((name) => structures.includes(solvers.get(name)?.structure ?? 'stack'));
  const hasTraps = isWalk || (shown !== undefined && costRangeOf(shown.maze).highest > 1);
  const showsBuild =
    !source.isGiven && (session.assignedPhase !== 'solve' || session.settings.lists('panels', 'controls'));
  const hasFloors = (shown?.maze.levels ?? 1) > 1;
  const entries: Entry[] = [
    ['frontier', 'legendFrontier', showsBuild || uses('queue', 'priority')],
    ['carved', 'legendCarved', showsBuild && shown?.build?.trace.structure === 'stack'],
    ['trying', 'legendTrying', uses('stack')],
    ['backtrack', 'legendBacktrack', uses('stack')],
    ['dead-end', 'legendDeadEnd', uses('stack', 'none')],
    ['tried', 'legendTried', uses('queue', 'priority', 'none')],
    ['walked', 'legendWalked', isWalk],
    ['abandoned', 'legendAbandoned', isWalk],
    ['trap', shown && costRangeOf(shown.maze).isGraded ? 'legendCostly' : 'legendTrap', hasTraps],
    ['stairs', 'legendUp', hasFloors],
    ['stairs down', 'legendDown', hasFloors],
    ['path', 'legendPath'],
    ['start', 'legendStart'],
    ['goal', 'legendGoal'],
  ];
  const glyphs: Record<string, string> = { start: lettering.start, goal: lettering.goal };
  return html`<ul class="legend" part="legend" aria-label=${t('legend')}>
    ${entries
      .filter(([, , isShown = true]) => isShown)
      .map(
        ([swatch, name]) =>
          html`<li><span class="swatch ${swatch}" aria-hidden="true">${glyphs[swatch]}</span>${t(name)}</li>`,
      )}
  </ul>`;
}
