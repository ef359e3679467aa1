// The cells that the last few steps highlight. A highlight fades with its age in steps, not with time, so it also works
// when the run is played backwards.
import type { Cell } from '../core/maze/maze.js';
import { NO_SIDE, type Side } from '../core/maze/sides.js';
import { PASSES_BY } from '../core/trace/effects.js';
import { baseCaseOf } from '../core/trace/frames.js';
import type { Playhead } from '../core/trace/playhead.js';

export interface Highlight {
  /**
   * The kinds are: `snake`, the newest cells of a generator's path; `flash`, a backtrack; `glow`, a cell that was
   * examined or changed; `bump`, a move that was refused; `pass`, a move that was skipped; `wall`, a new wall.
   */
  kind: 'snake' | 'flash' | 'glow' | 'bump' | 'pass' | 'wall';
  /** The strength is 1 for the newest step, and falls towards 0. */
  strength: number;
  side?: Side;
}

const SNAKE = [1, 0.9, 0.75, 0.55, 0.35, 0.18];
const FADE = [1, 0.5, 0.28, 0.12];

export function highlightsAt(playhead: Playhead, isCalm = false, isResumed = false): Map<Cell, Highlight> {
  const { trace } = playhead;
  const isBuild = trace.run.kind === 'build';
  const highlights = new Map<Cell, Highlight>();
  if (playhead.isFinished && !trace.error && !trace.result.overflow) return highlights;

  for (let age = Math.min(FADE.length, playhead.cursor) - 1; age >= 0; age--) {
    const index = playhead.index - age;
    const cell = trace.cell(index);
    const side = trace.side(index);
    const strength = FADE[age];
    // A fading highlight must not hide the state that a later step has given to the cell.
    if (trace.isLocal(index) && playhead.latest[cell] > index) continue;
    if (age === 0 && trace.effect(index) & PASSES_BY)
      highlights.set(trace.from(index) ?? cell, { kind: 'pass', strength, side });
    switch (trace.type(index)) {
      case 'BACKTRACK':
        if (!isBuild && !isCalm) highlights.set(cell, { kind: 'flash', strength });
        break;
      case 'SOLVE_REFUSE':
        if (age === 0)
          highlights.set(cell, { kind: 'bump', strength: baseCaseOf(trace, index) === 'visited' ? 0.5 : 1, side });
        break;
      case 'STACK_OVERFLOW':
        highlights.set(cell, { kind: 'bump', strength, side });
        break;
      case 'BUILD_WALL':
      case 'WALL_APPEAR':
        highlights.set(trace.from(index) ?? cell, { kind: side === NO_SIDE ? 'glow' : 'wall', strength, side });
        break;
      case 'BUILD_LOOP':
      case 'WALL_VANISH':
        for (const end of [cell, trace.from(index) ?? cell]) highlights.set(end, { kind: 'glow', strength });
        break;
      case 'BUILD_START':
      case 'BUILD_CARVE':
        if (!trace.hasCalls) highlights.set(cell, { kind: 'snake', strength });
        break;
      case 'BUILD_MOVE':
      case 'BUILD_SCAN':
      case 'BUILD_ERASE':
      case 'BUILD_TRAP':
      case 'TRAP_APPEAR':
      case 'TRAP_VANISH':
        highlights.set(cell, { kind: 'glow', strength });
    }
  }
  if (isBuild && trace.hasCalls) {
    const depth = playhead.size - Number(isResumed);
    SNAKE.slice(0, depth).forEach((strength, below) => {
      highlights.set(trace.cell(playhead.calls[depth - 1 - below]), { kind: 'snake', strength });
    });
  }
  return highlights;
}
