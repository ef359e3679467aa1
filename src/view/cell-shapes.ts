import type { Cell } from '../core/maze/maze.js';
import { bit, FLAT_SIDES, SHIFTS, type Side } from '../core/maze/sides.js';
import type { Graphics } from './graphics.js';
import type { Color } from './palette.js';

/** Draws the shapes that fit in a cell. A size called `share` is a fraction of the cell's width. */
export class CellShapes {
  cell: Cell = 0;
  /** `x` and `y` are the centre of the cell. */
  x = 0;
  y = 0;

  /** `size` is the width of a cell, without its walls. */
  constructor(
    private readonly graphics: Graphics,
    protected readonly size: number,
    protected readonly wall: number,
  ) {}

  background(color: Color): void {
    const { x, y, size, wall } = this;
    this.graphics.rect(x - size / 2 - wall, y - size / 2 - wall, size + wall, size + wall, color);
  }

  hatch(width: number, color: Color): void {
    const reach = this.size / 2 - width / 2 - 1;
    for (const shift of [-1.5, -0.75, 0, 0.75, 1.5]) {
      const [near, far] = shift < 0 ? [-reach, reach + shift * reach] : [shift * reach - reach, reach];
      this.graphics.line(this.x + near, this.y + far, this.x + far, this.y + near, width, color);
    }
  }

  /** An arrow in a disc: up in the top right corner, down in the bottom left. */
  stair(isUp: boolean, color: Color, ink: Color): void {
    const sign = isUp ? -1 : 1;
    const radius = this.size * 0.19;
    const away = this.size / 2 - radius - 1;
    const [x, y, reach] = [this.x - sign * away, this.y + sign * away, radius * 0.5];
    this.graphics.disc(x, y, radius, color);
    for (const wing of [-reach, reach])
      this.graphics.line(x + wing, y - (sign * reach) / 2, x, y + sign * reach * 0.6, Math.max(1, radius / 3), ink);
  }

  /** `drop` moves the text down from the centre, by a fraction of the cell's width. */
  text(text: string, size: number, color: Color, drop = 0, isBold = false): void {
    this.graphics.text(text, this.x, this.y + this.size * drop, size, color, isBold);
  }

  /** The nearest width that leaves whole pixels on both sides. */
  protected thicknessOf(width: number): number {
    return this.size - 2 * Math.round((this.size - Math.max(1, width)) / 2);
  }

  /**
   * Draws bands from the centre to the given sides, with a round joint. Only subclasses use the last two parameters:
   * where cells overlap, a higher layer is on top, and a band that narrows leaves a rim of the band beneath it.
   */
  arms(sides: number, width: number, color: Color, _layer?: number, _rim?: number): void {
    const thickness = this.thicknessOf(width);
    const half = thickness / 2;
    for (const side of FLAT_SIDES) {
      if (!(sides & bit(side))) continue;
      const [down, across] = SHIFTS[side];
      const length = this.size / 2 + (down + across < 0 ? this.wall : 0);
      if (down) this.graphics.rect(this.x - half, this.y - (down < 0 ? length : 0), thickness, length, color);
      else this.graphics.rect(this.x - (across < 0 ? length : 0), this.y - half, length, thickness, color);
    }
    if (thickness > 3) this.graphics.disc(this.x, this.y, half, color);
    else this.graphics.rect(this.x - half, this.y - half, thickness, thickness, color);
  }

  dots(sides: number, color: Color): void {
    const radius = this.size * 0.09;
    this.graphics.disc(this.x, this.y, radius, color);
    for (const side of FLAT_SIDES) {
      const [down, across] = SHIFTS[side].map((shift) => (shift * this.size) / 3);
      if (sides & bit(side)) this.graphics.disc(this.x + across, this.y + down, radius, color);
    }
  }

  disc(share: number, color: Color): void {
    this.graphics.disc(this.x, this.y, Math.min(this.size * share, this.size / 2 - 1), color);
  }

  cross(share: number, color: Color): void {
    const reach = Math.max(1.5, this.size * share);
    const width = Math.max(1, reach / 2);
    this.graphics.line(this.x - reach, this.y - reach, this.x + reach, this.y + reach, width, color);
    this.graphics.line(this.x - reach, this.y + reach, this.x + reach, this.y - reach, width, color);
  }

  /** Draws a band along the inside of one side. */
  bar(side: Side, color: Color, share: number): void {
    const [down, across, up] = SHIFTS[side];
    const thickness = Math.max(2, Math.round(this.size * share));
    const [width, height] = up
      ? [thickness * 2, thickness * 2]
      : down
        ? [this.size, thickness]
        : [thickness, this.size];
    const x = this.x + ((across + up) * (this.size - width)) / 2;
    const y = this.y + ((down - up) * (this.size - height)) / 2;
    this.graphics.rect(x - width / 2, y - height / 2, width, height, color);
  }
}
