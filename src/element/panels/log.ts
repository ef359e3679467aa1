/** @csspart log - The log. */
import { html, nothing, type ReactiveElement } from 'lit';
import { consumeEvent } from '../controllers/keys.js';
import { VirtualList } from '../controllers/virtual-list.js';
import type { Tab } from '../feature.js';
import { hover } from '../session/commands.js';
import { goTo } from '../session/player.js';
import { stepOf } from '../session/queries.js';
import type { CursorPosition, State } from '../session/state.js';
import { type Log, type LogLine, type LogOptions, cursorReach, type Reach } from '../text/log.js';
import type { View } from '../view.js';
import { button } from './button.js';
import { icon } from './icons.js';
import { isSamePlan } from '../session/plan.js';
import { SETTINGS, SETTING_NAMES } from '../settings/table.js';
import { invitation } from './invitation.js';

/** The log: the lines up to the cursor and, dimmed, the lines from there to the bookmark. */
export class LogPanel {
  readonly #list: VirtualList;
  readonly #bookmark = new Bookmark();
  /** Whether the final chain of returns is expanded to one line for each return. */
  #isOpen = false;
  /** The line that the keyboard is on. Undefined stands for the cursor's line. */
  #active: number | undefined;
  /** The cursor's line, while dimmed ones follow it. */
  #head: number | undefined;
  /** The step of the line that was last chosen, for as long as the cursor stays there. */
  #chosen: CursorPosition | undefined;

  constructor(
    private readonly host: ReactiveElement,
    private readonly logOf: (view: View, options: LogOptions) => Log,
  ) {
    this.#list = new VirtualList(host, true);
  }

  prepare(view: View): void {
    const { phase, step } = view.state.target;
    if (phase !== this.#chosen?.phase || step !== this.#chosen.step) this.#chosen = undefined;
    if (!this.#bookmark.update(view)) return;
    this.#list.isFollowing = true;
    this.#active = this.#head = undefined;
  }

  tab(view: View): Tab {
    const { state, t } = view;
    const title = t(state.shown?.timeline.lanes.every(({ trace }) => trace.hasCalls) ? 'recursionLog' : 'plainLog');
    return { id: 'log', title, body: () => this.#body(view, title) };
  }

  #body(view: View, label: string) {
    const { state, t, dispatch } = view;
    const [list, isOpen, { reach }] = [this.#list, this.#isOpen, this.#bookmark];
    const [live, all] = [this.logOf(view, { isOpen }), this.logOf(view, { isOpen, reach })];
    const count = all.length;
    const unnested = this.logOf(view, { isOpen: false, reach }).length;
    // The line that View Solution adds belongs to no step, and stays at the end.
    const isSolutionLine = (line: LogLine) => line.kind === 'summary' && !line.target;
    const head = live.length - (live.length && isSolutionLine(live.line(live.length - 1)) ? 2 : 1);
    const lineAt = (index: number) => (index > head ? all : live).line(index);
    const active = () => Math.min(count - 1, list.nearest(this.#active ?? head));
    this.#scrollWithCursor(Math.max(0, head));

    const row = (index: number) => {
      const line = lineAt(index);
      const { text, kind, target, cell, depth, nth } = line;
      const isExpandable = kind === 'way-back';
      const isCurrent = isExpandable
        ? !isOpen && index === head
        : kind !== 'heading' &&
          kind !== 'summary' &&
          target?.phase === state.shown?.phase &&
          target?.step === stepOf(state);
      // No line has `aria-selected`: Orca leaves the focused control for any item that becomes selected.
      return html`<li
        class="line"
        id="line-${index}"
        role="treeitem"
        data-kind=${kind}
        data-phase=${target?.phase ?? nothing}
        ?data-dimmed=${index > head && !isSolutionLine(line)}
        aria-level=${nth ? 2 : 1}
        aria-posinset=${nth ?? Math.min(index + 1, unnested)}
        aria-setsize=${nth ? count - unnested : unnested}
        aria-expanded=${isExpandable ? isOpen : nothing}
        ?data-active=${index === active()}
        aria-current=${isCurrent ? 'step' : nothing}
        @click=${() => this.#choose(view, line, index)}
        @pointermove=${() => dispatch(hover(cell))}
      >
        ${isExpandable ? icon('forward') : nothing}
        ${depth ? html`<i class="indent" .style=${`--depth: ${depth[0]}; --deepest: ${depth[1]}`}></i>` : nothing}
        <span>${lineText(text)}</span>
      </li>`;
    };

    const onKeyDown = (event: KeyboardEvent) => {
      if (!count || event.ctrlKey || event.metaKey || event.altKey) return;
      const [at, page] = [active(), Math.max(1, Math.floor(list.page) - 1)];
      const line = lineAt(at);
      const toggleKey = (event.target as Element).matches(':dir(rtl)') === isOpen ? 'ArrowRight' : 'ArrowLeft';
      if (event.key === 'Enter' || (event.key === toggleKey && line.kind === 'way-back')) {
        consumeEvent(event);
        return this.#choose(view, line, at);
      }
      const by = { ArrowUp: -1, ArrowDown: 1, PageUp: -page, PageDown: page, Home: -count, End: count }[event.key];
      if (!by) return;
      consumeEvent(event);
      this.#active = Math.max(0, Math.min(count - 1, at + by));
      list.reveal(this.#active);
      dispatch(hover(lineAt(this.#active).cell));
      this.host.requestUpdate();
    };

    const goBack = () => {
      if (reach) dispatch(goTo(reach.phase, reach.step));
      this.#active = this.#head = undefined;
      list.follow();
    };
    const unhover = () => dispatch(hover(undefined));
    // `focusout` may fire during a rendering that removes the button, so the state is changed afterwards.
    return html`<div class="log" part="log" @pointerleave=${unhover} @focusout=${() => queueMicrotask(unhover)}>
      ${count || state.isPlaying ? nothing : invitation(view, 'lines', 'logInvitation')}
      ${list.render({ label, count, row, tree: { active: () => `line-${active()}`, onKeyDown } })}
      ${list.isFollowing && !reach ? nothing : button({ name: 'follow', icon: 'down', label: t('followLog'), onClick: goBack })}
    </div>`;
  }

  /** Scrolls the list as the cursor moves through dimmed lines, unless the reader has scrolled away. */
  #scrollWithCursor(head: number): void {
    const [list, before] = [this.#list, this.#head];
    if (before !== undefined && head !== before && !this.#chosen && list.nearest(before) === before) {
      list.reveal(head);
      this.#active = undefined;
    }
    this.#head = this.#bookmark.reach && head;
  }

  #choose(view: View, { kind, target }: LogLine, index: number): void {
    this.#active = index;
    this.#list.isFollowing = false;
    this.#chosen = target ?? view.state.target;
    if (kind === 'way-back') this.#isOpen = !this.#isOpen;
    // The expandable line is usually at the bottom, so its new lines would be out of view.
    if (kind === 'way-back' && this.#isOpen) this.#list.reveal(index + Math.floor(this.#list.page / 2));
    if (target) {
      this.#bookmark.keep(view);
      view.dispatch(goTo(target.phase, target.step));
    }
    this.host.requestUpdate();
  }
}

/** A line that is too long breaks before its figures, such as "— depth 3", and not inside "(0, 2)" or a closing "cost 48". */
function lineText(text: string) {
  const [action, figures] = text.split(/ (?=— )(.*)/s);
  const pieces = action
    .split(/(\([\d, ]+\)|\S+ [\d.]+$)/)
    .map((piece, place) => (place % 2 ? html`<span>${piece}</span>` : piece));
  return html`${pieces}${figures && html` <span class="detail">${figures}</span>`}`;
}

const isBefore = (one: CursorPosition, other: CursorPosition) =>
  one.phase === other.phase ? one.step < other.step : one.phase === 'build';

/** Remembers the step that the reader left by choosing a log line, until they return to it or a new run starts. */
class Bookmark {
  reach: Reach | undefined;
  #before: State | undefined;

  keep(view: View): void {
    this.reach ??= cursorReach(view);
  }

  /** Call this with each state that is rendered. It returns whether a new run has started. */
  update({ state, activity: { maxStep } }: View): boolean {
    const { source, plan, lastSolve, target, shown, values } = state;
    let { reach } = this;
    const before = this.#before ?? state;
    const isNewRun =
      lastSolve !== before.lastSolve ||
      state.restartCount !== before.restartCount ||
      source?.recordings !== before.source?.recordings ||
      !isSamePlan(plan, before.plan) ||
      // While the build is showing, it is unknown how much of the search a changed setting, such as a quiz, now hides.
      (reach !== undefined &&
        reach.phase !== target.phase &&
        SETTING_NAMES.some((name) => !SETTINGS[name].decides && values[name] !== before.values[name]));
    this.#before = state;
    // A quiz may have started or restarted since the bookmark was set.
    if (reach && reach.phase === shown?.phase && reach.step >= maxStep)
      reach = { ...reach, step: maxStep, hidesVerdict: true };
    this.reach = reach && !isNewRun && isBefore(target, reach) ? reach : undefined;
    return isNewRun;
  }
}
