import { html, noChange, nothing } from 'lit';
import type { Context } from '../context.js';
import type { Panel } from '../state/settings.js';
import { announcer, captionPanel, messagesPanel } from './caption.js';
import { controlsPanel } from './controls.js';
import { legendPanel } from './legend.js';
import { quizPanel } from './quiz.js';
import { racePanel } from './race.js';
import { sideCards, sideColumn } from './side.js';
import { stagePanel } from './stage.js';
import { timelinePanel } from './timeline.js';
import { toolsPanel } from './tools.js';

/** The whole element, in reading order. */
export function frame(context: Context) {
  const { session, keys, colors, intake } = context;
  const has = (panel: Panel) => session.settings.lists('panels', panel);
  const cards = sideCards(context);
  const isBare = session.values.panels === 'none';
  return html`<div
    class="frame"
    part="frame"
    tabindex="-1"
    data-theme=${colors.isPrinting ? 'light' : session.values.theme}
    data-sides=${cards.length}
    ?data-bare=${isBare}
    @keydown=${(event: KeyboardEvent) => [intake.handleEvent(event), keys.onKeyDown(event)]}
    @paste=${intake}
    @dragover=${intake}
    @drop=${intake}
    @keypress=${keys.shieldTyping}
    @keyup=${keys.shieldTyping}
    @pointerdown=${keys.onPointerDown}
  >
    <div class="top">${context.editor.isMidStroke ? noChange : aboveTheMaze(context)}</div>
    ${stagePanel(context)} ${has('timeline') ? timelinePanel(context) : nothing} ${underTheMaze(context)}
    ${has('legend') ? legendPanel(context) : nothing} ${cards.length > 0 ? sideColumn(context, cards) : nothing}
    ${announcer(context)} ${colors.render()}
  </div>`;
}

/** It holds still during a stroke: the first edit takes Build Maze away, which could move the maze from under the finger. */
function aboveTheMaze(context: Context) {
  const { settings } = context.session;
  return [
    messagesPanel(context),
    settings.lists('panels', 'controls') ? controlsPanel(context) : nothing,
    settings.lists('panels', 'edit') ? toolsPanel(context) : nothing,
  ];
}

function underTheMaze(context: Context) {
  const { compare, changes, quiz, panels } = context.session.values;
  if (quiz && !compare && !changes) return quizPanel(context);
  return panels === 'none' ? nothing : compare ? racePanel(context) : captionPanel(context);
}
