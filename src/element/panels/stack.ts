import { html, nothing } from 'lit';
import { asksReturn } from '../../core/quiz/questions.js';
import { type Choice, type Frame, frameAt, type Outcome, type Status } from '../../core/trace/frames.js';
import type { Playhead } from '../../core/trace/playhead.js';
import type { Context } from '../context.js';
import type { StringKey } from '../text/strings.js';
import { placeName, sideName } from '../text/words.js';
import { icon } from './icons.js';

const STATUSES: Record<Status, StringKey> = {
  wall: 'statusWall',
  visited: 'statusVisited',
  failed: 'statusFailed',
  done: 'statusDone',
  active: 'statusActive',
  untried: 'statusUntried',
};

const OUTCOMES: Record<Outcome, StringKey> = { true: 'true', false: 'false', void: 'returns', overflow: 'overflow' };

/** Whether naming the callers would answer the open question. */
export function hidesCallers({ session }: Context): boolean {
  const question = session.quiz?.open;
  return question !== undefined && asksReturn(question);
}

export const stackTitle = ({ t }: Context, { trace }: Playhead): string =>
  t(trace.run.algorithm.isIterative ? 'ownStack' : 'callStack');

/** The first call is at the bottom, so a result is seen to travel down. */
export function stackPanel(context: Context, playhead: Playhead) {
  const { t, stackList } = context;
  const { size, trace } = playhead;
  const row = (index: number) => frameRow(context, playhead, frameAt(playhead, size - index));
  const key: Status[] = ['wall', 'visited', trace.run.phase === 'build' ? 'done' : 'failed', 'active', 'untried'];
  return html`<div class="stack" part="stack" @pointerleave=${() => context.hover(undefined)}>
    ${size === 0 ? html`<p class="empty">${t('stackEmpty')}</p>` : nothing}
    ${stackList.render({ label: stackTitle(context, playhead), count: size, row })}
    <p class="key" aria-hidden="true">
      ${key.map((status) => html`<span><i class="chip" data-status=${status}></i>${t(STATUSES[status])}</span>`)}
    </p>
  </div>`;
}

function frameRow(
  context: Context,
  { grid, trace, size }: Playhead,
  { depth, position, cell, choices, outcome }: Frame,
) {
  const { t } = context;
  const isHidden = depth < size && hidesCallers(context);
  const place = isHidden ? t('hiddenCell') : placeName(t, grid, position);
  const call = t(trace.run.phase === 'build' ? 'carveCall' : 'solveCall', { cell: place });
  return html`<li
    class="call"
    aria-current=${depth === size ? 'step' : nothing}
    @pointermove=${() => context.hover(isHidden ? undefined : cell)}
  >
    <span class="depth">${depth}</span>
    <span class="name">${trace.run.algorithm.isIterative ? place : call}</span>
    ${isHidden ? nothing : choices.map((choice) => chip(context, choice))}
    ${outcome ? html`<b class="outcome" data-outcome=${outcome}>${t(OUTCOMES[outcome])}${icon(outcome === 'overflow' ? 'warning' : 'down')}</b>` : nothing}
  </li>`;
}

function chip({ t }: Context, { side, status }: Choice) {
  const label = t('choice', { direction: sideName(t, side), status: t(STATUSES[status]) });
  const letter = t('sideLetters').split(' ')[side];
  return html`<i class="chip" role="img" data-status=${status} title=${label} aria-label=${label}>${letter}</i>`;
}
