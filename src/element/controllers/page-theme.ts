export const systemDarkness = () => matchMedia('(prefers-color-scheme: dark)');

/** The ancestors of a node, from the root inwards and through shadow roots. */
export function ancestorsOf(node: Element): Element[] {
  const parent = node.parentElement ?? (node.parentNode as ShadowRoot | null)?.host;
  return parent ? [...ancestorsOf(parent), parent] : [];
}

let pixel: OffscreenCanvasRenderingContext2D | undefined;

/**
 * The red, green and blue of CSS colours painted one over another. A canvas is used because it parses every colour
 * syntax.
 */
export function blended(layers: string[]): number[] {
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
export function pageThemeOf(host: Element): 'light' | 'dark' {
  const scheme = getComputedStyle(host).colorScheme;
  const [isLight, isDark] = [scheme.includes('light'), scheme.includes('dark')];
  const canvas = (isLight === isDark ? systemDarkness().matches : isDark) ? '#000' : '#fff';
  const [red, green, blue] = blended([
    canvas,
    ...ancestorsOf(host).map((node) => getComputedStyle(node).backgroundColor),
  ]);
  return 3 * red + 6 * green + blue < 1200 ? 'dark' : 'light';
}
