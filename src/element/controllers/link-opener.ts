import type { ReactiveController, ReactiveElement } from 'lit';
import { MazeError } from '../../core/errors.js';
import { currentLink, nameInLinks } from '../export/link.js';
import type { Session } from '../state/session.js';
import type { SettingName } from '../state/settings.js';

/** Opens a share link that is meant for this element. It never writes to the page's address. */
export class LinkOpener implements ReactiveController {
  #opened: string | undefined;
  #isDue = false;

  constructor(
    private readonly host: ReactiveElement,
    private readonly session: Session,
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

  /** By now a framework has set its properties, which the link must overrule. */
  hostUpdate(): void {
    if (!this.#isDue) return;
    this.#isDue = false;
    const { host, session } = this;
    const link = currentLink();
    if (link?.id === this.#opened) return;
    this.#opened = link?.id;
    session.notices.delete('reader');
    if (!link || (link.target ? link.target !== nameInLinks(host) : host !== document.querySelector(host.localName)))
      return;
    try {
      const changes = link.read();
      if (!session.settings.lists('buttons', 'solution')) changes.showSolution = session.values.showSolution;
      for (const [name, value] of Object.entries({ ...changes, autoplay: false }))
        session.set(name as SettingName, value);
      session.source.ignoresChild = true;
    } catch (error) {
      if (!(error instanceof MazeError)) throw error;
      session.notify(error);
    }
    requestAnimationFrame(() => host.scrollIntoView({ block: 'nearest' }));
  }

  readonly #lookSoon = (): void => {
    this.#isDue = true;
    this.host.requestUpdate();
  };
}
