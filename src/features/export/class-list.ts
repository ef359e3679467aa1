// The class list in the export panel, from which each student gets a worksheet.
import { html, nothing, type ReactiveElement } from 'lit';
import { featureErrorMessage } from '../../lang/en/feature-errors.js';
import { MazeError, resultOrError } from '../../core/errors.js';
import {
  checkListLength,
  type ClassList,
  LARGEST_CLASS,
  namesIn,
  readClassList,
} from '../../judge/class-list/people.js';
import { columnLabels, type Layout, rowLabels, withNameColumn } from '../../judge/class-list/table-layout.js';
import { select } from '../../element/panels/fields.js';
import { Slice, notify } from '../../element/session/commands.js';
import { button } from '../../element/panels/button.js';
import { isGiven } from '../../element/session/queries.js';
import type { State } from '../../element/session/state.js';
import type { View } from '../../element/view.js';

export const classList = new Slice<{
  text: string;
  list?: ClassList;
  names: readonly string[] | MazeError;
  isConfirmed: boolean;
}>({ text: '', names: [], isConfirmed: false });

const withNames = (list: ClassList) => ({ list, names: resultOrError(() => namesIn(list.table, list.layout)) });

function setListText(text: string) {
  const list = resultOrError(() => readClassList(text));
  const read = list instanceof MazeError ? { list: undefined, names: list } : withNames(list);
  return classList.change({ text, isConfirmed: false, ...read });
}

function needsConfirming(state: State): boolean {
  const { list, isConfirmed } = classList.of(state);
  return list?.isSure === false && !isConfirmed;
}

/** Opens the class list and scrolls to its names, after the error message above has rendered and moved the panel. */
async function showNames(host: ReactiveElement): Promise<void> {
  await host.updateComplete;
  const reading = host.renderRoot.querySelector('.class-reading');
  if (!reading) return;
  const details = reading.closest('details')!;
  details.open = true;
  reading.querySelector('ol')?.focus({ preventScroll: true });
  // The menus under the names are shown too, as far as there is room.
  details.lastElementChild!.scrollIntoView({ block: 'nearest' });
  reading.scrollIntoView({ block: 'nearest' });
}

/** The names to print for. A student's maze depends on the name, so this throws if the names may have been misread. */
export function checkedNames(state: State, host: ReactiveElement): readonly string[] {
  const { names } = classList.of(state);
  if (!(names instanceof MazeError) && !needsConfirming(state)) return names;
  void showNames(host);
  if (names instanceof MazeError) throw names;
  throw new MazeError('bad-option', featureErrorMessage('classListUnconfirmed'));
}

function statusText({ state, t }: View): string {
  const { names } = classList.of(state);
  if (names instanceof MazeError) return t('error', { code: names.code, message: names.description });
  if (names.length === 0) return t('classListHelp', { most: LARGEST_CLASS });
  if (needsConfirming(state)) return t('classListDoubt', { count: names.length });
  return t(isGiven(state) ? 'classListSame' : 'classListRead', { count: names.length, first: names[0] });
}

function layoutFields({ t, dispatch }: View, list: ClassList) {
  const { table, layout } = list;
  const menu = (
    name: string,
    label: string,
    value: number,
    choices: [number, string][],
    change: (value: number) => Layout,
  ) =>
    select({
      name,
      label,
      value: String(value),
      choices: [['-1', t('classListNone')], ...choices.map(([at, text]): [string, string] => [String(at), text])],
      onChange: (chosen) => dispatch(classList.change(withNames({ ...list, layout: change(Number(chosen)) }))),
    });
  const nameMenu = (place: number, name: string, label: string) =>
    menu(name, label, layout.names[place] ?? -1, columnLabels(table, layout), (column) =>
      withNameColumn(layout, place, column),
    );
  return html`${menu('class-header', t('classListHeader'), layout.header, rowLabels(table), (header) => ({ ...layout, header }))}
  ${
    table.width > 1
      ? html`<div class="fields">
          ${nameMenu(0, 'class-first-name', t('classListFirst'))} ${nameMenu(1, 'class-last-name', t('classListLast'))}
        </div>`
      : nothing
  }`;
}

function namesRead({ state, t, dispatch }: View) {
  const { text, list, names, isConfirmed } = classList.of(state);
  if (!list || !text.trim() || names instanceof MazeError) return nothing;
  const confirm = button({
    name: 'class-confirm',
    label: t('classListConfirm'),
    look: isConfirmed ? undefined : 'primary',
    isPressed: isConfirmed,
    onClick() {
      dispatch(classList.change({ isConfirmed: !isConfirmed }));
      dispatch(notify(undefined));
    },
  });
  return html`<ol part="class-names" tabindex="0" aria-label=${t('classList')}>
      ${names.map((name) => html`<li><bdi>${name}</bdi></li>`)}
    </ol>
    ${list.isSure ? nothing : html`<div class="row">${confirm}</div>`}`;
}

export function classListFields(view: View) {
  const { state, t, dispatch } = view;
  const { text, list } = classList.of(state);
  const open = async (picker: HTMLInputElement) => {
    const [file] = picker.files ?? [];
    if (!file) return;
    const refusal = resultOrError(() => checkListLength(file.size));
    dispatch(refusal instanceof MazeError ? notify(refusal) : setListText(await file.text()));
    // Clearing the input lets the same file be chosen again.
    picker.value = '';
  };
  return html`<details class="wide" part="class-list">
    <summary>${t('classList')}</summary>
    <label class="field">
      <span>${t('classListNames')}</span>
      <textarea
        part="field class-list-field"
        rows="4"
        spellcheck="false"
        aria-describedby="class-list-note"
        .value=${text}
        @input=${({ target }: Event) => dispatch(setListText((target as HTMLTextAreaElement).value))}
      ></textarea>
    </label>
    <label class="field">
      <span>${t('classListFile')}</span>
      <input
        part="field class-file-field"
        type="file"
        accept=".csv,.tsv,.txt"
        @change=${({ target }: Event) => open(target as HTMLInputElement)}
      />
    </label>
    <div class="class-reading">
      <p class="note" id="class-list-note" part="class-list-note" aria-live="polite">${statusText(view)}</p>
      ${namesRead(view)}
    </div>
    ${list && text.trim() ? layoutFields(view, list) : nothing}
  </details>`;
}
