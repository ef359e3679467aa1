/** Each colour is set by the CSS custom property `--maze-<name>`. */
export const COLOR_NAMES = [
  'background',
  'muted',
  'floor',
  'wall',
  'uncarved',
  'frontier',
  'carved',
  'trying',
  'backtrack',
  'dead-end',
  'path',
  'path-edge',
  'start',
  'goal',
  'trap',
] as const;

export type ColorName = (typeof COLOR_NAMES)[number];
/** A colour is always written `#rrggbb`, so that colours can be mixed. */
export type Color = string;
export type Palette = Record<ColorName, Color>;

export const channels = (color: Color): number[] => [1, 3, 5].map((at) => parseInt(color.slice(at, at + 2), 16));

export const toColor = (rgb: readonly number[]): Color =>
  `#${rgb.map((channel) => Math.round(channel).toString(16).padStart(2, '0')).join('')}`;

/** Returns `from` when `amount` is 0, and `to` when it is 1. */
export function mix(from: Color, to: Color, amount: number): Color {
  const end = channels(to);
  return toColor(channels(from).map((start, index) => start + (end[index] - start) * amount));
}

/** Black or white, whichever reads better on the colour. */
export function textColorOn(color: Color): Color {
  const [red, green, blue] = channels(color).map((channel) => (channel / 255) ** 2.2);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.19 ? '#000000' : '#ffffff';
}
