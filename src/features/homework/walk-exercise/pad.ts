// A button for each key that steers in this maze. They stay where they are while the walker's cell changes its sides.
import { html, nothing } from 'lit';
import type { BlindWalk } from '../../../judge/homework/walk.js';
import type { Direction } from '../../../core/maze/maze.js';
import { isReplay } from '../attempt.js';
import { sideOfKey } from '../../../element/controllers/direction-keys.js';
import { sideName } from '../../../element/text/words.js';
import type { View } from '../../../element/view.js';
import { steer } from './progress.js';

const AREAS = {
  Home: 'north-west',
  ArrowUp: 'north',
  PageUp: 'north-east',
  ArrowLeft: 'west',
  End: 'south-west',
  ArrowDown: 'south',
  PageDown: 'south-east',
  ArrowRight: 'east',
};

/** In and out point every way on the screen, so they are written as words. */
const GLYPHS: Partial<Record<Direction, string>> = {
  ...{ N: '↑', W: '←', S: '↓', E: '→', U: '⇞', D: '⇟' },
  // The selector keeps a phone from drawing these as emoji.
  ...{ NW: '↖\ufe0e', NE: '↗\ufe0e', SW: '↙\ufe0e', SE: '↘\ufe0e' },
  ...{ CW: '↻', CCW: '↺', 'OUT-CW': '↱', 'OUT-CCW': '↰' },
};

const STAIRS: Partial<Record<Direction, string>> = { U: 'up', D: 'down' };

export function walkPad({ state, t, dispatch }: View, { maze, here }: BlindWalk) {
  const buttons = Object.entries(AREAS).map(([key, area]) => {
    const own = sideOfKey(maze, maze.sidesAt(here), key);
    const side = own ?? sideOfKey(maze, maze.sides, key);
    if (side === undefined) return nothing;
    const direction = maze.directionOf(side);
    const name = STAIRS[direction] ?? area;
    const label = t('walkGo', { direction: sideName(t, side) });
    return html`<button
      type="button"
      class=${GLYPHS[direction] ? 'square' : nothing}
      part="button walk-${name}-button"
      style="grid-area: ${name}"
      title=${label}
      aria-label=${label}
      aria-disabled=${isReplay(state) || own === undefined || !maze.isOpen(here, own) ? 'true' : nothing}
      @click=${() => dispatch(steer(key, false))}
    >
      ${GLYPHS[direction] ?? sideName(t, side)}
    </button>`;
  });
  const has = (key: string) => sideOfKey(maze, maze.sides, key) !== undefined;
  return html`<div class="walk-pad" data-ways=${!has('Home') ? 4 : has('ArrowUp') ? 8 : 6}>${buttons}</div>`;
}
