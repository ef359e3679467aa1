import type { MazeErrorCode } from '../core/errors.js';
import type { Maze } from '../core/maze/maze.js';
import type { Phase } from '../core/trace/run.js';
import type { SolveResult } from '../core/trace/tally.js';

export interface MazeEventMap {
  'maze-step': CustomEvent<{ phase: Phase; step: number; stepCount: number }>;
  'maze-built': CustomEvent<{ maze: Maze; seed: string }>;
  'maze-solved': CustomEvent<SolveResult>;
  'maze-change': CustomEvent<{ properties: string[] }>;
  'maze-error': CustomEvent<{ code: MazeErrorCode; message: string }>;
}

export type Emit = <Type extends keyof MazeEventMap>(type: Type, detail: MazeEventMap[Type]['detail']) => void;

export const emitterFor =
  (target: EventTarget): Emit =>
  (type, detail) =>
    target.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));

declare global {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- merges into the DOM's own map
  interface GlobalEventHandlersEventMap extends MazeEventMap {}
}
