// The <builder-preview> element, which shows what a student gets.
import { css, html, type TemplateResult } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import type { MazeAnimator } from '../../element/maze-animator.js';
import { setStorage } from '../../features/homework/storage.js';
import { LessonPart } from './lesson-part.js';
import { type Attributes, withAttributes } from './lesson.js';
import { isTask } from './output/markup.js';
import { t } from './strings.js';

/** The screens that the preview imitates, in pixels. A screen is scaled down where it does not fit. */
const SLIDE = { width: 1280, height: 720 };
const PHONE = { width: 375, height: 720 };
const NARROWEST_PAGE = 760;
/** A task is tall, so more of it is in view if it is laid out wider and scaled down. */
const NARROWEST_TASK = 900;

/** A change of these leaves the element at its step, so that the teacher can add one pause after another. */
const CHANGED_IN_PLACE = ['stop-at', 'layout'];

/** As in the browser's own storage, the items are the object's properties. */
class MemoryStorage {
  [key: string]: unknown;

  getItem(key: string): string | null {
    return (this[key] as string | undefined) ?? null;
  }

  setItem(key: string, value: string): void {
    this[key] = value;
  }

  removeItem(key: string): void {
    delete this[key];
  }
}

/** A slide takes a clicker's keys from the whole window. Here they must scroll the page, unless a maze has the focus. */
function keepPageKeys(event: KeyboardEvent): void {
  const isPageKey = event.key === 'PageDown' || event.key === 'PageUp';
  if (isPageKey && !document.activeElement?.matches('maze-animator')) event.stopImmediatePropagation();
}

const identityOf = (attributes: Attributes): string =>
  JSON.stringify(Object.entries(attributes).filter(([name]) => !CHANGED_IN_PLACE.includes(name)));

export class BuilderPreview extends LessonPart {
  /** The live element. A change of the lesson replaces it, so listen for its events on the preview or the document. */
  element!: MazeAnimator;
  #identity?: string;
  #isOnPhone = false;
  /** It holds the name that the teacher typed, which need not be typed again after each change. */
  #tabStorage = new MemoryStorage();
  #room = { width: NARROWEST_PAGE, height: SLIDE.height };
  readonly #observer = new ResizeObserver(([{ contentRect }]) => {
    this.#room = contentRect;
    requestAnimationFrame(() => this.requestUpdate());
  });

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('keydown', keepPageKeys, true);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener('keydown', keepPageKeys, true);
    this.#observer.disconnect();
  }

  protected override willUpdate(): void {
    const { attributes } = this.lesson;
    if (this.#identity !== identityOf(attributes)) {
      this.#identity = identityOf(attributes);
      this.element?.remove();
      setStorage({ localStorage: new MemoryStorage(), sessionStorage: this.#tabStorage });
      this.element = document.createElement('maze-animator');
    }
    for (const name of CHANGED_IN_PLACE) if (!(name in attributes)) this.element.removeAttribute(name);
    for (const [name, value] of Object.entries(attributes))
      if (this.element.getAttribute(name) !== value) this.element.setAttribute(name, value);
  }

  protected override firstUpdated(): void {
    this.#observer.observe(this.querySelector('.room')!);
  }

  #restart(): void {
    this.#identity = undefined;
    this.#tabStorage = new MemoryStorage();
    this.requestUpdate();
  }

  #showOnPhone(isOnPhone: boolean): void {
    this.#isOnPhone = isOnPhone;
    this.requestUpdate();
  }

  #setLayout(layout: 'slide' | undefined): void {
    this.#showOnPhone(false);
    if (layout !== this.lesson.attributes.layout) this.change(withAttributes(this.lesson, { layout }));
  }

  #screenStyle(device: string) {
    const room = this.#room;
    const narrowest = isTask(this.lesson.attributes) ? NARROWEST_TASK : NARROWEST_PAGE;
    const width = { slide: SLIDE.width, phone: PHONE.width }[device] ?? Math.max(narrowest, room.width);
    const scale = Math.min(room.width / width, device === 'slide' ? room.height / SLIDE.height : 1) || 1;
    const height =
      device === 'slide' ? SLIDE.height : Math.min(room.height / scale, device === 'phone' ? PHONE.height : Infinity);
    return styleMap({ width: `${width}px`, '--height': `${height}px`, scale: String(scale) });
  }

  protected override render(): TemplateResult {
    const isSlide = this.lesson.attributes.layout === 'slide';
    const device = this.#isOnPhone ? 'phone' : isSlide ? 'slide' : 'page';
    return html`<section aria-labelledby="preview-heading">
      <div class="preview-bar">
        <h2 id="preview-heading">${t('previewHeading')}</h2>
        <div class="layouts" role="group" aria-label=${t('previewLayout')}>
          <button id="as-page" aria-pressed=${!isSlide} @click=${() => this.#setLayout(undefined)}>
            ${t('previewPage')}
          </button>
          <button id="as-slide" aria-pressed=${isSlide} @click=${() => this.#setLayout('slide')}>
            ${t('previewSlide')}
          </button>
        </div>
        <button id="on-phone" aria-pressed=${this.#isOnPhone} @click=${() => this.#showOnPhone(!this.#isOnPhone)}>
          ${t('previewPhone')}
        </button>
        <button id="restart" class="link" @click=${this.#restart}>${t('previewRestart')}</button>
      </div>
      <div class="room">
        <div class="screen" data-device=${device} lang=${this.lesson.lang} style=${this.#screenStyle(device)}>
          ${this.element}
        </div>
      </div>
      <p class="quiet" role="status">${t(isSlide ? 'previewSlideHint' : 'previewHint')}</p>
    </section>`;
  }
}

customElements.define('builder-preview', BuilderPreview);

declare global {
  interface HTMLElementTagNameMap {
    'builder-preview': BuilderPreview;
  }
}

export const previewStyles = css`
  builder-preview > section {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 0.6rem;
    height: 100%;
  }
  builder-preview > section > p {
    margin: 0;
    font-size: 0.85rem;
    text-align: center;
  }
  .preview-bar {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.3rem 0.6rem;
  }
  .preview-bar h2 {
    margin: 0 auto 0 0;
    font-size: 1.1rem;
  }
  .preview-bar button[aria-pressed] {
    padding-block: 0.3rem;
  }
  .preview-bar [aria-pressed='true'] {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--card);
  }
  @media (forced-colors: active) {
    .preview-bar [aria-pressed='true'] {
      text-decoration: underline;
    }
  }
  .preview-bar .layouts {
    display: flex;
  }
  #as-page {
    border-radius: 0.45rem 0 0 0.45rem;
  }
  #as-slide {
    border-left: 0;
    border-radius: 0 0.45rem 0.45rem 0;
  }
  builder-preview .room {
    position: relative;
  }
  builder-preview .screen {
    position: absolute;
    top: 0;
    left: 50%;
    max-height: var(--height);
    overflow: auto;
    border-radius: 0.7rem;
    background: var(--card);
    box-shadow: 0 2px 14px #0002;
    transform-origin: top;
    translate: -50%;
  }
  .screen:not([data-device='page']) {
    height: var(--height);
  }
  builder-preview .screen[data-device='slide'] {
    top: 50%;
    transform-origin: center;
    translate: -50% -50%;
  }
  .screen[data-device='slide'] maze-animator {
    height: 100%;
  }
  builder-preview .screen[data-device='phone'] {
    border: 7px solid #2a313d;
    border-radius: 1.6rem;
  }
  @media (width < 46rem) {
    builder-preview > section {
      grid-template-rows: auto minmax(0, 1fr);
      gap: 0.4rem;
    }
    builder-preview > section > p,
    .preview-bar h2 {
      position: absolute;
      width: 1px;
      height: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
    .preview-bar {
      justify-content: center;
      gap: 0.3rem;
      font-size: 0.8rem;
    }
    .preview-bar button[aria-pressed] {
      padding-inline: 0.5rem;
    }
  }
`;
