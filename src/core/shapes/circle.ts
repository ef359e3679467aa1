// In a circular maze, rows are rings, from the centre, which is one cell, to the rim. Columns count clockwise from the
// top.
import type { Place } from '../maze/maze.js';
import { opposite, type Side } from '../maze/sides.js';
import { ANTICLOCKWISE, CLOCKWISE, OUT_ANTICLOCKWISE, OUT_CLOCKWISE, OUTWARD, SPOKES } from './compass.js';
import type { Shape } from './shape.js';

/** A ring doubles its cells when they would be half as wide again as they are deep. */
export const cellsInRing = (ring: number): number => (ring === 0 ? 1 : 6 << (31 - Math.clz32((ring * 1.4) | 0)));

const isSplit = (ring: number) => cellsInRing(ring) > cellsInRing(ring - 1);

const HALVES = [OUT_ANTICLOCKWISE, OUT_CLOCKWISE];
const WAYS_OUT = [OUTWARD, ...HALVES, ...SPOKES];
const AROUND = [CLOCKWISE, ANTICLOCKWISE];

/** A cell's sides, by the side that leads out to it, and then by whether the next ring splits. */
const SIDES = new Map(
  WAYS_OUT.map((out) => [out, [[OUTWARD], HALVES].map((onward) => [opposite(out), ...AROUND, ...onward])]),
);

/** The side by which the ring inside leads to a cell. */
const wayOutTo = (ring: number, col: number): Side =>
  ring === 1 ? SPOKES[col] : isSplit(ring) ? HALVES[col & 1] : OUTWARD;

/** The cell of an inner ring that lies on the way to the centre. */
const colWithin = (inner: number, ring: number, col: number) =>
  Math.floor((col * cellsInRing(inner)) / cellsInRing(ring));

/** How far round a cell's centre lies, as a share of its ring. */
const turnOf = ({ row, col }: Place) => (col + 0.5) / cellsInRing(row);

/** The longest move, measured in the depth of a ring. It goes along a ring that is about to split. */
const LONGEST_MOVE = 1.5;

export const circle: Shape = {
  name: 'circle',
  sides: [...WAYS_OUT.map(opposite), ...AROUND, ...WAYS_OUT],
  forwardSides: [CLOCKWISE, ...WAYS_OUT],
  widthOf: cellsInRing,
  endsOf: (rings) => [
    { row: rings - 1, col: 0 },
    { row: 0, col: 0 },
  ],
  sidesAt: (ring, col) => (ring === 0 ? SPOKES : SIDES.get(wayOutTo(ring, col))![Number(isSplit(ring + 1))]),
  beyond(ring, col, side) {
    const width = cellsInRing(ring);
    if (AROUND.includes(side)) return { row: ring, col: (col + (side === CLOCKWISE ? 1 : width - 1)) % width };
    if (!WAYS_OUT.includes(side)) return { row: ring - 1, col: colWithin(ring - 1, ring, col) };
    if (ring === 0) return { row: 1, col: SPOKES.indexOf(side) };
    return { row: ring + 1, col: side === OUTWARD ? col : 2 * col + HALVES.indexOf(side) };
  },
  /** A shortest route goes in to some ring, round it, and out again. */
  distance(from, to) {
    let fewest = Infinity;
    for (let ring = Math.min(from.row, to.row); ring >= 0;) {
      const width = cellsInRing(ring);
      const gap = Math.abs(colWithin(ring, from.row, from.col) - colWithin(ring, to.row, to.col));
      fewest = Math.min(fewest, from.row + to.row - 2 * ring + Math.min(gap, width - gap));
      // Going further in gains nothing until the rings have fewer cells.
      ring = ring < 2 ? ring - 1 : Math.ceil(width / 6 / 1.4) - 1;
    }
    return fewest;
  },
  straightLine(from, to) {
    const cosine = Math.cos(2 * Math.PI * (turnOf(from) - turnOf(to)));
    // Browsers differ in a cosine's last digits, so the result is rounded to keep ties the same everywhere.
    return Math.fround(Math.sqrt((from.row - to.row) ** 2 + 2 * from.row * to.row * (1 - cosine)) / LONGEST_MOVE);
  },
};
