// A jump is drawn as an arrow over the cells that it passes.
import { cellsAlongJump } from '../../core/diagonals/turns.js';
import type { Grid } from '../../core/maze/grid.js';
import type { Cell } from '../../core/maze/maze.js';
import { bit, opposite } from '../../core/maze/sides.js';
import type { Picture } from '../cell-painter.js';
import { CellState } from '../cell-styles.js';
import { centerOf, type Layout, type Point } from '../geometry.js';
import type { Color } from '../palette.js';
import { detourOf } from './corners.js';
import { bearing, between, type Curve, type CurveGraphics, distance } from './curve.js';

/** The points that a jump's arrow passes before its end. The arrow bends round the walls at corners. */
function shaftOf(grid: Grid, layout: Layout, from: Cell, to: Cell): Point[] {
  if (grid.diagonals !== 'any') return [centerOf(layout, grid, from)];
  const side = grid.sideToward(from, to);
  const points: Point[] = [];
  for (const cell of [from, ...(cellsAlongJump(grid, from, to) ?? []).slice(0, -1)]) {
    const { x, y } = centerOf(layout, grid, cell);
    const halfway = detourOf(grid, cell, side);
    points.push({ x, y });
    if (halfway) points.push({ x: x + halfway.x * layout.pitch, y: y + halfway.y * layout.pitch });
  }
  return points;
}

/** Calls `draw` with the arrow of the best jump so far to each jump point. */
export function drawJumps(
  { scene, layout, palette }: Picture,
  draw: (curve: Curve, width: number, color: Color) => void,
) {
  const { grid, route } = scene;
  const { trace, latest } = scene.playhead;
  const { pitch, ratio, isDetailed } = layout;
  const width = Math.max(ratio, pitch * 0.06);
  for (const [index, from] of trace.jumps ?? []) {
    if (index >= scene.cursor) break;
    const cell = trace.cell(index);
    if (latest[cell] !== index) continue;
    const side = trace.side(index);
    // The path covers this arrow, and only the tips of the arrowhead would show.
    if (route && route.sides(from) & bit(side) && route.sides(cell) & bit(opposite(side))) continue;
    const color = scene.state(cell) === CellState.Queued ? palette.frontier : palette.trying;
    const end = centerOf(layout, grid, cell);
    const shaft = isDetailed ? shaftOf(grid, layout, from, cell) : [centerOf(layout, grid, from)];
    const start = shaft.at(-1)!;
    // The arrow stops short of the ring or the number in the cell.
    const tip = isDetailed ? between(end, start, (0.46 * pitch) / distance(start, end)) : end;
    const back = bearing(end, start);
    const barb = (turn: number) => ({
      x: tip.x + 0.2 * pitch * Math.cos(back + turn),
      y: tip.y + 0.2 * pitch * Math.sin(back + turn),
    });
    draw(isDetailed ? [...shaft, tip, barb(0.5), tip, barb(-0.5)] : [start, tip], width, color);
  }
}

/** Paints the jumps over a picture in flat colour, but only until the path is shown. */
export function paintJumps(graphics: CurveGraphics, picture: Picture): void {
  if (!picture.scene.route) drawJumps(picture, (curve, width, color) => graphics.curves([curve], width, color));
}
