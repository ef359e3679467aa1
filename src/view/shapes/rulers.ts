// The row and column numbers of a maze whose cells are not a plain rectangle of squares.
import type { Place } from '../../core/maze/maze.js';
import type { Picture } from '../cell-painter.js';
import type { Point } from '../geometry.js';
import type { Graphics } from '../graphics.js';
import { numbered } from '../numbering.js';
import { mix } from '../palette.js';
import type { CellGeometry } from './cell-geometry.js';
import { between, type Curve, distance, distanceTo } from './curve.js';

/** The smallest font size, in CSS pixels. */
const SMALLEST_TEXT = 7;

const numberOf = ({ lettering, scene }: Picture, place: Partial<Place>) =>
  numbered(lettering.numbering, scene.grid, place)['row' in place ? 'row' : 'col'];

/** The font size of the numbers, and the interval at which they are written so that they do not overlap. */
function scaleOf({ scene: { grid }, layout: { pitch, ratio, gutter } }: Picture, spacing = 1) {
  const digits = String(Math.max(grid.rows, grid.cols)).length;
  const size = Math.min(Math.max(10 * ratio, pitch * 0.3), 14 * ratio, (gutter * 1.5) / digits);
  return { size, every: spacing * pitch >= size * Math.max(1.3, 0.8 * digits) ? 1 : 5 };
}

/**
 * Paints the numbers of a circular maze. They lie under all that a run draws, so that none is mistaken for a cell's
 * label.
 */
export function paintRingNumbers(
  graphics: Graphics,
  picture: Picture,
  geometry: CellGeometry,
  walls: readonly Curve[],
): void {
  const { scene, layout, palette } = picture;
  const { gutter, pitch, ratio, wall } = layout;
  if (gutter === 0) return;
  const { size, every } = scaleOf(picture);
  const small = Math.min(size * 0.75, Math.max(SMALLEST_TEXT * ratio, pitch * 0.22));
  const hasRoom = pitch >= 2.7 * small;
  const outer = Math.min(size, gutter / 2);
  const middle = geometry.centerOf(0);
  for (const { place, isOutside, ...point } of geometry.tiling.ringNumbersOf?.(scene.grid.rows) ?? []) {
    const at = geometry.toPixels(point);
    const number = numberOf(picture, place);
    const write = ({ x, y }: Point, size: number) => graphics.text(String(number), x, y, size, palette.muted);
    if (number % every !== 0 || Math.min(at.x, at.y, layout.width - at.x, layout.height - at.y) < -gutter) continue;
    if (isOutside) {
      const radius = distance(middle, at);
      // At the sides, a number needs room for its width, which grows with its digits.
      const sideways = (Math.abs(at.x - middle.x) / radius) * (String(number).length - 1);
      write(between(middle, at, 1 + (wall / 2 + outer * (0.7 + 0.3 * sideways)) / radius), outer);
    } else if ('row' in place && hasRoom) {
      // The ring's number goes in an outer corner of its first cell. The letter r tells it apart from other numbers.
      const name = `r${number}`;
      graphics.text(name, at.x + wall / 2 + small * 0.33 * name.length, at.y - 0.36 * pitch, small, palette.muted);
    } else if ('row' in place) {
      // Small cells have no room for the number, so it goes on a disc. On a wall the disc is dark, since a pale one
      // would look like a gap.
      const isOnWall = walls.some((edge) => distanceTo(edge, at) < 1);
      graphics.disc(at.x, at.y, small * 0.75, isOnWall ? palette.wall : mix(palette.floor, palette.muted, 0.14));
      graphics.text(String(number), at.x, at.y, small * 1.1, isOnWall ? palette.floor : palette.muted);
    } else if (hasRoom) write(at, small);
  }
}

/** When zoomed in, the numbers stay at the viewport's edge. */
export function paintShapedRulers(graphics: Graphics, picture: Picture, { tiling, toPixels }: CellGeometry): void {
  const { scene, layout, palette } = picture;
  const { gutter, wall, width, height } = layout;
  if (gutter === 0 || tiling.ringNumbersOf) return;
  const colStep = tiling.centerOf(0, 1).x - tiling.centerOf(0, 0).x;
  const write = (place: Partial<Place>, x: number, y: number) => {
    const { size, every } = scaleOf(picture, 'col' in place ? colStep : 1);
    const number = numberOf(picture, place);
    if (number % every === 0 && x < width && y < height) graphics.text(String(number), x, y, size, palette.muted);
  };

  const [left, top] = [layout.floors[0].x, layout.floors[0].y].map((edge) => Math.max(edge, gutter));
  graphics.rect(0, 0, left - wall, height, palette.background);
  graphics.rect(0, 0, width, top - wall, palette.background);
  for (let row = 0; row < scene.grid.rows; row++) {
    const { y } = toPixels(between(tiling.centerOf(row, 0), tiling.centerOf(row, 1), 0.5));
    if (y > top) write({ row }, left - gutter * 0.55, y);
  }
  for (let col = 0; col < scene.grid.cols; col++) {
    const { x } = toPixels(tiling.centerOf(0, col));
    if (x > left) write({ col }, x, top - gutter / 2);
  }
}
