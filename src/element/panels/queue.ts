import { html, nothing } from 'lit';
import type { Playhead } from '../../core/trace/playhead.js';
import { type Entry, queueAt } from '../../core/trace/queue.js';
import type { Context } from '../context.js';
import { placeName, tidy } from '../text/words.js';

export const queueTitle = ({ t }: Context, { trace }: Playhead): string =>
  t(trace.structure === 'priority' ? 'priorityQueue' : 'queue');

/** The front is at the top, but for while a question asks which cell that is. */
export function queuePanel(context: Context, playhead: Playhead) {
  const { t, session, stackList } = context;
  const { trace, grid } = playhead;
  const isAsking = Boolean(session.quiz?.open);
  const entries = queueAt(playhead);
  if (isAsking) entries.sort((a, b) => a.cell - b.cell);

  const figures = ({ cost, estimate, rank }: Entry) => {
    const slots = { cost: tidy(cost), estimate: tidy(estimate), rank: tidy(rank) };
    if (trace.structure === 'queue') return t('entryDistance', slots);
    return t(trace.ranksByCost ? 'entryRanked' : 'entryEstimated', slots);
  };
  const row = (index: number) => {
    const entry = entries[index];
    const note = isAsking ? t('entryJoined', { step: entry.joined + 1 }) : index === 0 ? t('entryNext') : '';
    return html`<li class="call" @pointermove=${() => context.hover(entry.cell)}>
      <span class="place">${placeName(t, grid, entry.cell)}</span><span>${figures(entry)}</span>
      <span class="aside">${note}</span>
    </li>`;
  };
  return html`<div class="queue" part="stack" @pointerleave=${() => context.hover(undefined)}>
    ${entries.length === 0 ? html`<p class="empty">${t('queueEmpty')}</p>` : nothing}
    ${stackList.render({ label: queueTitle(context, playhead), count: entries.length, row })}
    <p class="key">${t(isAsking ? 'queueShuffled' : trace.structure === 'queue' ? 'queueKey' : 'priorityKey')}</p>
  </div>`;
}
