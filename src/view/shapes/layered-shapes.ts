import type { Cell } from '../../core/maze/maze.js';
import { bit, NO_SIDE, type Side, UP } from '../../core/maze/sides.js';
import type { Picture } from '../cell-painter.js';
import { CellShapes } from '../cell-shapes.js';
import type { Box, Layout, Point } from '../geometry.js';
import { type Color, mix, type Palette } from '../palette.js';
import type { Pen } from '../pen.js';
import type { Chart } from './chart.js';
import { SQUEEZED } from './corners.js';
import type { CurvePen } from './curve-pen.js';
import { between, type Curve, distance } from './curve.js';
import { HOLE_SHADE } from './holes.js';
import { paintShapedRulers, paintSignposts } from './rulers.js';

/** From the bottom up. Ribbons have the layers from 0 to `Marks`. */
export const enum Layer {
  Holes = -101,
  Fog,
  Ground = -5,
  Hatch,
  Walls,
  Signposts,
  Dots,
  Marks = 100,
  Bars,
}

interface Batch {
  layer: number;
  width: number;
  color: Color;
  curves: Curve[];
}

const CURVES_AT_ONCE = 512;

function sidesIn(bits: number): Side[] {
  const sides: Side[] = [];
  for (let side = 0; side < 32; side++) if (bits & bit(side) && (side < UP || side > NO_SIDE)) sides.push(side);
  return sides;
}

/**
 * What is drawn in cells of any shape. Slanting edges share their pixels, so such cells cannot be painted one by one:
 * all is kept until `flush`, which paints it layer by layer.
 */
export class LayeredShapes extends CellShapes {
  readonly #batches = new Map<string, Batch>();
  /** Discs, crosses and letters, which are the same in every shape. */
  readonly #marks: ((pen: Pen) => void)[];

  constructor(
    readonly chart: Chart,
    { pitch, wall }: Layout,
  ) {
    const marks: ((pen: Pen) => void)[] = [];
    const later: Pen = {
      rect: (...args) => marks.push((pen) => pen.rect(...args)),
      disc: (...args) => marks.push((pen) => pen.disc(...args)),
      line: (...args) => marks.push((pen) => pen.line(...args)),
      text: (...args) => marks.push((pen) => pen.text(...args)),
    };
    super(later, pitch - wall, wall);
    this.#marks = marks;
  }

  /** With no width, the curve is filled. */
  add(layer: number, curve: Curve, width: number, color: Color): void {
    const key = `${layer} ${width}${color}`;
    if (!this.#batches.has(key)) this.#batches.set(key, { layer, width, color, curves: [] });
    this.#batches.get(key)!.curves.push(curve);
  }

  override ground(color: Color): void {
    this.add(Layer.Ground, this.chart.outlineOf(this.cell), 0, color);
  }

  /** Slanting lines, each cut short of the cell's sides. */
  override hatch(width: number, color: Color): void {
    const { chart, cell, size, x, y } = this;
    const gap = size * 0.26;
    const count = Math.floor(chart.reach / gap);
    for (let line = -count; line <= count; line++) {
      const at = (along: number): Point => ({
        x: x + (line * gap + along) * Math.SQRT1_2,
        y: y + (line * gap - along) * Math.SQRT1_2,
      });
      const inside: Point[] = [];
      for (let along = -chart.reach; along < chart.reach; along += size / 24) {
        const point = at(along);
        if (chart.cellAt(point.x, point.y) === cell) inside.push(point);
      }
      if (inside.length > 6) this.add(Layer.Hatch, [inside[2], inside.at(-3)!], width, color);
    }
  }

  override arms(sides: number, width: number, color: Color, layer = 0, rim = 0): void {
    const { chart, cell } = this;
    const thickness = this.thicknessOf(width);
    let hasJoint = false;
    for (const side of sidesIn(sides)) {
      const squeezed = chart.squeezedArmOf(cell, side);
      if (squeezed) this.add(layer, squeezed, Math.min(thickness, Math.max(1, this.size * SQUEEZED - 2 * rim)), color);
      else this.add(layer, chart.armOf(cell, side), thickness, color);
      hasJoint ||= !squeezed;
    }
    if (!hasJoint) this.dot(layer, this, thickness, color);
  }

  /** A mask's holes are filled, so that none is taken for a room. */
  holes(boxes: readonly Box[], { floor, wall }: Palette): void {
    const color = mix(floor, wall, HOLE_SHADE);
    for (const outline of this.chart.holesIn(boxes)) this.add(Layer.Holes, outline, 0, color);
  }

  override dots(sides: number, color: Color): void {
    const ends = sidesIn(sides).map((side) => between(this, this.chart.armOf(this.cell, side).at(-1)!, 2 / 3));
    for (const point of [this, ...ends]) this.dot(Layer.Dots, point, this.size * 0.18, color);
  }

  override bar(side: Side, color: Color, share: number): void {
    const thickness = Math.max(2, this.size * share);
    const inward = (thickness + this.wall) / this.size;
    const edge = this.chart.edgeOf(this.cell, side).map((end) => ({ ...end, ...between(end, this, inward) }));
    if (distance(edge[0], edge[1]) > 0) this.add(Layer.Bars, edge, thickness, color);
    else this.dot(Layer.Bars, edge[0], 2 * thickness, color);
  }

  /** A mask's outline is bold, so that its figure stands out. */
  wallOn(cell: Cell, side: Side, color: Color, layer = Layer.Walls): void {
    const { chart, wall } = this;
    const extra = chart.isOnMask(cell, side) ? 2 * Math.ceil(wall / 4) : 0;
    this.add(layer, chart.edgeOf(cell, side), wall + extra || 1, color);
  }

  /** A canvas draws nothing for a line of no length. */
  dot(layer: number, { x, y }: Point, width: number, color: Color): void {
    const ends = [x - 0.01, x + 0.01].map((end) => ({ x: end, y }));
    this.add(layer, ends, width, color);
  }

  /**
   * Paints it all, with the rulers, and yields the share that is done. The order owes nothing to which cells were
   * drawn, so a part matches the whole.
   */
  *flush(pen: CurvePen, picture: Picture): Generator<number, void> {
    const batches = [...this.#batches.values()].sort(
      (a, b) => a.layer - b.layer || a.width - b.width || (a.color < b.color ? -1 : 1),
    );
    function* paint(from: number, to: number) {
      for (const [index, { layer, curves, width, color }] of batches.entries()) {
        for (let first = 0; layer >= from && layer < to && first < curves.length; first += CURVES_AT_ONCE) {
          pen.curves(curves.slice(first, first + CURVES_AT_ONCE), width, color);
          yield index / batches.length;
        }
      }
    }
    yield* paint(-Infinity, Layer.Signposts);
    const walls = batches.flatMap(({ layer, curves }) => (layer === Layer.Walls ? curves : []));
    paintSignposts(pen, picture, this.chart, walls);
    yield* paint(Layer.Signposts, Layer.Marks);
    for (const mark of this.#marks) mark(pen);
    yield* paint(Layer.Marks, Infinity);
    if (!picture.scene.grid.isRectangle) paintShapedRulers(pen, picture, this.chart);
  }
}
