// Paints the whole maze as a picture for export or printing, on a canvas or in SVG.
import type { Cell } from '../core/maze/maze.js';
import { CellPainter, type Picture } from './cell-painter.js';
import { cellsInView } from './floors-painter.js';
import { type Box, centerOf, type Layout, type Point } from './geometry.js';
import type { Graphics } from './graphics.js';
import { textColorOn } from './palette.js';
import { paintRulers } from './rulers.js';
import type { CurveGraphics } from './shapes/curve.js';
import { paintShapedCells } from './shapes/painter.js';
import { paintCellWalls, paintOutline } from './walls.js';

export interface PageContent extends Omit<Picture, 'layout'> {
  /** The caption is written above the maze. */
  caption?: string;
}

export interface Page extends PageContent, Picture {
  /** The radius of the badges that name the ends; 0 where their own cells are large enough. */
  badge: number;
  captionSize: number;
}

/** `BADGE` and `CAPTION` are fractions of the picture's longer side. */
const BADGE = 1 / 70;
const CAPTION = 1 / 36;
const MAX_BADGES = 9;
const CELLS_AT_ONCE = 64;

/** Trims a layout to the maze, with room around it for badges and a caption. */
export function pageOf(content: PageContent, layout: Layout): Page {
  const { extent } = layout;
  const longest = Math.max(extent.width, extent.height);
  const badge = layout.pitch < longest * BADGE || !layout.isDetailed ? Math.ceil(longest * BADGE) : 0;
  const captionSize = content.caption ? Math.ceil(longest * CAPTION) : 0;
  const margin = Math.max(3 * badge, layout.wall);
  const width = Math.max(extent.width + 2 * margin, Math.min(longest, captionSize * (content.caption?.length ?? 0)));
  const [x, y] = [Math.round((width - extent.width) / 2), margin + 2 * captionSize];
  return {
    ...content,
    palette: { ...content.palette, background: content.palette.floor },
    badge,
    captionSize,
    layout: {
      ...layout,
      width,
      height: y + extent.height + margin,
      extent: { ...extent, x, y },
      floors: layout.floors.map((floor) => ({ x: floor.x - extent.x + x, y: floor.y - extent.y + y })),
    },
  };
}

/** Yields its progress, from 0 to 1. */
export function* paintCells(graphics: CurveGraphics, page: Page): Generator<number, void> {
  const { grid } = page.scene;
  if (!grid.isRectangle || grid.diagonals)
    return yield* paintShapedCells(graphics, page, new Set(Array(grid.cellCount).keys()));
  const painter = new CellPainter(graphics, page);
  // In SVG, a cell's floor would leave a seam across its neighbour's ribbon. Walls come last, and make one shape.
  const passes = [
    (cell: Cell) => painter.paint(cell, 'floor'),
    (cell: Cell) => painter.paint(cell, 'marks'),
    (cell: Cell) => paintCellWalls(graphics, page, cell),
  ];
  let done = 0;
  for (let level = 0; level < grid.levels; level++) {
    for (const paint of passes) {
      for (const cell of cellsInView(page, level)) {
        paint(cell);
        if (++done % CELLS_AT_ONCE === 0) yield done / (passes.length * grid.cellCount);
      }
    }
  }
}

/** Paints everything outside the cells: rulers, outlines, badges and the caption. */
export function paintMargins(graphics: Graphics, page: Page): void {
  const { scene, layout, palette, caption, captionSize } = page;
  for (let level = 0; scene.grid.isRectangle && level < scene.grid.levels; level++) {
    paintRulers(graphics, page, level);
    paintOutline(graphics, page, level);
  }
  if (page.badge) paintBadges(graphics, page);
  if (caption) graphics.text(caption, layout.width / 2, captionSize * 1.2, captionSize, palette.wall);
}

/** A badge stands in the margin, where it hides no wall, and a dotted line leads from it to its cell. */
function paintBadges(graphics: Graphics, { scene: { grid }, layout, palette, lettering, badge }: Page): void {
  const taken: Point[] = [];
  [grid.start, ...grid.goals.slice(0, MAX_BADGES - 1)].forEach((cell, index) => {
    const [letter, color] = index === 0 ? [lettering.start, palette.start] : [lettering.goal, palette.goal];
    const end = centerOf(layout, grid, cell);
    const place = placesBeside(layout.extent, end, 1.7 * badge).find((place) =>
      taken.every((other) => distance(place, other) > 2 * badge),
    );
    if (!place) return;
    taken.push(place);
    const length = distance(place, end);
    const dot = (along: number, radius: number) => {
      const share = along / length;
      const [x, y] = [end.x + (place.x - end.x) * share, end.y + (place.y - end.y) * share];
      graphics.disc(x, y, radius * 1.3, palette.wall);
      graphics.disc(x, y, radius, color);
    };
    for (let along = Math.max(layout.pitch * 0.8, badge / 3); along < length; along += badge / 3)
      dot(along, badge / 14);
    if (!layout.isDetailed) dot(0, Math.max(layout.pitch / 2, badge / 6));
    graphics.disc(place.x, place.y, badge, palette.wall);
    graphics.disc(place.x, place.y, badge * 0.92, color);
    graphics.text(letter, place.x, place.y, badge * 1.25, textColorOn(color), true);
  });
}

const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

/** The four places outside a box that are in line with a point, the nearest first. */
function placesBeside(box: Box, point: Point, gap: number): Point[] {
  return [
    { x: box.x - gap, y: point.y },
    { x: box.x + box.width + gap, y: point.y },
    { x: point.x, y: box.y - gap },
    { x: point.x, y: box.y + box.height + gap },
  ].sort((a, b) => distance(a, point) - distance(b, point));
}
