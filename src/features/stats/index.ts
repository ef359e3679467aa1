/**
 * Figures on the path, the search and the maze.
 *
 * @csspart stats - The figures.
 */
import { html, nothing, css } from 'lit';
import type { Playhead } from '../../core/trace/playhead.js';
import type { View } from '../../element/view.js';
import { mazeStatsOf, computeMazeStats } from './maze-stats.js';
import { saveMazeFile } from '../../element/save-file.js';
import { failureOf, pathFiguresOf, largestAt, triedAt, verdictOf } from '../algorithms/figures.js';
import type { StringKey } from '../../element/text/translator.js';
import { pathCost } from '../../element/text/words.js';
import { button } from '../../element/panels/button.js';
import { copy, copyNotice } from '../../element/panels/copy.js';
import { panelBody } from '../../element/panels/fields.js';
import { changesCsv } from './changes-csv.js';
import type { Feature } from '../../element/feature.js';
import { laneOf } from '../../element/session/queries.js';
import { panelStrings } from '../../lang/en/panels.js';
import { feature as algorithms } from '../algorithms/index.js';

type Row = [name: StringKey, value: string | number | undefined];

function rowsOf(view: View, playhead: Playhead): Row[] {
  const { state, activity, t } = view;
  const { maze, solution } = state.shown!;
  const mazeStats = mazeStatsOf(state);
  const { trace } = playhead;
  const isSearch = trace.run.phase === 'solve';
  const hasStack = isSearch && trace.hasCalls;
  const showsSolution = solution && (!isSearch || playhead.cursor === 0);
  const path = activity.conceals.has('solution')
    ? undefined
    : showsSolution
      ? pathFiguresOf(maze, solution)
      : verdictOf(playhead);
  const failure = showsSolution ? t('noPath') : failureOf(t, trace.result);
  const fewest = mazeStats && pathFiguresOf(maze, mazeStats.fewest);
  const share = (cells: number | undefined) =>
    mazeStats && cells !== undefined
      ? t('percent', { percent: ((100 * cells) / mazeStats.openCells).toFixed(1) })
      : undefined;
  const rows: Row[] = [
    ['statLength', path === null ? failure : path?.moves],
    ['statCost', path ? pathCost(showsSolution ? solution.grid : playhead.grid, path.cost) : undefined],
    ['statTrapsCrossed', path?.traps],
    ['statTried', isSearch ? triedAt(playhead) : undefined],
  ];
  if (trace.count('SOLVE_FILL') > 0) rows.push(['statFilled', playhead.count('SOLVE_FILL')]);
  if (trace.run.kind === 'walk') return [...replanningRows(view, playhead), ...rows];
  return [
    ...rows.toSpliced(3, 0, ['statTrapsAvoided', path && fewest ? Math.max(0, fewest.traps - path.traps) : undefined]),
    ['statBacktracks', hasStack ? playhead.count('BACKTRACK') : undefined],
    isSearch && trace.frontier
      ? ['statLargestFrontier', largestAt(playhead)]
      : ['statDeepest', hasStack ? playhead.deepest : undefined],
    ['statDeadEnds', share(mazeStats?.deadEnds)],
    ['statOnSolution', activity.conceals.has('solution') ? undefined : share(mazeStats?.cheapest.path?.length)],
  ];
}

/** The mean work and time of the searches after the first. */
function replanningAt({ routes, trace }: Playhead) {
  const replans = Math.max(0, routes.length - 1);
  const mean = (values: number[]) =>
    replans ? values.slice(1, replans + 1).reduce((a, b) => a + b) / replans : undefined;
  return { replans, work: mean(routes.map(({ examined }) => examined)), time: mean(trace.run.planTimes ?? []) };
}

function replanningRows({ t }: View, playhead: Playhead): Row[] {
  const { replans, work, time } = replanningAt(playhead);
  return [
    ['statReplans', replans],
    ['statWork', work?.toFixed(1)],
    ['statTime', time === undefined ? time : t('milliseconds', { time: time.toFixed(2) })],
  ];
}

function statsPanel(view: View, playhead: Playhead) {
  const { t, state } = view;
  const isWalk = playhead.trace.run.kind === 'walk';
  const rows = rowsOf(view, playhead);
  const saveCsv = () => {
    const csv = changesCsv(playhead);
    if (!saveMazeFile(state, 'changes.csv', csv)) void copy(view, 'stats', csv);
  };
  return panelBody(
    'stats',
    t('stats'),
    html`
      <dl class="stats-list">
        ${rows.map(
          ([name, value]) =>
            html`<div>
              <dt>${t(name)}</dt>
              <dd>${value ?? t('noFigure')}</dd>
            </div>`,
        )}
      </dl>
      ${isWalk ? button({ name: 'csv', icon: 'down', label: t('downloadCsv'), isDisabled: playhead.routes.length < 2, onClick: saveCsv }) : nothing}
      ${copyNotice(view, 'stats')}
    `,
  );
}

const styles = css`
  .stats-list,
  .stats-list dd {
    margin: 0;
  }
  .stats-list div {
    display: flex;
    justify-content: space-between;
    padding-block: 0.22em;
    border-bottom: 1px solid var(--_border);
  }
  .stats-list dt {
    color: var(--_muted);
  }
  .stats-list dd {
    font-weight: 600;
  }
`;

export const feature: Feature<'stats'> = {
  name: 'stats',
  requires: [algorithms],
  panel: { role: 'stats' },
  strings: panelStrings,
  styles: [styles],
  precompute: computeMazeStats,
  mount: () => ({
    tabs(view) {
      const playhead = laneOf(view.state);
      return playhead ? [{ id: 'stats', title: view.t('stats'), body: () => statsPanel(view, playhead) }] : [];
    },
  }),
};
