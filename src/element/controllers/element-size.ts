import type { ReactiveController, ReactiveElement } from 'lit';
import { ref } from 'lit/directives/ref.js';

/** Tracks the size of one rendered element, and renders again when it changes. */
export class ElementSize implements ReactiveController {
  element: HTMLElement | undefined;
  width = 0;
  height = 0;
  /** The directive to put on the element. */
  readonly ref = ref((element) => this.#setElement(element));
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

  hostUpdated(): void {
    if (!this.#isNew || !this.element?.isConnected) return;
    this.#isNew = false;
    this.#observer ??= new ResizeObserver(() => this.measure());
    this.#observer.observe(this.element);
    // The observer's first callback comes a frame late, which would leave that frame empty.
    this.measure();
  }

  measure(): void {
    if (!this.element) return;
    this.width = this.element.clientWidth;
    this.height = this.element.clientHeight;
    this.onResize?.(this.element);
    this.host.requestUpdate();
  }

  /** Lit passes undefined when the element is removed, or when the host leaves the document. */
  #setElement(element: Element | undefined): void {
    if (element === this.element) return;
    if (this.element) this.#observer?.unobserve(this.element);
    this.element = element as HTMLElement | undefined;
    this.#isNew = true;
  }
}
