/** @csspart side - The side column. */
import { html, nothing } from 'lit';
import type { Parts, Tab } from '../feature.js';
import type { SidePanel } from '../session/behaviour.js';
import { CRAMPED } from '../styles/side.js';
import type { View } from '../view.js';
import { paced } from './paced.js';

export interface TabbedPanel extends SidePanel {
  tabs: () => Tab[];
}

/** At most two cards, each of which may hold several panels as tabs. A memory and a listing share one only where space is cramped. */
export function sideCards(panels: TabbedPanel[]): TabbedPanel[][] {
  if (matchMedia(CRAMPED).matches) return panels.length > 0 ? [panels] : [];
  const has = (wanted: SidePanel['role']) => panels.some(({ role }) => role === wanted);
  const isLower = ({ role }: SidePanel) =>
    role === 'listing' ||
    (role === 'record' && !has('listing')) ||
    (has('form') && (role === 'record' || role === 'figures'));
  return [panels.filter((panel) => !isLower(panel)), panels.filter(isLower)].filter((card) => card.length > 0);
}

export function sideColumn(view: View, cards: TabbedPanel[][], parts: readonly Parts[]) {
  const tabList = parts.find((each) => each.tabList)?.tabList;
  return html`<div class="side" part="side">
    ${parts.map(({ sideHead }) => sideHead?.(view))}${cards.map((panels, index) => card(view, panels, `card-${index}`, tabList))}
  </div>`;
}

function card(view: View, panels: TabbedPanel[], bodyId: string, tabList: Parts['tabList']) {
  const tabs = panels.flatMap(({ role, tabs }) => tabs().map((tab) => ({ ...tab, role })));
  const open = view.state.tabs.map((opened) => tabs.find(({ id }) => id === opened)).find(Boolean) ?? tabs.at(0);
  if (!open) return nothing;
  const isTabbed = tabList && tabs.length > 1;
  return html`<div class="card" data-role=${open.role}>
    <div class="card-head">
      ${isTabbed ? tabList(view, tabs, open, bodyId) : html`<span class="title">${open.title}</span>`}${open.tool}
    </div>
    <div
      class="card-body"
      id=${bodyId}
      role=${isTabbed ? 'tabpanel' : nothing}
      aria-label=${isTabbed ? open.title : nothing}
    >
      ${paced(view, open)}
    </div>
  </div>`;
}
