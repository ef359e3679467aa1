/**
 * @cssproperty --maze-font-size - The size that scales everything. The default is 15px.
 * @cssproperty --maze-height - The picture's greatest height, if the element has none. The default is 30em, or more on a large screen.
 * @cssproperty --maze-background - Behind everything.
 * @cssproperty --maze-panel - Behind the side panels.
 * @cssproperty --maze-border - Outlines.
 * @cssproperty --maze-text - Text.
 * @cssproperty --maze-muted - Quiet text, and row and column numbers.
 * @cssproperty --maze-accent - The main buttons, sliders and focus rings.
 * @cssproperty --maze-floor - Open cells.
 * @cssproperty --maze-wall - Walls.
 * @cssproperty --maze-uncarved - Cells not yet carved.
 * @cssproperty --maze-frontier - The carver's head, and cells in a queue.
 * @cssproperty --maze-carved - Cells on the carver's stack.
 * @cssproperty --maze-trying - Cells on the solver's stack.
 * @cssproperty --maze-backtrack - The flash of a backtrack.
 * @cssproperty --maze-dead-end - The mark that a backtrack leaves.
 * @cssproperty --maze-path - The path.
 * @cssproperty --maze-path-edge - The path's outline.
 * @cssproperty --maze-start - The start.
 * @cssproperty --maze-goal - The goal.
 * @cssproperty --maze-trap - Costly cells.
 */
import { css, unsafeCSS } from 'lit';

/** Each colour in the light theme, in the dark one, and under forced colours. */
export const COLORS = {
  background: ['#ffffff', '#151a22', 'Canvas'],
  panel: ['#f6f7f9', '#1c222c', 'Canvas'],
  border: ['#d9dee6', '#323b49', 'CanvasText'],
  text: ['#1b2430', '#e6eaf0', 'CanvasText'],
  muted: ['#566173', '#a3adbd', 'CanvasText'],
  accent: ['#2754c5', '#8fb2ff', 'Highlight'],
  floor: ['#faf8f3', '#1e2530', 'Canvas'],
  wall: ['#222c3a', '#ccd5e3', 'CanvasText'],
  uncarved: ['#dedcd8', '#3a4453', 'color-mix(in srgb, CanvasText 25%, Canvas)'],
  frontier: ['#0597b8', '#2fd5f2', 'Highlight'],
  carved: ['#7c8696', '#788395', 'GrayText'],
  trying: ['#238352', '#4cb782', 'LinkText'],
  backtrack: ['#d42323', '#ff6b66', 'CanvasText'],
  'dead-end': ['#a3554f', '#cf8d88', 'CanvasText'],
  path: ['#fcca3d', '#ffd75e', 'Highlight'],
  'path-edge': ['#8a6200', '#9c7410', 'CanvasText'],
  start: ['#0f6b32', '#5ad68c', 'LinkText'],
  goal: ['#f79f1a', '#ffab2e', 'Highlight'],
  trap: ['#c81e3a', '#ff7a8c', 'CanvasText'],
};

const rule = (selector: string, value: (name: string, colors: string[]) => string) =>
  `${selector}{${Object.entries(COLORS)
    .map(([name, colors]) => `--_${name}:${value(name, colors)};`)
    .join('')}}`;

// Safari has light-dark() only from 17.5.
export const colorStyles = unsafeCSS(
  rule('.frame', (name, [light]) => `var(--maze-${name},${light})`) +
    rule('.frame:where([data-theme=dark])', (name, [, dark]) => `var(--maze-${name},${dark})`) +
    `@media (forced-colors:active){${rule('.frame', (_, [, , forced]) => forced)}}`,
);

export const themeStyles = css`
  .frame {
    --mono: ui-monospace, 'SF Mono', Menlo, Consolas, 'DejaVu Sans Mono', monospace;
    --radius: 0.55em;
    --shade: color-mix(in srgb, var(--_text) 6%, transparent);
    --tint: color-mix(in srgb, var(--_accent) 12%, transparent);
    color-scheme: light;
  }
  .frame:where([data-theme='dark']) {
    color-scheme: dark;
  }
  .probes,
  .visually-hidden {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
  .probe {
    color: var(--probe);
    outline-color: var(--probe);
    transition: outline-color 1ms;
    forced-color-adjust: none;
  }
`;
