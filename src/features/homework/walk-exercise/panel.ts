import { html, nothing } from 'lit';
import { type BlindWalk, NO_PATH, WALK_POINTS } from '../../../judge/homework/walk.js';
import { isReplay } from '../attempt.js';
import { resultCard } from '../result-card.js';
import { button } from '../../../element/panels/button.js';
import { titleOf } from '../../../element/text/words.js';
import type { View } from '../../../element/view.js';
import { walkPad } from './pad.js';
import { answer } from './progress.js';
import { Replay } from './replay.js';
import { keysText, newsText, rulesText, waysText } from './text.js';

export const walkPanel = (view: View, walk: BlindWalk, sentence: string) =>
  html`<div class="walk" part="walk">${walk.ending ? afterwards(view, walk, sentence) : underway(view, walk)}</div>`;

function underway(view: View, walk: BlindWalk) {
  const { state, t, dispatch } = view;
  const isIdle = isReplay(state);
  const legend = walk.maze.diagonals ? `${t('walkLegend')} ${t('walkLegendCorners')}` : t('walkLegend');
  return html`<div class="walk-now">
      <p part="walk-news"><strong>${newsText(view, walk)}</strong> ${waysText(t, walk)}</p>
      ${walkPad(view, walk)}
      <div class="row">
        ${button({ name: 'no-path', label: t('walkClaim'), isIdle, onClick: () => dispatch(answer(NO_PATH)) })}
        <span class="note">${t('walkMoves', { moves: walk.answerCount, limit: walk.moveLimit })}</span>
        <span class="note">${t('walkPoints', { points: walk.points, outOf: WALK_POINTS })}</span>
      </div>
    </div>
    <p class="note" part="walk-rules">${rulesText(t, walk)} ${keysText(t, walk)} ${legend}</p>`;
}

function afterwards(view: View, walk: BlindWalk, sentence: string) {
  const timeline = view.state.shown?.timeline;
  return html`<p class="walk-step" part="caption">${sentence}</p>
    <p part="walk-news" tabindex="-1"><strong>${newsText(view, walk)}</strong></p>
    ${timeline instanceof Replay ? comparison(view, timeline) : nothing} ${resultCard(view, walk.marking)}`;
}

function comparison({ t }: View, { lanes, firstVisits }: Replay) {
  return html`<table part="walk-comparison">
    <tr>
      <td></td>
      <th scope="col">${t('walkCells')}</th>
      <th scope="col">${t('walkPath')}</th>
    </tr>
    ${lanes.map(
      ({ trace: { run, result } }, lane) =>
        html`<tr>
          <th scope="row">${titleOf(t, run)}</th>
          <td>${firstVisits[lane].length}</td>
          <td>${result.path ? result.path.length - 1 : t('walkNoneFound')}</td>
        </tr>`,
    )}
  </table>`;
}
