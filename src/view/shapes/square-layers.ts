import type { Picture } from '../cell-painter.js';
import { CellShapes } from '../cell-shapes.js';
import type { Color } from '../palette.js';
import type { Pen } from '../pen.js';
import type { Chart } from './chart.js';
import { LayeredShapes } from './layered-shapes.js';

/** For a rectangle of squares with diagonal moves. Its ribbons cross corners, but its ground is as sharp as ever. */
export class SquareLayers extends LayeredShapes {
  readonly #atOnce: CellShapes;

  constructor(pen: Pen, chart: Chart, { layout }: Picture) {
    super(chart, layout);
    this.#atOnce = new CellShapes(pen, this.size, this.wall);
  }

  override ground(color: Color): void {
    Object.assign(this.#atOnce, { x: this.x, y: this.y }).ground(color);
  }

  override hatch(width: number, color: Color): void {
    this.#atOnce.hatch(width, color);
  }
}
