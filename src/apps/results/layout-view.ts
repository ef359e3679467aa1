// Shows how a table of people was read, and lets the teacher change it.
import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { peopleIn } from '../../judge/homework/people.js';
import { columnLabels, type Layout, rowLabels, withNameColumn } from '../../judge/homework/table-layout.js';
import { menu } from './fields.js';
import type { OpenedTable } from './inbox.js';
import { t } from './strings.js';
import { clipped, personText } from './words.js';

const EXAMPLES = 3;

/** It is open from the start if the reading is in doubt. */
export function layoutView(file: OpenedTable, change: (layout: Layout) => void): unknown {
  const { table, layout, isSure } = file.reading;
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
        ${t('readAs', { name: clipped(file.name) })} <span class="quiet">${examples.join(' · ') || t('nobody')}</span>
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
