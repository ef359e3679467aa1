import { html, nothing } from 'lit';
import { type Walk, NO_PATH, WALK_POINTS } from '../../../judge/homework/walk-exercise.js';
import { isReplay } from '../attempt.js';
import { resultCard } from '../result-card.js';
import { button } from '../../../element/panels/button.js';
import { titleOf, sideName } from '../../../element/text/words.js';
import type { View } from '../../../element/view.js';
import { answer } from './state.js';
import { Replay } from './replay.js';
import { keysText, statusText, rulesText, passagesText } from './text.js';
import type { Direction } from '../../../core/maze/maze.js';
import { sideOfKey } from '../../../element/controllers/direction-keys.js';
import { steer } from './steering.js';
import { withUnbrokenCells } from '../../../element/panels/caption.js';

export const walkPanel = (view: View, walk: Walk, sentence: string) =>
  html`<div class="walk" part="walk">
    ${walk.ending ? finishedPanel(view, walk, sentence) : walkingPanel(view, walk)}
  </div>`;

function walkingPanel(view: View, walk: Walk) {
  const { state, t, dispatch } = view;
  const isDisabled = isReplay(state);
  const legend = walk.maze.diagonals ? `${t('walkLegend')} ${t('walkLegendCorners')}` : t('walkLegend');
  return html`<div class="walk-now">
      <p part="walk-news"><strong>${withUnbrokenCells(statusText(view, walk))}</strong> ${passagesText(t, walk)}</p>
      ${walkPad(view, walk)}
      <div class="row">
        ${button({ name: 'no-path', label: t('walkClaim'), isDisabled, onClick: () => dispatch(answer(NO_PATH)) })}
        <span class="note">${t('walkMoves', { moves: walk.answerCount, limit: walk.moveLimit })}</span>
        <span class="note">${t('walkPoints', { points: walk.points, outOf: WALK_POINTS })}</span>
      </div>
    </div>
    <p class="note" part="walk-rules">${rulesText(t, walk)} ${keysText(t, walk)} ${legend}</p>`;
}

function finishedPanel(view: View, walk: Walk, sentence: string) {
  const timeline = view.state.shown?.timeline;
  return html`<p class="walk-step" part="caption">${withUnbrokenCells(sentence)}</p>
    <p part="walk-news" tabindex="-1"><strong>${withUnbrokenCells(statusText(view, walk))}</strong></p>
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

const AREAS = {
  Home: 'north-west',
  ArrowUp: 'north',
  PageUp: 'north-east',
  ArrowLeft: 'west',
  End: 'south-west',
  ArrowDown: 'south',
  PageDown: 'south-east',
  ArrowRight: 'east',
};

/** In and out have no fixed direction on the screen, so they have no glyph and are written as words. */
const GLYPHS: Partial<Record<Direction, string>> = {
  ...{ N: '↑', W: '←', S: '↓', E: '→', U: '⇞', D: '⇟' },
  // The variation selector keeps a phone from drawing these arrows as emoji.
  ...{ NW: '↖\ufe0e', NE: '↗\ufe0e', SW: '↙\ufe0e', SE: '↘\ufe0e' },
  ...{ CW: '↻', CCW: '↺', 'OUT-CW': '↱', 'OUT-CCW': '↰' },
};

const STAIRS: Partial<Record<Direction, string>> = { U: 'up', D: 'down' };

/** A button for each key that steers in this maze. The buttons keep their places, whichever sides the current cell has. */
function walkPad({ state, t, dispatch }: View, { maze, here }: Walk) {
  const buttons = Object.entries(AREAS).map(([key, area]) => {
    const own = sideOfKey(maze, maze.sidesAt(here), key);
    const side = own ?? sideOfKey(maze, maze.sides, key);
    if (side === undefined) return nothing;
    const direction = maze.directionOf(side);
    const name = STAIRS[direction] ?? area;
    const label = t('walkGo', { direction: sideName(t, side) });
    return html`<button
      type="button"
      class=${GLYPHS[direction] ? 'square' : nothing}
      part="button walk-${name}-button"
      style="grid-area: ${name}"
      title=${label}
      aria-label=${label}
      aria-disabled=${isReplay(state) || own === undefined || !maze.isOpen(here, own) ? 'true' : nothing}
      @click=${() => dispatch(steer(key, false))}
    >
      ${GLYPHS[direction] ?? sideName(t, side)}
    </button>`;
  });
  const has = (key: string) => sideOfKey(maze, maze.sides, key) !== undefined;
  return html`<div class="walk-pad" data-ways=${!has('Home') ? 4 : has('ArrowUp') ? 8 : 6}>${buttons}</div>`;
}
