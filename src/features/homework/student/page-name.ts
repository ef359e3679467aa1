import type { ReactiveController, ReactiveElement } from 'lit';
import { isReplay } from '../attempt.js';
import { readForTab, writeForTab } from '../storage.js';
import { ASK, isNamedByCode, studentOf } from './student.js';
import { pageAddress } from '../work-key.js';
import { write } from '../../../element/session/commands.js';
import type { Store } from '../../../element/view.js';
import { resetForm } from './name-card.js';

const PREFIX = 'maze-animator:name:';
const hosts = new Set<ReactiveElement>();

/**
 * Shares a typed name among the tasks of a page, and keeps it over a reload. It is stored for the tab, so the next
 * student at this computer is asked for theirs.
 */
export class PageName implements ReactiveController {
  readonly #page = pageAddress();
  /** The storage key, the element's name and the page's name at the last update. */
  #last: { key: string; own: string; shared: string } | undefined;

  constructor(
    private readonly host: ReactiveElement,
    private readonly store: Store,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    hosts.add(this.host);
    addEventListener('storage', this.#onStorage);
    this.host.requestUpdate();
  }

  hostDisconnected(): void {
    hosts.delete(this.host);
    removeEventListener('storage', this.#onStorage);
  }

  update(): void {
    const { state, dispatch } = this.store;
    if (state.fromPage.student !== ASK || isReplay(state)) return;
    const key = PREFIX + JSON.stringify([this.#page, state.values.learner]);
    const own = studentOf(state);
    let shared = String(readForTab(state, key) ?? '');
    const last = this.#last;
    const isOtherLearner = last !== undefined && last.key !== key;
    if (!isOtherLearner && own !== (last?.own ?? '')) {
      writeForTab(state, key, (shared = own) || undefined);
      for (const host of hosts) host.requestUpdate();
    } else if (own !== shared && (last ? isOtherLearner || shared !== last.shared : !isNamedByCode(state))) {
      dispatch(write({ student: shared || ASK }));
      dispatch(resetForm);
    }
    this.#last = { key, own: studentOf(this.store.state), shared };
  }

  /** Tasks in other frames of this tab, such as several of embed.html on one page. */
  readonly #onStorage = ({ key }: StorageEvent): void => {
    if (key?.startsWith(PREFIX)) this.host.requestUpdate();
  };
}
