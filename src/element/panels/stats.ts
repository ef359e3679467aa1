import { html, nothing } from 'lit';
import type { Playhead } from '../../core/trace/playhead.js';
import { replansCsv } from '../../core/walker/report.js';
import type { Context } from '../context.js';
import { download } from '../export/download.js';
import { figuresOf, replanningAt, triedAt, verdictOf } from '../state/figures.js';
import type { StringKey } from '../text/strings.js';
import { tidy } from '../text/words.js';
import { button } from './button.js';
import { sheet } from './fields.js';

type Row = [name: StringKey, value: string | number | undefined];

function rowsOf(context: Context, playhead: Playhead): Row[] {
  const { session, t } = context;
  const { maze, solution, survey } = session.shown!;
  const { trace } = playhead;
  const isSearch = trace.run.phase === 'solve';
  const hasStack = isSearch && trace.structure === 'stack';
  const isAtRest = !isSearch || playhead.cursor === 0;
  const path = session.quiz?.open ? undefined : solution && isAtRest ? figuresOf(maze, solution) : verdictOf(playhead);
  const fewest = survey && figuresOf(maze, survey.fewest);
  const share = (cells: number | undefined) =>
    survey && cells !== undefined
      ? t('percent', { percent: ((100 * cells) / survey.openCells).toFixed(1) })
      : undefined;
  const rows: Row[] = [
    ['statLength', path === null ? t('noPath') : path?.moves],
    ['statCost', path ? tidy(path.cost) : undefined],
    ['statTrapsCrossed', path?.traps],
    ['statTried', isSearch ? triedAt(playhead) : undefined],
  ];
  if (trace.run.planTimes) return [...walkerRows(context, playhead), ...rows];
  return [
    ...rows.toSpliced(3, 0, ['statTrapsAvoided', path && fewest ? Math.max(0, fewest.traps - path.traps) : undefined]),
    ['statBacktracks', hasStack ? playhead.count('BACKTRACK') : undefined],
    ['statDeepest', hasStack ? playhead.deepest : undefined],
    ['statDeadEnds', share(survey?.deadEnds)],
    ['statOnSolution', share(survey?.cheapest.path?.length)],
  ];
}

function walkerRows({ t }: Context, playhead: Playhead): Row[] {
  const { replans, work, time } = replanningAt(playhead);
  return [
    ['statReplans', replans],
    ['statWork', work?.toFixed(1)],
    ['statTime', time === undefined ? time : t('milliseconds', { time: time.toFixed(2) })],
  ];
}

export function statsPanel(context: Context, playhead: Playhead) {
  const { t, session } = context;
  const isWalk = Boolean(playhead.trace.run.planTimes);
  const rows = rowsOf(context, playhead);
  const save = () => download(session, 'changes.csv', replansCsv(playhead));
  return sheet(
    'stats',
    t('stats'),
    html`
      <dl>
        ${rows.map(
          ([name, value]) =>
            html`<div>
              <dt>${t(name)}</dt>
              <dd>${value ?? t('noFigure')}</dd>
            </div>`,
        )}
      </dl>
      ${isWalk ? button({ name: 'csv', icon: 'down', label: t('downloadCsv'), isIdle: playhead.routes.length < 2, onClick: save }) : nothing}
    `,
  );
}
