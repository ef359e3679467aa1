import type { ReactiveController, ReactiveElement } from 'lit';

/** The width and height, in ems, that each arrangement of the panels needs. */
const ARRANGEMENTS = { wide: [62, 32], square: [50, 43], tall: [26, 54] };
const SMALLEST_FONT = 12;

/** Chooses the arrangement that allows the largest type in the box. The styles do the rest. */
export class Fit implements ReactiveController {
  readonly #observer = new ResizeObserver(() => this.#fit());
  #frame: HTMLElement | null = null;

  constructor(private readonly host: ReactiveElement) {
    host.addController(this);
  }

  hostConnected(): void {
    this.#observer.observe(this.host);
  }

  hostDisconnected(): void {
    this.#observer.disconnect();
  }

  hostUpdated(): void {
    const before = this.#frame;
    this.#frame = this.host.renderRoot.querySelector('#slide');
    if (this.#frame !== before) this.#fit();
  }

  #fit(): void {
    const frame = this.#frame;
    if (!frame?.offsetWidth) return;
    const [{ name, size }] = Object.entries(ARRANGEMENTS)
      .map(([name, [across, down]]) => ({
        name,
        size: Math.min(frame.offsetWidth / across, frame.offsetHeight / down),
      }))
      .sort((a, b) => b.size - a.size);
    frame.dataset.arrangement = name;
    frame.toggleAttribute('data-cramped', size < SMALLEST_FONT);
    frame.style.setProperty('--slide-font', `${Math.max(SMALLEST_FONT, Math.floor(size))}px`);
  }
}
