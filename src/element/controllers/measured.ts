import type { ReactiveController, ReactiveElement } from 'lit';
import { ref } from 'lit/directives/ref.js';

/** Keeps the size of one rendered element, and renders again when it changes. */
export class Measured implements ReactiveController {
  element: HTMLElement | undefined;
  width = 0;
  height = 0;
  /** Put this on the element. */
  readonly ref = ref((element) => {
    if (this.element) this.#observer?.unobserve(this.element);
    this.element = element as HTMLElement | undefined;
    this.#isNew = true;
  });
  #observer: ResizeObserver | undefined;
  #isNew = false;

  constructor(
    private readonly host: ReactiveElement,
    private readonly onResize?: (element: HTMLElement) => void,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    this.host.requestUpdate();
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    this.#isNew = true;
  }

  hostUpdated(): void {
    if (!this.#isNew || !this.element || !this.host.isConnected) return;
    this.#isNew = false;
    this.#observer ??= new ResizeObserver(() => this.measure());
    this.#observer.observe(this.element);
    // The observer's first word comes a frame late, and would leave that frame empty.
    this.measure();
  }

  measure(): void {
    if (!this.element) return;
    this.width = this.element.clientWidth;
    this.height = this.element.clientHeight;
    this.onResize?.(this.element);
    this.host.requestUpdate();
  }
}
