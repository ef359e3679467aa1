// Which walls a stroke means, where they need not lie on the lines of a square grid.
import type { Grid } from '../../core/maze/grid.js';
import type { CellPoint } from '../../view/geometry.js';
import { isInMiddle, type Touched } from './pen.js';

/** In pitches: how far beside a wall a stroke may run, and how near to a corner it is unclear what it crosses. */
const BESIDE = 0.36;
const CORNER = 0.25;
/** The two ends of a wall are about equally far. */
const HALFWAY = 0.1;

/** A stroke means a wall once it passes that wall's middle. So it spares those that only meet it at a corner. */
export class ShapedPen {
  #last: CellPoint | undefined;

  /** With `mayCarve`, a stroke down the middle of the cells takes all that it crosses. */
  constructor(
    private readonly grid: Grid,
    private readonly mayCarve: boolean,
  ) {}

  moveTo(spot: CellPoint): Touched[] {
    const { cell } = spot;
    const [wall, nearEnd, farEnd] = spot.edges!;
    const last = this.#last ?? spot;
    const [lastWall, lastEnd] = last.edges!;
    this.#last = spot;
    const isSameWall = last.cell === cell && lastWall.side === wall.side;
    const isHalfway = farEnd.gap - nearEnd.gap < HALFWAY || (isSameWall && lastEnd.side !== nearEnd.side);
    const isCrossed = this.mayCarve && this.grid.beside(cell, wall.side) === last.cell && nearEnd.gap > CORNER;
    if (isCrossed || (isHalfway && wall.gap < BESIDE && nearEnd.gap - wall.gap > HALFWAY / 2))
      return [{ cell, side: wall.side }];
    return this.mayCarve && isInMiddle(spot) ? [{ cell }] : [];
  }
}
