import type { Cell } from '../../core/maze/maze.js';
import { bit, NO_SIDE, type Side, UP } from '../../core/maze/sides.js';
import type { Picture } from '../cell-painter.js';
import { CellShapes } from '../cell-shapes.js';
import type { Box, Layout, Point } from '../geometry.js';
import type { Graphics } from '../graphics.js';
import { type Color, mix, type Palette } from '../palette.js';
import { type CellGeometry, HOLE_SHADE } from './cell-geometry.js';
import { DETOUR_WIDTH } from './corners.js';
import { between, type Curve, type CurveGraphics, distance } from './curve.js';
import { paintRingNumbers, paintShapedRulers } from './rulers.js';

/** The layers, from the bottom up. The bands that join cells use the numbers from 0 to `Marks`. */
export const enum Layer {
  Holes = -101,
  Fog,
  Background = -5,
  Hatch,
  Walls,
  RingNumbers,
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
 * Draws in cells of any shape. Cells with slanting edges share pixels, so they cannot be painted one by one. Everything
 * is collected, and `flush` paints it layer by layer.
 */
export class LayeredShapes extends CellShapes {
  readonly #batches = new Map<string, Batch>();
  /** Discs, crosses and letters, which are the same in every shape. */
  readonly #marks: ((graphics: Graphics) => void)[];

  constructor(
    readonly geometry: CellGeometry,
    { pitch, wall }: Layout,
  ) {
    const marks: ((graphics: Graphics) => void)[] = [];
    const later: Graphics = {
      rect: (...args) => marks.push((graphics) => graphics.rect(...args)),
      disc: (...args) => marks.push((graphics) => graphics.disc(...args)),
      line: (...args) => marks.push((graphics) => graphics.line(...args)),
      text: (...args) => marks.push((graphics) => graphics.text(...args)),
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

  override background(color: Color): void {
    this.add(Layer.Background, this.geometry.outlineOf(this.cell), 0, color);
  }

  /** Draws slanting lines, each cut short of the cell's sides. */
  override hatch(width: number, color: Color): void {
    const { geometry, cell, size, x, y } = this;
    const gap = size * 0.26;
    const count = Math.floor(geometry.reach / gap);
    for (let line = -count; line <= count; line++) {
      const at = (along: number): Point => ({
        x: x + (line * gap + along) * Math.SQRT1_2,
        y: y + (line * gap - along) * Math.SQRT1_2,
      });
      const inside: Point[] = [];
      for (let along = -geometry.reach; along < geometry.reach; along += size / 24) {
        const point = at(along);
        if (geometry.cellAt(point.x, point.y) === cell) inside.push(point);
      }
      if (inside.length > 6) this.add(Layer.Hatch, [inside[2], inside.at(-3)!], width, color);
    }
  }

  override arms(sides: number, width: number, color: Color, layer = 0, rim = 0): void {
    const { geometry, cell } = this;
    const thickness = this.thicknessOf(width);
    let hasJoint = false;
    for (const side of sidesIn(sides)) {
      const detour = geometry.detourArmOf(cell, side);
      if (detour) this.add(layer, detour, Math.min(thickness, Math.max(1, this.size * DETOUR_WIDTH - 2 * rim)), color);
      else this.add(layer, geometry.armOf(cell, side), thickness, color);
      hasJoint ||= !detour;
    }
    if (!hasJoint) this.dot(layer, this, thickness, color);
  }

  /** A mask's holes are filled, so that none is taken for a room. */
  holes(boxes: readonly Box[], { floor, wall }: Palette): void {
    const color = mix(floor, wall, HOLE_SHADE);
    for (const outline of this.geometry.holesIn(boxes)) this.add(Layer.Holes, outline, 0, color);
  }

  override dots(sides: number, color: Color): void {
    const ends = sidesIn(sides).map((side) => between(this, this.geometry.armOf(this.cell, side).at(-1)!, 2 / 3));
    for (const point of [this, ...ends]) this.dot(Layer.Dots, point, this.size * 0.18, color);
  }

  override bar(side: Side, color: Color, share: number): void {
    const thickness = Math.max(2, this.size * share);
    const inward = (thickness + this.wall) / this.size;
    const edge = this.geometry.edgeOf(this.cell, side).map((end) => ({ ...end, ...between(end, this, inward) }));
    if (distance(edge[0], edge[1]) > 0) this.add(Layer.Bars, edge, thickness, color);
    else this.dot(Layer.Bars, edge[0], 2 * thickness, color);
  }

  /** A mask's outline is bold, so that its figure stands out. */
  wallOn(cell: Cell, side: Side, color: Color, layer = Layer.Walls): void {
    const { geometry, wall } = this;
    const extra = geometry.isOnMask(cell, side) ? 2 * Math.ceil(wall / 4) : 0;
    this.add(layer, geometry.edgeOf(cell, side), wall + extra || 1, color);
  }

  /** A canvas draws nothing for a line of no length. */
  dot(layer: number, { x, y }: Point, width: number, color: Color): void {
    const ends = [x - 0.01, x + 0.01].map((end) => ({ x: end, y }));
    this.add(layer, ends, width, color);
  }

  /**
   * Paints all that was collected, and the rulers. Yields its progress, from 0 to 1. The order does not depend on which
   * cells were drawn, so a partial repaint matches a full one.
   */
  *flush(graphics: CurveGraphics, picture: Picture): Generator<number, void> {
    const batches = [...this.#batches.values()].sort(
      (a, b) => a.layer - b.layer || a.width - b.width || (a.color < b.color ? -1 : 1),
    );
    function* paint(from: number, to: number) {
      for (const [index, { layer, curves, width, color }] of batches.entries()) {
        for (let first = 0; layer >= from && layer < to && first < curves.length; first += CURVES_AT_ONCE) {
          graphics.curves(curves.slice(first, first + CURVES_AT_ONCE), width, color);
          yield index / batches.length;
        }
      }
    }
    yield* paint(-Infinity, Layer.RingNumbers);
    const walls = batches.flatMap(({ layer, curves }) => (layer === Layer.Walls ? curves : []));
    paintRingNumbers(graphics, picture, this.geometry, walls);
    yield* paint(Layer.RingNumbers, Layer.Marks);
    for (const mark of this.#marks) mark(graphics);
    yield* paint(Layer.Marks, Infinity);
    if (!picture.scene.grid.isRectangle) paintShapedRulers(graphics, picture, this.geometry);
  }
}

/**
 * Draws in a rectangle of squares with diagonal moves. Bands cross corners and need layers, but backgrounds are drawn
 * directly so that they stay sharp.
 */
export class SquareLayers extends LayeredShapes {
  readonly #atOnce: CellShapes;

  constructor(graphics: Graphics, geometry: CellGeometry, { layout }: Picture) {
    super(geometry, layout);
    this.#atOnce = new CellShapes(graphics, this.size, this.wall);
  }

  override background(color: Color): void {
    Object.assign(this.#atOnce, { x: this.x, y: this.y }).background(color);
  }

  override hatch(width: number, color: Color): void {
    this.#atOnce.hatch(width, color);
  }
}
