// The form controls that several sections of the page have.
import { html, type TemplateResult, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { keyed } from 'lit/directives/keyed.js';
import { peopleIn } from '../../judge/class-list/people.js';
import { columnLabels, type Layout, rowLabels, withNameColumn } from '../../judge/class-list/table-layout.js';
import type { OpenedTable } from './inbox.js';
import { t } from './strings.js';
import { truncated, personText } from './words.js';

export const inputOf = ({ target }: Event) => target as HTMLInputElement;

export function menu(
  name: string,
  label: string,
  value: number,
  choices: readonly (readonly [number, string])[],
  onChange: (value: number) => void,
): TemplateResult {
  return html`<label class="field">
    ${label}
    <select name=${name} @change=${(event: Event) => onChange(Number(inputOf(event).value))}>
      ${choices.map(([choice, text]) => html`<option value=${choice} .selected=${live(choice === value)}>${text}</option>`)}
    </select>
  </label>`;
}

export function fileButton(id: string, label: string, open: (files: FileList) => void): TemplateResult {
  const pick = (event: Event) => {
    open(inputOf(event).files!);
    // Otherwise a file that was removed could not be chosen again.
    inputOf(event).value = '';
  };
  const showPicker = (event: Event) => (inputOf(event).nextElementSibling as HTMLElement).click();
  return html`<button id=${id} @click=${showPicker}>${label}</button>
    <input type="file" multiple hidden @change=${pick} />`;
}

const EXAMPLES = 3;

/** Shows how a table of people was read, and lets the teacher change that. It starts open if the layout is uncertain. */
export function layoutView(file: OpenedTable, change: (layout: Layout) => void): unknown {
  const { table, layout, isSure } = file.parsed;
  const people = peopleIn(table, layout);
  const examples = people.slice(0, EXAMPLES).map(({ name, id }) => personText(name, id));
  if (people.length > EXAMPLES) examples.push('…');
  const none = [-1, t('none')] as const;
  const columns = [none, ...columnLabels(table, layout)];
  const nameMenu = (place: number, name: 'firstNameColumn' | 'lastNameColumn') =>
    menu(name, t(name), layout.names[place] ?? -1, columns, (column) => change(withNameColumn(layout, place, column)));
  return keyed(
    file.name,
    html`<details class="layout" ?open=${!isSure}>
      <summary>
        ${t('readAs', { name: truncated(file.name) })} <span class="quiet">${examples.join(' · ') || t('nobody')}</span>
      </summary>
      ${isSure ? nothing : html`<p class="warning">${t('layoutDoubt')}</p>`}
      <div class="menus">
        ${menu('headingRow', t('headingRow'), layout.header, [none, ...rowLabels(table)], (header) => change({ ...layout, header }))}
        ${nameMenu(0, 'firstNameColumn')} ${nameMenu(1, 'lastNameColumn')}
        ${menu('idColumn', t('idColumn'), layout.id, columns, (id) => change({ ...layout, id }))}
      </div>
    </details>`,
  );
}
