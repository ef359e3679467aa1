/** @csspart side - The side column. */
import { html, nothing, noChange } from 'lit';
import type { Parts, SidePanel, Tab } from '../feature.js';
import { SMALL_WINDOW } from '../styles/side.js';
import type { View } from '../view.js';
import { consumeEvent } from '../controllers/keys.js';
import { openTab } from '../session/commands.js';
import { Directive, directive } from 'lit/directive.js';
import { speedOf } from '../session/player.js';
import { stepOf } from '../session/queries.js';

export interface TabbedPanel extends SidePanel {
  tabs: () => Tab[];
}

/** Groups the panels into at most two cards of tabs. The stack and the code share a card only in a small window. */
export function sideCards(panels: TabbedPanel[]): TabbedPanel[][] {
  if (matchMedia(SMALL_WINDOW).matches) return panels.length > 0 ? [panels] : [];
  const has = (wanted: SidePanel['role']) => panels.some(({ role }) => role === wanted);
  const isLower = ({ role }: SidePanel) =>
    role === 'listing' || (role === 'log' && !has('listing')) || (has('form') && (role === 'log' || role === 'stats'));
  return [panels.filter((panel) => !isLower(panel)), panels.filter(isLower)].filter((card) => card.length > 0);
}

export function sideColumn(view: View, cards: TabbedPanel[][], parts: readonly Parts[]) {
  return html`<div class="side" part="side">
    ${parts.map(({ sideHead }) => sideHead?.(view))}${cards.map((panels, index) => card(view, panels, `card-${index}`))}
  </div>`;
}

function card(view: View, panels: TabbedPanel[], bodyId: string) {
  const tabs = panels.flatMap(({ role, tabs }) => tabs().map((tab) => ({ ...tab, role })));
  const open = view.state.tabs.map((opened) => tabs.find(({ id }) => id === opened)).find(Boolean) ?? tabs.at(0);
  if (!open) return nothing;
  const isTabbed = tabs.length > 1;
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
      ${throttledBody(view, open)}
    </div>
  </div>`;
}

/** @csspart tab - Every side tab. Each is also `<name>-tab`. */

/** Lets the arrow keys, Home and End choose among the tabs of a list. */
export function onTabKey(event: KeyboardEvent): void {
  const list = event.currentTarget as HTMLElement;
  const tabs = [...list.querySelectorAll('button')];
  const [at, forward] = [tabs.indexOf(event.target as HTMLButtonElement), list.matches(':dir(rtl)') ? -1 : 1];
  const to = { ArrowRight: at + forward, ArrowLeft: at - forward, Home: 0, End: -1 }[event.key];
  if (to === undefined) return;
  consumeEvent(event);
  const tab = tabs.at(to % tabs.length);
  tab?.click();
  tab?.focus();
}

function tabList({ t, dispatch }: View, tabs: Tab[], open: Tab, bodyId: string) {
  return html`<div class="tabs" role="tablist" aria-label=${t('sidePanels')} @keydown=${onTabKey}>
    ${tabs.map(
      ({ id, title }) =>
        html`<button
          type="button"
          role="tab"
          part="tab ${id}-tab"
          aria-controls=${bodyId}
          aria-selected=${id === open.id}
          tabindex=${id === open.id ? 0 : -1}
          @click=${() => dispatch(openTab(id))}
        >
          ${title}
        </button>`,
    )}
  </div>`;
}

/**
 * From this many steps a second, no line stays for two frames. Rendering a panel in each frame would only slow the
 * maze.
 */
const UNREADABLE_SPEED = 3000;

class ThrottledBody extends Directive {
  #tab: string | undefined;
  #step: number | undefined;
  #frames = 0;

  render({ state, activity }: View, tab: Tab) {
    const hasMovedOn = tab.id === this.#tab && stepOf(state) !== this.#step;
    [this.#tab, this.#step] = [tab.id, stepOf(state)];
    const isTooFast = state.isPlaying && activity.maxStep === Infinity && speedOf(state) >= UNREADABLE_SPEED;
    return hasMovedOn && isTooFast && ++this.#frames % 4 > 0 ? noChange : tab.body();
  }
}

/** Renders a tab's body, but only in every fourth frame while play is too fast to read. */
const throttledBody = directive(ThrottledBody);
