import type { Picture } from './cell-painter.js';
import { visibleRange } from './geometry.js';
import type { Graphics } from './graphics.js';
import { numbered } from './numbering.js';

/** Paints the row and column numbers, and the floor's name. When zoomed in, the numbers stay at the viewport's edge. */
export function paintRulers(
  graphics: Graphics,
  { scene: { grid }, layout, palette, lettering }: Picture,
  level: number,
): void {
  const { pitch, wall, gutter, ratio } = layout;
  if (gutter === 0) return;
  const floor = layout.floors[level];
  const isPinned = grid.levels === 1 || layout.only === level;
  const [left, top] = [floor.x, floor.y].map((edge) => (isPinned ? Math.max(edge, gutter) : edge));
  if (isPinned) {
    const outline = Math.ceil(ratio);
    graphics.rect(0, 0, left - outline, layout.height, palette.background);
    graphics.rect(0, 0, layout.width, top - outline, palette.background);
  }

  const { rows, cols } = visibleRange(layout, grid, level);
  const rowNumber = (row: number) => numbered(lettering.numbering, grid, { row }).row;
  const colNumber = (col: number) => numbered(lettering.numbering, grid, { col }).col;
  const digits = String(Math.max(rowNumber(rows[0]), rowNumber(rows[1] - 1), colNumber(cols[1] - 1))).length;
  const size = Math.min(Math.max(10 * ratio, pitch * 0.3), 14 * ratio, (gutter * 1.5) / digits);
  const every = pitch >= size * Math.max(1.2, 0.75 * digits) ? 1 : 5;
  const half = (pitch + wall) / 2;
  for (let row = rows[0]; row < rows[1]; row++) {
    const y = floor.y + row * pitch + half;
    const number = rowNumber(row);
    if (number % every === 0 && y > top) graphics.text(String(number), left - gutter * 0.55, y, size, palette.muted);
  }
  for (let col = cols[0]; col < cols[1]; col++) {
    const x = floor.x + col * pitch + half;
    const number = colNumber(col);
    if (number % every === 0 && x > left) graphics.text(String(number), x, top - gutter / 2, size, palette.muted);
  }
  if (!isPinned) {
    graphics.text(
      lettering.floor(level),
      floor.x + (grid.cols * pitch) / 2,
      top - gutter - 6 * ratio,
      13 * ratio,
      palette.wall,
    );
  }
}
