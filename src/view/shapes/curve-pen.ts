import type { Color } from '../palette.js';
import { CanvasPen, type Pen } from '../pen.js';
import { bearing, type Curve, distance, pivotOf } from './curve.js';

export interface CurvePen extends Pen {
  /** Strokes curves with round ends and joins. With no width it fills them, leaving no seam between two that touch. */
  curves(curves: readonly Curve[], width: number, color: Color): void;
}

export class CanvasCurvePen extends CanvasPen implements CurvePen {
  curves(curves: readonly Curve[], width: number, color: Color): void {
    const { context } = this;
    this.wipe();
    context.fillStyle = context.strokeStyle = color;
    context.lineCap = context.lineJoin = 'round';
    context.lineWidth = width || 1;
    // One at a time: how a canvas smooths a curve depends on what else is in its path.
    for (const curve of curves) {
      context.beginPath();
      this.#trace(curve);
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
