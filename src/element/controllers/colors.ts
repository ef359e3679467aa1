import { html, type ReactiveController, type ReactiveElement } from 'lit';
import { COLOR_NAMES, type Palette, toColor } from '../../view/palette.js';

const PRINT_EVENTS = ['beforeprint', 'afterprint'];

/**
 * Carries the `--maze-*` properties over to the canvas. Each is given to a hidden probe, whose
 * transition ends whenever it changes, whether by theme, by forced colours or by the page's own CSS.
 */
export class Colors implements ReactiveController {
  /** Printing always uses the light theme. */
  isPrinting = false;
  #palette: Palette | undefined;
  #key = '';
  #isStale = true;
  /** The theme in effect, which is never `auto`. */
  theme = '';
  #system: MediaQueryList | undefined;
  /** The page's theme. Undefined unless the `theme` setting is `auto`. */
  #pageTheme: string | undefined;
  readonly #pageChanges = new MutationObserver(() => this.#recheck());

  constructor(
    private readonly host: ReactiveElement,
    private readonly themeOf: () => string,
  ) {
    host.addController(this);
  }

  hostUpdate(): void {
    const asked = this.isPrinting ? 'light' : this.themeOf();
    this.#pageTheme = asked === 'auto' ? (this.#pageTheme ?? pageThemeOf(this.host)) : undefined;
    const theme = this.#pageTheme ?? asked;
    this.#isStale ||= this.theme !== theme;
    this.theme = theme;
  }

  hostConnected(): void {
    this.#pageTheme = undefined;
    this.refresh();
    this.#listen('addEventListener');
    for (const node of ancestorsOf(this.host)) this.#pageChanges.observe(node, { attributes: true });
  }

  hostDisconnected(): void {
    this.#listen('removeEventListener');
    this.#pageChanges.disconnect();
  }

  #listen(how: 'addEventListener' | 'removeEventListener'): void {
    for (const type of PRINT_EVENTS) window[how](type, this.#onPrint);
    // A page may change its colours by a transition, or by another style sheet.
    document[how]('transitionend', this.#onTransition, true);
    document[how]('load', this.#recheck, true);
    (this.#system ??= systemDarkness())[how]('change', this.#recheck);
  }

  readonly #recheck = (): void => {
    this.#pageTheme &&= pageThemeOf(this.host);
    if (this.#pageTheme && this.#pageTheme !== this.theme) this.refresh();
  };

  readonly #onTransition = ({ target }: Event): void => {
    if (ancestorsOf(this.host).includes(target as Element)) this.#recheck();
  };

  readonly #onPrint = ({ type }: Event): void => {
    this.isPrinting = type === 'beforeprint';
    this.refresh();
    // When a page calls print(), Lit's asynchronous update would come too late.
    (this.host as unknown as { performUpdate(): void }).performUpdate();
  };

  readonly refresh = (): void => {
    this.#isStale = true;
    this.host.requestUpdate();
  };

  /** The same object for as long as the colours are the same. Undefined while there are no styles to read. */
  get palette(): Palette | undefined {
    if (!this.#isStale) return this.#palette;
    const colors = [...this.host.renderRoot.querySelectorAll('.probe')].map((probe) => getComputedStyle(probe).color);
    if (!colors[0]) return this.#palette;
    this.#isStale = false;
    if (colors.join() !== this.#key) this.#palette = paletteOf(colors);
    this.#key = colors.join();
    return this.#palette;
  }

  render() {
    const probe = (name: string) => html`<i class="probe" .style=${`--probe: var(--_${name})`}></i>`;
    return html`<div class="probes" aria-hidden="true" @transitionend=${this.refresh}>${COLOR_NAMES.map(probe)}</div>`;
  }
}

function paletteOf(colors: string[]): Palette {
  const resolve = (color: string) => toColor(blended(['#fff', colors[0], color]));
  return Object.fromEntries(COLOR_NAMES.map((name, index) => [name, resolve(colors[index])])) as Palette;
}

const systemDarkness = () => matchMedia('(prefers-color-scheme: dark)');

/** The ancestors of a node, from the root inwards and through shadow roots. */
function ancestorsOf(node: Element): Element[] {
  const parent = node.parentElement ?? (node.parentNode as ShadowRoot | null)?.host;
  return parent ? [...ancestorsOf(parent), parent] : [];
}

let pixel: OffscreenCanvasRenderingContext2D | undefined;

/**
 * The red, green and blue of CSS colours painted one over another. A canvas is used because it parses every colour
 * syntax.
 */
function blended(layers: string[]): number[] {
  pixel ??= new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true })!;
  for (const layer of layers) {
    pixel.fillStyle = layer;
    pixel.fillRect(0, 0, 1, 1);
  }
  return [...pixel.getImageData(0, 0, 1, 1).data.subarray(0, 3)];
}

/**
 * Whether the page is light or dark, judged by the backgrounds behind the element, else by `color-scheme`, else by the
 * system.
 */
function pageThemeOf(host: Element): 'light' | 'dark' {
  const scheme = getComputedStyle(host).colorScheme;
  const [isLight, isDark] = [scheme.includes('light'), scheme.includes('dark')];
  const canvas = (isLight === isDark ? systemDarkness().matches : isDark) ? '#000' : '#fff';
  const [red, green, blue] = blended([
    canvas,
    ...ancestorsOf(host).map((node) => getComputedStyle(node).backgroundColor),
  ]);
  return 3 * red + 6 * green + blue < 1200 ? 'dark' : 'light';
}
