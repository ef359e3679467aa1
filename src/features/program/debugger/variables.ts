// The variables of one call, as a tree in which objects and collections open.
import { html, nothing } from 'lit';
import { consumeEvent } from '../../../element/controllers/keys.js';
import type { Translate } from '../../../element/text/translator.js';
import type { View } from '../../../element/view.js';
import type { Value } from '../../../judge/program/record.js';
import { toggleValue, unfoldedAt, unfolding } from './unfolder.js';
import { shownRunOf } from '../state.js';

interface Row {
  path: string;
  name: string;
  value: Value;
  isChanged: boolean;
  isOuter?: boolean;
  /** A value is opened by running the program again, which cannot be done for a stored record. */
  isStored?: boolean;
  /** Set on an open row. `before` is the value at the call's previous line. */
  inside?: { now?: Value; before?: Value; isStale: boolean; isLost?: boolean };
}

/** A place such as (3, 4) is read best as it is. */
const PLACE = /^[([] ?-?\d+(, -?\d+){0,2},? ?[)\]]$/;
const OBJECT = /^[^'"]*[({].*[=:]/;
const SHORT_CELLS: Record<string, string> = { True: 'T', true: 'T', False: 'F', false: 'F' };

const canOpen = ({ text, size }: Value) => (size === undefined ? OBJECT.test(text) : size > 0 && !PLACE.test(text));
/** Whether a part is an item of a list or a set. A number in braces is a key. */
const isItem = ({ text }: Value, name: string) => !name || (/^\d+$/.test(name) && !/^(\w+\(\d+\) |\w+ )?{/.test(text));
const levelOf = ({ path }: Row) => path.split('\n').length;
const differ = (now?: Value, before?: Value) =>
  Boolean(now && before) && JSON.stringify(now) !== JSON.stringify(before);

/** The items of a list or set that has nothing more to open are shown side by side. */
const isFlat = (value: Value) =>
  (value.parts ?? []).every((part) => !part || (isItem(value, part[0]) && !canOpen(part[1])));

/** The parts of an open value. When a list has grown or shrunk its items move, so then only new items are changes. */
function partRows({ path, inside }: Row): Row[] {
  const { now, before, isStale = false } = inside ?? {};
  const old = before?.parts?.filter((part) => part !== null);
  return (now?.parts ?? []).map((part, index) => {
    const [name, value] = part ?? ['', { text: '…' }];
    const byText = !name || (isItem(now!, name) && now!.size !== before?.size);
    const was = old?.find((each) => (byText ? each[1].text === value.text : each[0] === name))?.[1];
    // An item that was among those left out may not be new.
    const isNew = !was && !before?.parts?.includes(null);
    return {
      path: `${path}\n${name || index}`,
      name,
      value,
      isChanged: Boolean(part && old) && (isNew || (!byText && differ(value, was))),
      inside: { now: value, before: was, isStale },
    };
  });
}

function withParts(row: Row, opened: readonly string[]): Row[] {
  if (!opened.includes(row.path) || !canOpen(row.value)) return [{ ...row, inside: undefined }];
  const { now } = row.inside!;
  return [row, ...(now && !isFlat(now) ? partRows(row).flatMap((part) => withParts(part, opened)) : [])];
}

function rowsOf({ state }: View): Row[] {
  const { calls, at, opened, rerun, isReady } = unfoldedAt(state)!;
  const variables = calls.variablesAt(at).sort((a, b) => +a.isOuter - +b.isOuter);
  const isStored = shownRunOf(state)?.programRun.stored !== undefined;
  return variables.flatMap((variable) => {
    const { name, value } = variable;
    if (isStored || !opened.includes(name)) return { ...variable, path: name, isStored };
    const valueAt = (moment: number) => rerun?.values.get(moment)?.[name] ?? undefined;
    // Until the rerun ends, the nearest values that are known stay, greyed out, so that the rows do not jump.
    const nearest = () =>
      [...(rerun?.values.keys() ?? [])].filter(valueAt).sort((a, b) => Math.abs(a - at) - Math.abs(b - at))[0];
    const isLost = isReady && valueAt(at)?.text !== value.text;
    const now = isLost ? undefined : valueAt(isReady ? at : nearest());
    const before = isReady ? valueAt(calls.before(at)) : undefined;
    const inside = { now, before, isStale: !isReady, isLost };
    return withParts({ ...variable, path: name, isChanged: variable.isChanged || differ(now, before), inside }, opened);
  });
}

const table = (rows: string[][], before: string[][] | undefined) =>
  html`<table>
    <tr>
      <td></td>
      ${rows.reduce((a, b) => (b.length > a.length ? b : a), []).map((_, col) => html`<th>${col}</th>`)}
    </tr>
    ${rows.map(
      (cells, row) =>
        html`<tr>
          <th>${row}</th>
          ${cells.map(
            (cell, col) =>
              html`<td title=${cell} ?data-changed=${before && before[row]?.[col] !== cell}>
                ${SHORT_CELLS[cell] ?? cell}
              </td>`,
          )}
        </tr>`,
    )}
  </table>`;

function contents(t: Translate, row: Row) {
  const { now, before, isLost } = row.inside!;
  if (isLost) return html`<p class="rest">${t('debugCannotOpen')}</p>`;
  if (now?.rows) return table(now.rows, before?.rows);
  if (!now?.parts) return html`<p class="rest">…</p>`;
  const item = ({ name, value, isChanged }: Row) =>
    html`<span title=${name || nothing} ?data-changed=${isChanged}>${value.text}</span> `;
  return isFlat(now) ? html`<p class="items">${partRows(row).map(item)}</p>` : nothing;
}

export function variablesView(view: View) {
  const { state, t, dispatch } = view;
  const rows = rowsOf(view);
  const active = Math.max(
    0,
    rows.findIndex(({ path }) => path === unfolding.of(state).active),
  );
  function onKeyDown(event: KeyboardEvent) {
    const [row, { key }] = [rows[active], event];
    const parent = rows.findLastIndex((each, index) => index < active && levelOf(each) < levelOf(row));
    const [next, previous] = [active + 1, active - 1];
    const moves = { ArrowDown: next, ArrowRight: next, ArrowUp: previous, ArrowLeft: parent, Enter: active };
    const place = { ...moves, Home: 0, End: rows.length - 1 }[key];
    if (place === undefined || !row || event.altKey || event.ctrlKey || event.metaKey) return;
    consumeEvent(event);
    if (!row.isStored && canOpen(row.value) && ['Enter', row.inside ? 'ArrowLeft' : 'ArrowRight'].includes(key))
      return dispatch(toggleValue(row.path));
    if (!rows[place]) return;
    dispatch(unfolding.change({ active: rows[place].path }));
    (event.currentTarget as Element).children[place].firstElementChild!.scrollIntoView({ block: 'nearest' });
  }
  const item = (row: Row, index: number) => {
    const { path, name, value, isChanged, isOuter, inside, isStored } = row;
    const opens = !isStored && canOpen(value);
    const onClick = () => dispatch(opens ? toggleValue(path) : unfolding.change({ active: path }));
    return html`<div
      role="treeitem"
      id="variable-${index}"
      aria-level=${levelOf(row)}
      ?data-active=${index === active}
      aria-expanded=${opens ? Boolean(inside) : nothing}
      ?data-stale=${inside?.isStale}
      .style=${`--level: ${levelOf(row)}`}
    >
      <div class="variable" ?data-changed=${isChanged} @click=${onClick}>
        <b title=${isOuter ? t('debugOuter') : nothing} ?data-outer=${isOuter}>${name}</b>
        <span class="value" title=${value.text} ?data-whole=${inside?.isLost}>${value.text}</span>
        ${canOpen(value) && value.size ? html`<small>${t('debugSize', { count: value.size })}</small>` : nothing}
      </div>
      ${inside ? contents(t, row) : nothing}
    </div>`;
  };
  const hasRows = rows.length > 0;
  return html`<div
    class="scroller variable-tree"
    role=${hasRows ? 'tree' : 'group'}
    tabindex="0"
    aria-label=${t('debugVariables')}
    aria-activedescendant=${hasRows ? `variable-${active}` : nothing}
    aria-busy=${rows.some(({ inside }) => inside?.isStale)}
    @keydown=${onKeyDown}
  >
    ${hasRows ? rows.map(item) : html`<p class="rest">${t('debugNoVariables')}</p>`}
  </div>`;
}
