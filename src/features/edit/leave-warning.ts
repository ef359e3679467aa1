import type { ReactiveController, ReactiveElement } from 'lit';
import { drafts } from '../../element/undo/unsaved.js';
import { unsavedMazes } from '../../element/undo/history.js';
import { LINK_PREFIX, linkIn, nameInLinks } from '../links/link.js';
import { attributeOf } from '../../element/settings/setting.js';
import { namesFor, type Values } from '../../element/settings/table.js';
import type { Store } from '../../element/view.js';

/** Makes the browser ask before the reader leaves a page that has an unsaved maze. */
export class LeaveWarning implements ReactiveController {
  constructor(
    private readonly host: ReactiveElement,
    private readonly store: Store,
  ) {}

  /** Listens only while there is something to lose, since a listener can keep a page out of the back-forward cache. */
  hostUpdated(): void {
    if (this.host.isConnected && (this.#hasDraft || unsavedMazes(this.store.state).length > 0))
      addEventListener('beforeunload', this.#onLeave);
    else this.hostDisconnected();
  }

  hostConnected(): void {
    this.hostUpdated();
  }

  hostDisconnected(): void {
    removeEventListener('beforeunload', this.#onLeave);
  }

  get #hasDraft(): boolean {
    const { draft, former } = drafts.of(this.store.state);
    return Boolean(draft?.text.trim() || former);
  }

  /** Whether the page's address is a share link to the maze that these settings give. */
  #isInAddress(values: Partial<Values>): boolean {
    const link = linkIn(location);
    if (link?.target !== nameInLinks(this.host)) return false;
    const fields = new URLSearchParams(link.fields);
    return (['text', ...namesFor('reading')] as const).every(
      (name) => (fields.get(LINK_PREFIX + attributeOf(name)) ?? '') === String(values[name] ?? ''),
    );
  }

  readonly #onLeave = (event: Event): void => {
    if (this.#hasDraft || unsavedMazes(this.store.state).some((maze) => !this.#isInAddress(maze)))
      event.preventDefault();
  };
}
