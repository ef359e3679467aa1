// Separates a picture into wall and floor, given whether its walls are dark or light, and finds its outer wall.
import { readerMessage } from '../../../lang/en/readers.js';
import { type Box, COLORED, type GreyPicture, lengthOf, pictureError, type Span } from './pixels.js';

export interface WallMap {
  width: number;
  height: number;
  /** From 0 for floor to `FULL` for wall, or `HIDDEN`. */
  levels: Uint8Array;
  /** The share of the picture that is far from both wall and floor. */
  greyShare: number;
}

export type Axis = 'x' | 'y';

export const FULL = 100;
/** The lowest level that is wall. It is under half, so that a thin line between two pixels is still seen. */
export const WALL_LEVEL = 40;
/** The level of a pixel under a spot of colour. */
export const HIDDEN = 255;
const MIN_CONTRAST = 64;

export const isWall = (level: number): boolean => level >= WALL_LEVEL && level !== HIDDEN;

/** The tone that a share of the pixels within a range of tones are darker than. */
function quantile(histogram: Uint32Array, [from, to]: Span, share: number): number {
  let left = share * histogram.subarray(from, to).reduce((sum, count) => sum + count, 0);
  let tone = from;
  while (tone < to - 1 && (left -= histogram[tone]) >= 0) tone++;
  return tone;
}

export function wallMapOf({ width, height, tones, histogram }: GreyPicture, hasDarkWalls: boolean): WallMap {
  const [darkest, lightest] = [0.001, 0.999].map((share) => quantile(histogram, [0, COLORED], share));
  if (lightest - darkest < MIN_CONTRAST) throw pictureError(readerMessage('pictureHasNoContrast'));
  const middle = (darkest + lightest) >> 1;
  const dark = quantile(histogram, [0, middle], hasDarkWalls ? 0.25 : 0.5);
  const light = quantile(histogram, [middle, COLORED], hasDarkWalls ? 0.5 : 0.75);
  const [floor, wall] = hasDarkWalls ? [light, dark] : [dark, light];
  const levelOf = Uint8Array.from(histogram, (_, tone) =>
    tone === COLORED ? HIDDEN : FULL * Math.max(0, Math.min(1, (tone - floor) / (wall - floor))),
  );
  const greys = histogram.reduce((sum, count, tone) => sum + (Math.abs(levelOf[tone] - 50) < 30 ? count : 0), 0);
  const levels = new Uint8Array(tones.length);
  for (let at = 0; at < levels.length; at++) levels[at] = levelOf[tones[at]];
  return { width, height, levels, greyShare: greys / levels.length };
}

/** How many pixels of a box are wall, how many are not hidden, and the sum of their levels. */
export function measure({ width, levels }: WallMap, { x, y }: Box): { walls: number; seen: number; sum: number } {
  const found = { walls: 0, seen: 0, sum: 0 };
  for (let line = y[0]; line < y[1]; line++) {
    for (let at = line * width + x[0], end = line * width + x[1]; at < end; at++) {
      if (levels[at] === HIDDEN) continue;
      found.seen++;
      found.sum += levels[at];
      if (levels[at] >= WALL_LEVEL) found.walls++;
    }
  }
  return found;
}

/** The share of wall in the line of pixels that crosses a box at one place along an axis. */
export function wallShare(wallMap: WallMap, box: Box, axis: Axis, at: number): number {
  if (at < 0 || at >= (axis === 'x' ? wallMap.width : wallMap.height)) return 0;
  const { walls, seen } = measure(wallMap, { ...box, [axis]: [at, at + 1] });
  return seen && walls / seen;
}

/** The span from the first line of pixels that is mostly long wall to the last. Titles have no such long strokes. */
function walledSpan(walls: Int32Array, longestRuns: Int32Array): Span {
  const most = walls.reduce((a, b) => Math.max(a, b));
  const isWalled = (count: number, line: number) => count >= most * 0.45 && longestRuns[line] >= most / 6;
  return [walls.findIndex(isWalled), walls.findLastIndex(isWalled) + 1];
}

/** The outside of the outer wall, if there is one. */
export function outerWall(wallMap: WallMap): Box | undefined {
  const { width, height, levels } = wallMap;
  const [inColumn, longestDown, runDown] = [0, 0, 0].map(() => new Int32Array(width));
  const [inRow, longestAcross] = [0, 0].map(() => new Int32Array(height));
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0, run = 0; x < width; x++, at++) {
      if (!isWall(levels[at])) {
        run = runDown[x] = 0;
        continue;
      }
      inRow[y]++;
      inColumn[x]++;
      if (++run > longestAcross[y]) longestAcross[y] = run;
      if (++runDown[x] > longestDown[x]) longestDown[x] = runDown[x];
    }
  }
  const box = { x: walledSpan(inColumn, longestDown), y: walledSpan(inRow, longestAcross) };
  if (Math.min(lengthOf(box.x), lengthOf(box.y)) < 3) return undefined;
  const goesOn = sideShares(wallMap, box, -2).some((share) => share > 0.15);
  return goesOn || edgeWallShare(wallMap, box) < 0.72 ? undefined : box;
}

/** The share of wall along each side of a box, some pixels in from its edge. */
export const sideShares = (wallMap: WallMap, box: Box, inset: number): number[] =>
  (['x', 'y'] as const).flatMap((axis) =>
    [box[axis][0] + inset, box[axis][1] - 1 - inset].map((at) => wallShare(wallMap, box, axis, at)),
  );

/** Whether bare floor runs all the way round inside a box, as it does inside a frame or a page's margin. */
export function hasBareRing(wallMap: WallMap, { x, y }: Box): boolean {
  for (let inset = 1; inset < Math.min(lengthOf(x), lengthOf(y)) / 3; inset++) {
    const ring: Box = { x: [x[0] + inset, x[1] - inset], y: [y[0] + inset, y[1] - inset] };
    if (sideShares(wallMap, ring, 0).every((share) => share === 0)) return true;
  }
  return false;
}

/** The share of a box's edge that is wall. The outermost pixels may be blurred, so the next line in also counts. */
export function edgeWallShare(wallMap: WallMap, box: Box): number {
  const inner = sideShares(wallMap, box, 1);
  return sideShares(wallMap, box, 0).reduce((sum, share, side) => sum + Math.max(share, inner[side]), 0) / 4;
}
