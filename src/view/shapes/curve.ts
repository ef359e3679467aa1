// Curves made of lines and arcs, and how to draw them on a canvas.
import type { Point } from '../geometry.js';
import { CanvasGraphics, type Graphics } from '../graphics.js';
import type { Color } from '../palette.js';

/** A point on a curve. If `turn` is set, the point is reached by an arc that bends clockwise by that many radians. */
export interface Bend extends Point {
  turn?: number;
}

/** Straight lines and arcs, from each point to the next. */
export type Curve = readonly Bend[];

/** `Math.hypot` is several times as slow, and this runs for every pixel. */
export const distance = (a: Point, b: Point): number => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);

export const bearing = (from: Point, to: Point): number => Math.atan2(to.y - from.y, to.x - from.x);

export const between = (a: Point, b: Point, share: number): Point => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});

/** The point to the right of a chord's middle, by a fraction of the chord's length. */
const offChord = (a: Point, b: Point, share: number): Point => ({
  x: (a.x + b.x) / 2 - (b.y - a.y) * share,
  y: (a.y + b.y) / 2 + (b.x - a.x) * share,
});

/** The centre of the circle that an arc is part of. */
export const pivotOf = (from: Point, to: Bend): Point => offChord(from, to, 0.5 / Math.tan(to.turn! / 2));

/** The middle of a curve that is a single line or arc. */
export const middleOf = ([from, to]: Curve): Point => offChord(from, to, -Math.tan((to.turn ?? 0) / 4) / 2);

/** The distance from a point to a curve that is a single line or arc. */
export function distanceTo({ 0: from, 1: to }: Curve, point: Point): number {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const along = ((point.x - from.x) * dx + (point.y - from.y) * dy) / (dx * dx + dy * dy);
  if (!(along > 0 && along < 1)) return distance(along > 0 ? to : from, point);
  const foot = between(from, to, along);
  if (!to.turn) return distance(foot, point);
  const pivot = pivotOf(from, to);
  // Beyond the pivot, the nearest part of the circle is no part of the arc.
  const isBeyond = Math.cos(bearing(pivot, point) - bearing(pivot, foot)) < 0;
  return Math.abs(distance(pivot, from) + (isBeyond ? 1 : -1) * distance(pivot, point));
}

export interface CurveGraphics extends Graphics {
  /** Strokes curves with round ends and joins. With no width it fills them, leaving no seam between two that touch. */
  curves(curves: readonly Curve[], width: number, color: Color): void;
}

export class CanvasCurveGraphics extends CanvasGraphics implements CurveGraphics {
  curves(curves: readonly Curve[], width: number, color: Color): void {
    const { context } = this;
    this.resetFill();
    context.fillStyle = context.strokeStyle = color;
    context.lineCap = context.lineJoin = 'round';
    context.lineWidth = width || 1;
    // Each curve gets its own path, because how a canvas smooths a curve depends on what else is in the path.
    for (const curve of curves) {
      context.beginPath();
      this.#addPath(curve);
      if (!width) context.fill();
      context.stroke();
    }
  }

  #addPath(curve: Curve): void {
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
