import type { Point } from '../../view/geometry.js';
import { type Angle, FIRST_ANGLE } from '../../view/projection.js';
import type { Context } from '../context.js';

/** In CSS pixels: the drag that one press of a key or a button stands for. */
export const NUDGE = 30;

/** Where the reader looks at the maze from. */
export class Viewpoint {
  #angle = FIRST_ANGLE;

  constructor(private readonly context: Context) {}

  /** Undefined unless floors are stacked. */
  get angle(): Angle | undefined {
    const { values, shown } = this.context.session;
    return values.view === 'stacked' && shown && shown.maze.levels > 1 ? this.#angle : undefined;
  }

  get isMovable(): boolean {
    return this.angle !== undefined;
  }

  drag({ x, y }: Point): void {
    const { turn, tilt } = this.#angle;
    this.#angle = { turn: turn - x / 115, tilt: Math.max(0.25, Math.min(0.9, tilt + y / 400)) };
    this.context.host.requestUpdate();
  }
}
