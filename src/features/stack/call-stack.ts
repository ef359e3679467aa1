import { html, nothing } from 'lit';
import { depthAt, runningDepth } from '../../core/trace/debugger.js';
import { type Choice, type Frame, frameAt, type Returned, returnedBy, type Status } from '../../core/trace/frames.js';
import type { Playhead } from '../../core/trace/playhead.js';
import { roundAt } from '../../core/trace/rounds.js';
import type { RowList } from '../../element/controllers/virtual-list.js';
import type { View } from '../../element/view.js';
import { hover } from '../../element/session/commands.js';
import type { StringKey, Translate } from '../../element/text/translator.js';
import { placeName, sideName, tidy } from '../../element/text/words.js';
import { letterOf } from '../algorithms/side-letters.js';
import { icon } from '../../element/panels/icons.js';
import type { Trace } from '../../core/trace/trace.js';
import { invitation } from '../../element/panels/invitation.js';

const STATUSES: Record<Status, StringKey> = {
  wall: 'statusWall',
  visited: 'statusVisited',
  cutoff: 'statusCutoff',
  failed: 'statusFailed',
  done: 'statusDone',
  active: 'statusActive',
  untried: 'statusUntried',
};

/** A search that unmarks cells may enter a visited cell again, so there the status is called "marked". */
const statusName = (t: Translate, { trace }: Playhead, status: Status): string =>
  t(status === 'visited' && trace.run.algorithm.unmarks ? 'statusMarked' : STATUSES[status]);

const OUTCOMES: Record<Returned, StringKey> = { true: 'true', false: 'false', void: 'returns', overflow: 'overflow' };

/** "solve(1, 4)", or only the position if the algorithm is a loop with its own stack. */
export function callName(t: Translate, { run }: Trace, place: string): string {
  return run.algorithm.isIterative ? place : t(run.phase === 'build' ? 'carveCall' : 'solveCall', { cell: place });
}

export const stackTitle = (t: Translate, { trace }: Playhead): string =>
  t(trace.run.algorithm.isIterative ? 'ownStack' : 'callStack');

/** The first call is at the bottom, so a returned result moves down the list. */
export function stackPanel(view: View, playhead: Playhead, list: RowList) {
  const { t } = view;
  const { trace } = playhead;
  const size = depthAt(playhead, view.state.isResumed);
  const hasResults = trace.run.phase === 'solve' && !trace.run.algorithm.isExhaustive;
  const row = (index: number) => frameRow(view, playhead, frameAt(playhead, size - index, size), size);
  const cutoff: Status[] = trace.run.algorithm.roundsBy ? ['cutoff'] : [];
  const key: Status[] = ['wall', 'visited', ...cutoff, hasResults ? 'failed' : 'done', 'active', 'untried'];
  return html`<div class="stack" part="stack" @pointerleave=${() => view.dispatch(hover(undefined))}>
    ${roundLine(t, playhead)}
    ${playhead.cursor === 0 ? invitation(view, 'floors', trace.run.algorithm.isIterative ? 'queueInvitation' : 'stackInvitation') : size === 0 ? html`<p class="empty">${t('stackEmpty')}</p>` : nothing}
    ${list.render({ label: stackTitle(t, playhead), count: size, row, keyOf: (index) => size - index })}
    <p class="key" aria-hidden="true">
      ${key.map((status) => html`<span><i class="chip" data-status=${status}></i>${statusName(t, playhead, status)}</span>`)}
    </p>
  </div>`;
}

function roundLine(t: Translate, playhead: Playhead) {
  const round = roundAt(playhead);
  if (!round) return nothing;
  const key = playhead.trace.run.algorithm.roundsBy === 'f' ? 'roundOfTotal' : 'roundOfMoves';
  return html`<p class="round">${t(key, { round: round.number, limit: tidy(round.limit) })}</p>`;
}

function frameRow(view: View, playhead: Playhead, { depth, position, cell, choices, returned }: Frame, size: number) {
  const { t } = view;
  const { grid, trace } = playhead;
  const hasResumed = depth === size && size < playhead.size;
  const isHidden = depth < size && view.activity.conceals.has('callers');
  const place = isHidden ? t('hiddenCell') : placeName(t, grid, position);
  return html`<li
    class="call"
    aria-current=${depth === runningDepth(playhead, view.state.isResumed) ? 'step' : nothing}
    @pointermove=${() => view.dispatch(hover(isHidden ? undefined : cell))}
  >
    <span class="depth">${depth}</span>
    <span class="name">${callName(t, trace, place)}</span>
    ${isHidden ? nothing : choices.map((choice) => chip(t, playhead, choice))}
    ${hasResumed ? receivedBadge(t, playhead) : returned ? returningBadge(t, playhead, returned) : nothing}
  </li>`;
}

function returningBadge(t: Translate, { trace }: Playhead, outcome: Returned) {
  // A loop pops its frames, and they return nothing.
  const label = !trace.run.algorithm.isIterative ? OUTCOMES[outcome] : outcome === 'true' ? 'onPath' : 'popped';
  const sign = icon(outcome === 'overflow' ? 'warning' : 'down');
  return html`<b class="outcome" data-outcome=${outcome}>${t(label)}${sign}</b>`;
}

function receivedBadge(t: Translate, { trace, index }: Playhead) {
  const result = returnedBy(trace, index);
  const hasResult = !trace.run.algorithm.isIterative && (result === 'true' || result === 'false');
  const label = hasResult ? t('received', { result: t(result) }) : t('resumed');
  return html`<b class="outcome received" data-outcome=${hasResult ? result : 'void'}>${label}</b>`;
}

function chip(t: Translate, playhead: Playhead, { side, status }: Choice) {
  const label = t('choice', { direction: sideName(t, side), status: statusName(t, playhead, status) });
  const letter = letterOf(t, side);
  // A word is set in small type, but an arrow next to it is not. `split` with a group puts the words at odd indices.
  const content = letter
    .split(/(\p{L}{2,})/u)
    .map((piece, place) => (place % 2 ? html`<small>${piece}</small>` : piece));
  return html`<i class="chip" role="img" data-status=${status} title=${label} aria-label=${label}>${content}</i>`;
}
