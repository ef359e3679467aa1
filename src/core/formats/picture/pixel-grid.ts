// Finds the grids on which a picture's walls might lie, from the edges at which wall and floor meet.
import { type Box, lengthOf, type Span } from './pixels.js';
import { type Axis, HIDDEN, WALL_LEVEL, type WallMap, wallShare } from './wall-map.js';

/** The picture cut into bands along each axis: one band for each tile, or else for wall and cell by turns. */
export interface PixelGrid extends Record<Axis, Span[]> {
  isTiled: boolean;
  /** The pixels from one cell to the next. */
  pitch: number;
  /** The share of the lines between bands at which some wall begins or ends. */
  usedShare: number;
}

/** For each place along an axis, how many lines of pixels go into a wall there, and how many out of one. */
interface Edges {
  span: Span;
  into: Int32Array;
  outOf: Int32Array;
}

/** Evenly spaced places. */
interface Spacing {
  origin: number;
  pitch: number;
}

/** The share of edges that may be off the grid. They are judged later, when each block is checked. */
const STRAY_SHARE = 0.08;
/** In pixels, the thickest line that may be drawn around a maze of tiles. */
const THICKEST_OUTLINE = 12;
const MAX_CANDIDATES = 3;
const FLOOR_LEVEL = 24;

/** Counts the edges along an axis. Also adds each inner wall that it crosses to the histogram `thicknesses`. */
function edgesAlong({ width, levels }: WallMap, box: Box, axis: Axis, thicknesses: Int32Array): Edges {
  const [span, lines, step, lineStep] = axis === 'x' ? [box.x, box.y, 1, width] : [box.y, box.x, width, 1];
  const [into, outOf] = [new Int32Array(span[1] + 1), new Int32Array(span[1] + 1)];
  for (let line = lines[0]; line < lines[1]; line++) {
    let entered = -1;
    let last = HIDDEN;
    let left = 0;
    for (let place = span[0], at = line * lineStep + place * step; place < span[1]; place++, at += step) {
      const level = levels[at];
      // Noise along the blurred side of a wall must not count as edges.
      if (last !== HIDDEN && level > FLOOR_LEVEL && level < WALL_LEVEL) continue;
      if (level === HIDDEN || last === HIDDEN) entered = -1;
      else if (level >= WALL_LEVEL && last < WALL_LEVEL) into[(entered = place)]++;
      else if (level < WALL_LEVEL && last >= WALL_LEVEL) {
        outOf[left]++;
        if (entered >= 0) thicknesses[left - entered]++;
      }
      left = place + 1;
      last = level;
    }
  }
  return { span, into, outOf };
}

/** The mean thickness of the thinnest common walls. Longer runs of pixels go along a wall, not across it. */
function thinnest(thicknesses: Int32Array): number {
  let left = thicknesses.reduce((sum, count) => sum + count) / 20;
  const least = thicknesses.findIndex((count) => (left -= count) < 0);
  if (least < 0) return 0;
  const [thin, thicker] = [thicknesses[least], thicknesses[least + 1]];
  return least + thicker / (thin + thicker);
}

/** How far an edge may be from its place, by rounding and blur. */
const slackAt = (pitch: number) => Math.min(0.3 * pitch, 1.3 + pitch / 100);

/** The mean distance of edges from the evenly spaced places. Infinite if too many edges are off them. */
function misfit(counts: Int32Array, { origin, pitch }: Spacing, total: number): number {
  const slack = slackAt(pitch);
  let [strays, sum] = [0, 0];
  for (let place = 0; place < counts.length; place++) {
    if (!counts[place]) continue;
    const distance = Math.abs(place - origin - pitch * Math.round((place - origin) / pitch));
    sum += counts[place] * Math.min(distance, slack);
    if (distance > slack && (strays += counts[place]) > STRAY_SHARE * total) return Infinity;
  }
  return sum / (total || 1);
}

/** The pixel with the most edges, near the evenly spaced place with this index. */
function snap(counts: Int32Array, { origin, pitch }: Spacing, index: number): number {
  const exact = origin + index * pitch;
  let best = Math.round(exact);
  for (let place = Math.ceil(exact - slackAt(pitch)); place <= exact + slackAt(pitch); place++) {
    if (counts[place] > (counts[best] ?? 0)) best = place;
  }
  return best;
}

const sumOf = (counts: Int32Array) => counts.reduce((sum, count) => sum + count, 0);
const between = (cuts: number[]): Span[] => cuts.slice(1).map((cut, index) => [cuts[index], cut]);

/** One way to cut one axis into a number of cells. */
interface AxisDivider {
  length: number;
  misfit(cells: number): number;
  cuts(cells: number): number[];
}

function tileDivider({ span, into, outOf }: Edges): (outline: number) => AxisDivider {
  const edges = into.map((count, place) => count + outOf[place]);
  const total = sumOf(edges);
  return (outline) => {
    const length = lengthOf(span) - 2 * outline;
    const spacing = (cells: number) => ({ origin: span[0] + outline, pitch: length / cells });
    return {
      length,
      misfit: (cells) => misfit(edges, spacing(cells), total),
      cuts: (cells) => [
        span[0] + outline,
        ...Array.from({ length: cells - 1 }, (_, index) => snap(edges, spacing(cells), index + 1)),
        span[1] - outline,
      ],
    };
  };
}

/** Measures from the inner faces of the outer wall, because that wall is often thicker or thinner than the rest. */
function wallDivider({ span, into, outOf }: Edges, wall: number, shareAt: (place: number) => number): AxisDivider {
  const innerFace = (from: number, step: number) => {
    let [place, full] = [from + step, shareAt(from)];
    for (; shareAt(place) > 0.8 * full; place += step) full = Math.max(full, shareAt(place));
    return place;
  };
  const [first, last] = [innerFace(span[0], 1), innerFace(span[1] - 1, -1) + 1];
  const length = last - first + wall;
  const [intoTotal, outOfTotal] = [sumOf(into), sumOf(outOf)];
  const spacings = (cells: number) => [first - wall, first].map((origin) => ({ origin, pitch: length / cells }));
  return {
    length,
    misfit(cells) {
      const [near, far] = spacings(cells);
      return misfit(into, near, intoTotal) + misfit(outOf, far, outOfTotal);
    },
    cuts(cells) {
      const [near, far] = spacings(cells);
      const inner = Array.from({ length: cells - 1 }, (_, index) => {
        const from = snap(into, near, index + 1);
        return [from, Math.max(from + 1, snap(outOf, far, index + 1))];
      });
      return [span[0], first, ...inner.flat(), last, span[1]];
    },
  };
}

/** The coarsest grids of square cells that fit both axes, with a pitch in the given range. */
function fits(across: AxisDivider, down: AxisDivider, [finest, coarsest]: Span) {
  const found = [];
  for (let cols = 1; across.length / cols >= finest && found.length < MAX_CANDIDATES; cols++) {
    const pitch = across.length / cols;
    const rows = Math.round(down.length / pitch);
    if (pitch > coarsest || rows < 1 || Math.abs(down.length / rows / pitch - 1) > 0.04) continue;
    const error = across.misfit(cols);
    if (error === Infinity || down.misfit(rows) === Infinity) continue;
    found.push({ pitch, cols, error: error + down.misfit(rows), cuts: () => [across.cuts(cols), down.cuts(rows)] });
  }
  return found;
}

/** The grids that fit, the likeliest first: the fewest bands, and tiles where walls are as thick as passages. */
export function pixelGridsOf(wallMap: WallMap, box: Box): PixelGrid[] {
  const thicknesses = new Int32Array(Math.max(wallMap.width, wallMap.height) + 2);
  const axes = ['x', 'y'] as const;
  const edges = axes.map((axis) => edgesAlong(wallMap, box, axis, thicknesses));
  const wall = thinnest(thicknesses);
  if (!wall) return [];
  const pixelGridOf = (isTiled: boolean, { pitch, cuts }: ReturnType<typeof fits>[number]): PixelGrid => {
    const [x, y] = cuts();
    const used = [x, y].flatMap((places, axis) =>
      places.slice(1, -1).filter((place) => edges[axis].into[place] + edges[axis].outOf[place] > 0),
    );
    return { isTiled, pitch, x: between(x), y: between(y), usedShare: used.length / (x.length + y.length - 4) };
  };

  const [across, down] = edges.map(tileDivider);
  const tiles = Array.from({ length: THICKEST_OUTLINE + 1 }, (_, outline) =>
    fits(across(outline), down(outline), [Math.max(1, 2 * outline), wall * 1.05 + 1]),
  )
    .flat()
    .sort((a, b) => a.cols - b.cols || a.error - b.error)
    .filter(({ cols }, index, all) => cols !== all[index - 1]?.cols)
    .slice(0, MAX_CANDIDATES);
  const [x, y] = axes.map((axis, index) => wallDivider(edges[index], wall, (at) => wallShare(wallMap, box, axis, at)));
  const walls = fits(x, y, [Math.max(2.5, wall + 1), Infinity]);
  return [...tiles.map((fit) => pixelGridOf(true, fit)), ...walls.map((fit) => pixelGridOf(false, fit))].sort(
    (a, b) => a.x.length - b.x.length,
  );
}
