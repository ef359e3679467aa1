// A jump is drawn as an arrow over the cells that it passes.
import type { Picture } from '../cell-painter.js';
import { centerOf } from '../geometry.js';
import { Look } from '../looks.js';
import type { Color } from '../palette.js';
import type { CurvePen } from './curve-pen.js';
import { bearing, between, type Curve, distance } from './curve.js';

/** Gives `draw` the best jump so far to each jump point. */
export function drawJumps(
  { scene, layout, palette }: Picture,
  draw: (curve: Curve, width: number, color: Color) => void,
) {
  const { trace, latest } = scene.playhead;
  const { pitch, ratio, isDetailed } = layout;
  const width = Math.max(ratio, pitch * 0.1);
  for (const [index, from] of trace.jumps ?? []) {
    if (index >= scene.cursor) break;
    const cell = trace.cell(index);
    if (latest[cell] !== index) continue;
    const color = scene.look(cell) === Look.Queued ? palette.frontier : palette.trying;
    const [start, end] = [from, cell].map((each) => centerOf(layout, scene.grid, each));
    // It stops short of the ring or the number in the cell.
    const tip = isDetailed ? between(end, start, (0.46 * pitch) / distance(start, end)) : end;
    const back = bearing(end, start);
    const barb = (turn: number) => ({
      x: tip.x + 0.26 * pitch * Math.cos(back + turn),
      y: tip.y + 0.26 * pitch * Math.sin(back + turn),
    });
    draw(isDetailed ? [start, tip, barb(0.6), tip, barb(-0.6)] : [start, tip], width, color);
  }
}

/** Over a picture in flat colour, until the path is there to be seen. */
export function paintJumps(pen: CurvePen, picture: Picture): void {
  if (!picture.scene.route) drawJumps(picture, (curve, width, color) => pen.curves([curve], width, color));
}
