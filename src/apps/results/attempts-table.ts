// The sortable table with a row for each submission.
import { html, nothing, type TemplateResult } from 'lit';
import { personKey } from '../../judge/homework/name.js';
import { isMarked, isWarning, type MarkedRow, hasWarning, type Row, scoreFraction } from './rows.js';
import { t } from './strings.js';
import { failingMaze } from './test-results.js';
import { bar } from './widgets.js';
import { truncated, nameOf, noteText, personText } from './words.js';

const SORT_KEYS = {
  lmsName: ({ submission }: Row) => submission.lmsName || undefined,
  student: ({ attempt }: Row) => attempt?.student || undefined,
  attempt: ({ attempt }: Row) => attempt?.number,
  score: ({ marking }: Row) => marking && scoreFraction(marking),
  notes: (row: Row) => (row.notes.length > 0 ? `${hasWarning(row) ? 0 : 1}${row.notes[0].kind}` : undefined),
};
type Column = keyof typeof SORT_KEYS;

export interface Order {
  column: Column;
  direction: 'ascending' | 'descending';
}

const { compare } = new Intl.Collator(undefined, { numeric: true });

/** Rows with a blank cell come last, in either direction. */
export function sorted(rows: readonly Row[], order?: Order): readonly Row[] {
  if (!order) return rows;
  return rows.toSorted((...pair) => {
    const [a, b] = pair.map((row) => SORT_KEYS[order.column](row));
    if (a === undefined || b === undefined) return Number(a === undefined) - Number(b === undefined);
    const difference = typeof a === 'number' ? a - Number(b) : compare(a, String(b));
    return order.direction === 'ascending' ? difference : -difference;
  });
}

export const replayTitle = (row: MarkedRow): string => t('replayOf', { name: nameOf(row), number: row.attempt.number });

interface TableProps {
  rows: readonly Row[];
  hasLmsNames: boolean;
  /** The `personKey` of each name that several students have. Their IDs are shown. */
  sharedNames: ReadonlySet<string>;
  order?: Order;
  sort(order: Order): void;
  replay(row: MarkedRow): void;
}

function heading(column: Column, { order, sort }: TableProps) {
  const direction = order?.column === column ? order.direction : undefined;
  return html`<th scope="col" class=${column} aria-sort=${direction ?? nothing}>
    <button @click=${() => sort({ column, direction: direction === 'ascending' ? 'descending' : 'ascending' })}>
      ${t(column)}
    </button>
  </th>`;
}

function tableRow(row: Row, { hasLmsNames, sharedNames, replay }: TableProps) {
  const { submission, attempt, marking, notes } = row;
  const id = !submission.lmsName || sharedNames.has(personKey(submission.lmsName)) ? submission.lmsId : '';
  return html`<tr class=${row.counts ? 'counts' : ''}>
    ${hasLmsNames ? html`<td class="lmsName"><bdi>${personText(submission.lmsName, id)}</bdi></td>` : nothing}
    <td class="student"><bdi>${attempt && (truncated(attempt.student) || html`<i>${t('unnamed')}</i>`)}</bdi></td>
    <td class="attempt" data-words=${attempt ? t('attemptNumber', { number: attempt.number }) : nothing}>
      <span>${attempt?.number}</span>
    </td>
    <td class="score">
      ${marking && html`${t('scoreOf', { score: marking.score, outOf: marking.outOf })}${bar(scoreFraction(marking))}`}
    </td>
    <td class="notes">
      ${failingMaze(row)}
      ${notes.map((note) => html`<p class=${isWarning(note) ? 'warning' : 'quiet'}>${noteText(note, row)}</p>`)}
    </td>
    <td class="replay">
      ${
        isMarked(row)
          ? html`<button class="link" aria-label=${replayTitle(row)} @click=${() => replay(row)}>
              ${t('replay')}
            </button>`
          : nothing
      }
    </td>
  </tr>`;
}

export function attemptsTable(view: TableProps): TemplateResult {
  const columns = (Object.keys(SORT_KEYS) as Column[]).filter((column) => view.hasLmsNames || column !== 'lmsName');
  return html`<table aria-labelledby="attempts">
    <thead>
      <tr>
        ${columns.map((column) => heading(column, view))}
        <th scope="col" class="replay"><span class="unseen">${t('replay')}</span></th>
      </tr>
    </thead>
    <tbody>
      ${view.rows.map((row) => tableRow(row, view))}
    </tbody>
  </table>`;
}
