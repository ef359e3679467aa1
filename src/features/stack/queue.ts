import { html, nothing } from 'lit';
import { isStack } from '../../core/search-structure.js';
import type { Playhead } from '../../core/trace/playhead.js';
import { leavesFirst, queueAt, type WaitingEntry as Entry } from '../../core/trace/queue.js';
import type { Trace } from '../../core/trace/trace.js';
import type { RowList } from '../../element/controllers/virtual-list.js';
import { needsRounding, costNeedsRounding, roundForDisplay } from '../algorithms/figures.js';
import type { View } from '../../element/view.js';
import { hover } from '../../element/session/commands.js';
import type { StringKey, Translate } from '../../element/text/translator.js';
import { placeName, tidy } from '../../element/text/words.js';
import { invitation } from '../../element/panels/invitation.js';

export const queueTitle = (t: Translate, { trace: { frontier } }: Playhead): string =>
  t(frontier?.isRanked ? 'priorityQueue' : isStack(frontier) ? 'ownStack' : 'queue');

type StringKeys = [key: StringKey, entry: StringKey, roundedEntry?: StringKey];

/** An entry shows only the figures that the solver uses, and the key below the list explains only those. */
function keysFor({ frontier, ranksByCost, estimates, run }: Trace): StringKeys {
  // A search with a stack may reach a cell by a long route, so its figure is a length and not a distance.
  if (!frontier?.isRanked) return isStack(frontier) ? ['cellStackKey', 'entryLength'] : ['queueKey', 'entryDistance'];
  if (run.algorithm.costName) return ['namedKey', 'entryNamed'];
  if (estimates.data.length === 0 && !run.algorithm.variation?.heuristic) return ['costKey', 'entryCost'];
  if ((frontier.weight ?? 1) === 1)
    return ranksByCost
      ? ['priorityKey', 'entryRanked', 'entryRankedRough']
      : ['estimateKey', 'entryEstimated', 'entryEstimatedRough'];
  return ranksByCost
    ? ['weightedKey', 'entryWeighted', 'entryWeightedRough']
    : ['estimateKey', 'entryScaled', 'entryScaledRough'];
}

/** What the key below the list says about ties and repeated entries. */
function rulesOf({ frontier }: Trace): StringKey[] {
  const tiesByArrival = frontier?.isRanked && frontier.tiesGoTo === 'arrival';
  const ties: StringKey[] = tiesByArrival ? [frontier.isNewestFirst ? 'tiesNewestKey' : 'tiesOldestKey'] : [];
  return frontier?.keepsRepeats ? [...ties, 'repeatsKey'] : ties;
}

/** Rounding must not make another entry look tied with the front. */
const roundingHidesLead = ([front, ...others]: Entry[]): boolean =>
  others.some(({ rank }) => rank !== front.rank && rank - front.rank < 0.01);

/** The entries whose cell already has an entry nearer the front. */
function repeatsIn(entries: Entry[]): Set<Entry> {
  const seen = new Set<number>();
  return new Set(entries.filter(({ cell }) => seen.has(cell) || !seen.add(cell)));
}

/** In a corridor the queue becomes empty at every cell, although the search is not over. */
function emptyNote(t: Translate, { trace, grid, type, index }: Playhead): string {
  const [justEmptied, empty]: StringKey[] = isStack(trace.frontier)
    ? ['cellStackJustEmptied', 'stackEmpty']
    : ['queueJustEmptied', 'queueEmpty'];
  return type === 'SOLVE_TRY' && !trace.run.algorithm.isCustom
    ? t(justEmptied, { cell: placeName(t, grid, trace.cell(index)) })
    : t(empty);
}

/** The front of the queue is at the top, except while a quiz asks which cell comes next. */
export function queuePanel(view: View, playhead: Playhead, list: RowList) {
  const { t, activity } = view;
  const { trace, grid } = playhead;
  const isAsking = activity.conceals.has('next');
  const entries = queueAt(playhead);
  const isInOrder = !trace.run.algorithm.isCustom || leavesFirst(playhead, entries[0]);
  const repeats = repeatsIn(trace.frontier?.keepsRepeats ? entries : []);
  const round = trace.frontier?.isRanked && roundingHidesLead(entries) ? tidy : roundForDisplay;
  if (isAsking) entries.sort((a, b) => a.cell - b.cell || a.joined - b.joined);

  const slots = { name: trace.run.algorithm.costName ?? '', weight: trace.frontier?.weight ?? 1 };
  const [keyWords, entryWords, roundedWords] = keysFor(trace);
  const { grid: searched, algorithm } = trace.run;
  const hasFractions = searched.diagonals !== undefined || algorithm.variation?.heuristic === 'euclidean';
  const hasLongSums = slots.weight !== 1 || (hasFractions && entryWords === 'entryRanked');
  const key: StringKey[] =
    isInOrder || isAsking ? [isAsking ? 'queueShuffled' : keyWords, ...rulesOf(trace)] : ['ownOrderKey'];

  function figures({ cost, estimate, rank }: Entry): string {
    const isLong = costNeedsRounding(trace, cost);
    const [words, show] =
      roundedWords && (isLong || needsRounding(estimate)) ? [roundedWords, round] : [entryWords, tidy];
    return t(words, { ...slots, cost: (isLong ? round : tidy)(cost), estimate: show(estimate), rank: show(rank) });
  }
  function note(entry: Entry): string {
    if (isAsking) return t('entryJoined', { step: entry.joined + 1 });
    if (entry === entries[0] && isInOrder) return t(entry.isStale ? 'entryNextStale' : 'entryNext');
    return entry.isStale ? t('entryStale') : repeats.has(entry) ? t('entryRepeat') : '';
  }
  const keyOf = (index: number) => `${entries[index].cell} ${entries[index].joined}`;
  const row = (index: number) => {
    const entry = entries[index];
    return html`<li
      class=${entry.isStale ? 'call stale' : 'call'}
      @pointermove=${() => view.dispatch(hover(entry.cell))}
    >
      <span class="place">${placeName(t, grid, entry.cell)}</span
      ><span class="figures"><bdi>${figures(entry)}</bdi></span>
      <span class=${index === 0 && isInOrder && !isAsking ? 'aside next' : 'aside'}>${note(entry)}</span>
    </li>`;
  };
  return html`<div
    class=${hasLongSums ? 'queue long-sums' : 'queue'}
    part="stack"
    @pointerleave=${() => view.dispatch(hover(undefined))}
  >
    ${entries.length > 0 ? nothing : playhead.cursor === 0 ? invitation(view, 'lines', 'queueInvitation') : html`<p class="empty">${emptyNote(t, playhead)}</p>`}
    ${list.render({ label: queueTitle(t, playhead), count: entries.length, row, keyOf })}
    <p class="key">${key.map((words) => html`<span>${t(words, slots)}</span>`)}</p>
  </div>`;
}
