import { html, nothing } from 'lit';
import type { Playhead } from '../../core/trace/playhead.js';
import type { Context } from '../context.js';
import { claim } from '../controllers/keys.js';
import { SIDE_PANELS, type SidePanel } from '../state/settings.js';
import { CRAMPED } from '../styles/side.js';
import { callTreePanel } from './call-tree.js';
import { codePanel, languageSwitch } from './code.js';
import { exportPanel } from './export.js';
import { logPanel, logTitle } from './log.js';
import { mazeTextPanel } from './maze-text.js';
import { queuePanel, queueTitle } from './queue.js';
import { settingsPanel } from './settings.js';
import { stackPanel, stackTitle } from './stack.js';
import { statsPanel } from './stats.js';

const FORMS: SidePanel[] = ['settings', 'edit', 'export'];

interface Tab {
  id: string;
  title: string;
  body: () => unknown;
  /** Shown beside the title. */
  tool?: unknown;
}

function tabsOf(context: Context, panel: SidePanel, playhead: Playhead | undefined): Tab[] {
  const { t } = context;
  const tab = (id: string, title: string, body: () => unknown, tool?: unknown): Tab => ({ id, title, body, tool });
  if (panel === 'log') return [tab(panel, logTitle(context), () => logPanel(context))];
  if (panel === 'settings') return [tab(panel, t(panel), () => settingsPanel(context))];
  if (panel === 'edit') return [tab(panel, t(panel), () => mazeTextPanel(context))];
  if (!playhead) return [];
  if (panel === 'code')
    return [tab(panel, t('code'), () => codePanel(context, playhead), languageSwitch(context, playhead))];
  if (panel === 'export') return [tab(panel, t(panel), () => exportPanel(context))];
  if (panel === 'stats') return [tab(panel, t('stats'), () => statsPanel(context, playhead))];
  const { structure, run } = playhead.trace;
  if (structure === 'stack') {
    return [
      tab(panel, stackTitle(context, playhead), () => stackPanel(context, playhead)),
      tab('tree', t('callTree'), () => callTreePanel(context, playhead)),
    ];
  }
  if (structure !== 'none' && run.phase === 'solve')
    return [tab(panel, queueTitle(context, playhead), () => queuePanel(context, playhead))];
  return [tab(panel, t('ownStack'), () => html`<div part="stack"><p class="empty">${t('noStructure')}</p></div>`)];
}

/** At most two cards, each of which may hold several panels as tabs. The stack and the code share one only where space is cramped. */
export function sideCards({ session }: Context): SidePanel[][] {
  const panels = SIDE_PANELS.filter((panel) => session.settings.lists('panels', panel));
  if (matchMedia(CRAMPED).matches) return panels.length > 0 ? [panels] : [];
  const hasForms = panels.some((panel) => FORMS.includes(panel));
  const isLower = (panel: SidePanel) =>
    panel === 'code' ||
    (panel === 'log' && !panels.includes('code')) ||
    (hasForms && (panel === 'log' || panel === 'stats'));
  return [panels.filter((panel) => !isLower(panel)), panels.filter(isLower)].filter((card) => card.length > 0);
}

export function sideColumn(context: Context, cards: SidePanel[][]) {
  const playhead = context.session.shown?.timeline.lanes[0];
  return html`<div class="side" part="side">
    ${cards.map((panels) =>
      card(
        context,
        panels.flatMap((panel) => tabsOf(context, panel, playhead)),
      ),
    )}
  </div>`;
}

function card(context: Context, tabs: Tab[]) {
  const open = context.tabs.map((opened) => tabs.find(({ id }) => id === opened)).find(Boolean) ?? tabs.at(0);
  if (!open) return nothing;
  const isTabbed = tabs.length > 1;
  return html`<div class="card" data-shows=${open.id}>
    <div class="card-head">
      ${isTabbed ? tabList(context, tabs, open) : html`<span class="title">${open.title}</span>`}${open.tool}
    </div>
    <div class="card-body" role=${isTabbed ? 'tabpanel' : nothing} aria-label=${isTabbed ? open.title : nothing}>
      ${open.body()}
    </div>
  </div>`;
}

function tabList(context: Context, tabs: Tab[], open: Tab) {
  const onKeyDown = (event: KeyboardEvent) => {
    const list = event.currentTarget as HTMLElement;
    const [at, forward] = [tabs.indexOf(open), list.matches(':dir(rtl)') ? -1 : 1];
    const to = { ArrowRight: at + forward, ArrowLeft: at - forward, Home: 0, End: -1 }[event.key];
    if (to === undefined) return;
    claim(event);
    const tab = [...list.querySelectorAll('button')].at(to % tabs.length);
    tab?.click();
    tab?.focus();
  };
  return html`<div class="tabs" role="tablist" aria-label=${context.t('sidePanels')} @keydown=${onKeyDown}>
    ${tabs.map(
      ({ id, title }) =>
        html`<button
          type="button"
          role="tab"
          part="tab ${id}-tab"
          aria-selected=${id === open.id}
          tabindex=${id === open.id ? 0 : -1}
          @click=${() => context.openTab(id)}
        >
          ${title}
        </button>`,
    )}
  </div>`;
}
