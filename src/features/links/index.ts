// Opens the share link in the page's address.
import type { Feature } from '../../element/feature.js';
import type { ReactiveController, ReactiveElement } from 'lit';
import { addressAtLoad } from '../../element/dist-files.js';
import { linkIn, nameInLinks, openLink } from './link.js';
import { type Dispatch, notify } from '../../element/session/commands.js';

export const feature: Feature<'links'> = {
  name: 'links',
  mount({ host, store }) {
    const opener = new LinkOpener(host, store.dispatch);
    return { beforeUpdate: () => opener.open() };
  },
};

/** Opens a share link that is meant for this element, and never writes to the page's address. */
class LinkOpener implements ReactiveController {
  #opened: string | undefined;
  #needsCheck = false;

  constructor(
    private readonly host: ReactiveElement,
    private readonly dispatch: Dispatch,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    addEventListener('hashchange', this.#scheduleCheck);
    this.#scheduleCheck();
  }

  hostDisconnected(): void {
    removeEventListener('hashchange', this.#scheduleCheck);
  }

  /** Opens the link in the address, if it is a new one. */
  open(): void {
    if (!this.#needsCheck) return;
    this.#needsCheck = false;
    const { host, dispatch } = this;
    const link = linkIn(location);
    if (link?.fields === this.#opened) return;
    this.#opened = link?.fields;
    dispatch(notify(undefined));
    if (!link || (link.target ? link.target !== nameInLinks(host) : host !== document.querySelector(host.localName)))
      return;
    dispatch(openLink(link, link.fields === linkIn(new URL(addressAtLoad))?.fields));
    requestAnimationFrame(() => host.scrollIntoView({ block: 'nearest' }));
  }

  readonly #scheduleCheck = (): void => {
    this.#needsCheck = true;
    this.host.requestUpdate();
  };
}
