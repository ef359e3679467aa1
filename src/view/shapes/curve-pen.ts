import type { Color } from '../palette.js';
import { CanvasPen, type Pen } from '../pen.js';
import { bearing, type Curve, distance, pivotOf } from './curve.js';

export interface CurvePen extends Pen {
  /** Strokes curves with round ends and joins. With no width it fills them, leaving no seam between two that touch. */
  curves(curves: readonly Curve[], width: number, color: Color): void;
}

/** The time that a canvas takes for a path grows faster than the path. */
const CURVES_IN_A_PATH = 32;

export class CanvasCurvePen extends CanvasPen implements CurvePen {
  curves(curves: readonly Curve[], width: number, color: Color): void {
    const { context } = this;
    this.wipe();
    context.fillStyle = context.strokeStyle = color;
    context.lineCap = context.lineJoin = 'round';
    context.lineWidth = width || 1;
    for (let first = 0; first < curves.length; first += CURVES_IN_A_PATH) {
      context.beginPath();
      for (const curve of curves.slice(first, first + CURVES_IN_A_PATH)) this.#trace(curve);
      if (!width) context.fill();
      context.stroke();
    }
  }

  #trace(curve: Curve): void {
    const { context } = this;
    curve.forEach((to, index) => {
      if (index === 0) return context.moveTo(to.x, to.y);
      if (!to.turn) return context.lineTo(to.x, to.y);
      const pivot = pivotOf(curve[index - 1], to);
      const end = bearing(pivot, to);
      context.arc(pivot.x, pivot.y, distance(pivot, to), end - to.turn, end, to.turn < 0);
    });
  }
}
