import { html } from 'lit';

/** SVG paths on a 24 × 24 grid. The first is stroked. The second, if any, is stroked and filled. */
export type IconPaths = readonly [stroked: string, filled?: string];

const ICONS = {
  build: ['M4 9V4h16v11M20 20H4v-7M9 4v11h6M14 9h6'],
  solve: ['M5 19h8a3.5 3.5 0 0 0 0-7h-2a3.5 3.5 0 0 1 0-7h8M16 2l3 3-3 3'],
  solution: ['M2 12c5-9 15-9 20 0-5 9-15 9-20 0z', 'M12 10a2 2 0 1 0 0 4 2 2 0 0 0 0-4z'],
  reset: ['M5 9a7.5 7.5 0 1 1-.3 5M4 4v5h5'],
  play: ['', 'M8 5.5v13l10-6.5z'],
  pause: ['', 'M7 6h2v12H7zM15 6h2v12h-2z'],
  stop: ['', 'M7 7h10v10H7z'],
  check: ['M5 13l4.5 4.5L19 7'],
  start: ['M6 6v12', 'M18 6.5v11L10 12z'],
  back: ['M14.5 6l-6 6 6 6'],
  forward: ['M9.5 6l6 6-6 6'],
  end: ['M18 6v12', 'M6 6.5v11l8-5.5z'],
  down: ['M12 5v14M6 13l6 6 6-6'],
  fit: ['M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5'],
  warning: ['M12 3 2 20h20zM12 10v4M12 17v.1'],
  into: ['M12 4v10M7.5 10 12 14.5 16.5 10', 'M12 18a1 1 0 1 0 0 2 1 1 0 0 0 0-2z'],
  over: ['M4 13c2-8 13-8 15 0M20 7v6h-6', 'M12 17a1 1 0 1 0 0 2 1 1 0 0 0 0-2z'],
  out: ['M12 14V4M7.5 8 12 3.5 16.5 8', 'M12 18a1 1 0 1 0 0 2 1 1 0 0 0 0-2z'],
  backtrack: ['M9 5 4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3'],
  redo: ['M15 5l5 5-5 5M20 10H9a4.5 4.5 0 0 0 0 9h3'],
  up: ['M12 19V5M6 11l6-6 6 6'],
  floors: ['M3 9l9-5 9 5-9 5zM3 15l9 5 9-5'],
  lines: ['M4 6h10M8 12h12M8 18h8'],
  tree: ['M12 5l-6 14M12 5l6 14M9 12l3 7', 'M12 3a2 2 0 1 0 0 4 2 2 0 0 0 0-4z'],
  plus: ['M5 12h14M12 5v14'],
  minus: ['M5 12h14'],
  target: ['M12 2v4M12 18v4M2 12h4M18 12h4', 'M12 10a2 2 0 1 0 0 4 2 2 0 0 0 0-4z'],
} satisfies Record<string, IconPaths>;

export type IconName = keyof typeof ICONS;

export function icon(which: IconName | IconPaths) {
  const [stroked, filled = ''] = typeof which === 'string' ? ICONS[which] : which;
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d=${stroked} />
    <path class="filled" d=${filled} />
  </svg>`;
}
