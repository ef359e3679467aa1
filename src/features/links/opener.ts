import type { ReactiveController, ReactiveElement } from 'lit';
import { addressAtLoad } from '../../element/origin.js';
import { linkIn, nameInLinks, openLink } from './link.js';
import type { Dispatch } from '../../element/session/command.js';
import { notify } from '../../element/session/commands.js';

/** Opens a share link that is meant for this element. It never writes to the page's address. */
export class LinkOpener implements ReactiveController {
  #opened: string | undefined;
  #isDue = false;

  constructor(
    private readonly host: ReactiveElement,
    private readonly dispatch: Dispatch,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    addEventListener('hashchange', this.#lookSoon);
    this.#lookSoon();
  }

  hostDisconnected(): void {
    removeEventListener('hashchange', this.#lookSoon);
  }

  /** Opens the link in the address, if it is a new one. */
  open(): void {
    if (!this.#isDue) return;
    this.#isDue = false;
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

  readonly #lookSoon = (): void => {
    this.#isDue = true;
    this.host.requestUpdate();
  };
}
