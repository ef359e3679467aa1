import type { Side } from '../../core/maze/sides.js';
import { cellsInRing, circle as shape } from '../../core/shapes/circle.js';
import type { Bend } from './curve.js';
import type { Signpost, Tiling } from './tiling.js';

/** Of a ring. The narrowest cells are three quarters as wide as they are deep, and a mark must fit in them too. */
const DEPTH = 1.25;
const TURN = 2 * Math.PI;

/** `radius` is in rings, and `angle` and `swept` are in turns clockwise from the top. */
const polar = (radius: number, angle: number, swept = 0): Bend => ({
  x: DEPTH * radius * Math.sin(TURN * angle),
  y: -DEPTH * radius * Math.cos(TURN * angle),
  turn: TURN * swept,
});

const middleRadius = (ring: number) => ring && ring + 0.5;
const angleOf = (ring: number, col: number) => (col + 0.5) / cellsInRing(ring);

/** Where a side begins and ends, each as a radius and an angle. */
function endsOf(ring: number, col: number, side: Side): number[] {
  const next = shape.beyond(ring, col, side);
  // Between two rings, a side is as long as the outer cell is wide.
  const outer = next.row > ring ? next : { row: ring, col };
  const [from, to] = [outer.col, outer.col + 1].map((edge) => edge / cellsInRing(outer.row));
  if (next.row > ring) return [next.row, from, next.row, to];
  if (next.row < ring) return [ring, to, ring, from];
  return next.col === (col + 1) % cellsInRing(ring) ? [ring + 1, to, ring, to] : [ring, from, ring + 1, from];
}

export const circle: Tiling = {
  reach: 1.3 * DEPTH,
  weight: 1.3,
  boxOf: (rings) => ({ x: -rings * DEPTH, y: -rings * DEPTH, width: 2 * rings * DEPTH, height: 2 * rings * DEPTH }),
  centerOf: (ring, col) => polar(middleRadius(ring), angleOf(ring, col)),
  edgeOf(ring, col, side) {
    const [fromRadius, from, toRadius, to] = endsOf(ring, col, side);
    return [polar(fromRadius, from), polar(toRadius, to, to - from)];
  },
  placeAt(x, y) {
    const row = Math.floor(Math.sqrt(x * x + y * y) / DEPTH);
    return { row, col: Math.floor(((Math.atan2(x, -y) / TURN + 1) % 1) * cellsInRing(row)) };
  },
  /** Along the ring, and then straight in or out. */
  armOf(ring, col, side) {
    const [fromRadius, from, toRadius, to] = endsOf(ring, col, side);
    const angle = (from + to) / 2;
    return [
      circle.centerOf(ring, col),
      polar(middleRadius(ring), angle, ring && angle - angleOf(ring, col)),
      polar((fromRadius + toRadius) / 2, angle),
    ];
  },
  /**
   * Rings are numbered up the top spoke. Those with equally many cells share one scale, on the outermost of them.
   * Its numbers stand in an inner corner, which no ribbon reaches.
   */
  signpostsOf(rings) {
    const signposts: Signpost[] = [];
    for (let row = 1; row < rings; row++) {
      signposts.push({ ...polar(row + 0.5, 0), place: { row } });
      const [count, isOutside] = [cellsInRing(row), row === rings - 1];
      for (let col = 0; col < count && (isOutside || cellsInRing(row + 1) > count); col++) {
        const point = isOutside
          ? polar(rings, angleOf(row, col))
          : polar(row + 0.17, (col + 1) / count - (col < 10 ? 0.17 : 0.22) / (TURN * row));
        signposts.push({ ...point, place: { col }, isOutside });
      }
    }
    return signposts;
  },
};
