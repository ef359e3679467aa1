import type { ReactiveController } from 'lit';
import { NO_SIDE, bit, DOWN, FLAT_SIDES, SHIFTS, type Side, UP } from '../../../core/maze/sides.js';
import type { FeatureContext } from '../../../element/feature.js';
import { CanvasCurveGraphics, type CurveGraphics, between, type Curve } from '../../../view/shapes/curve.js';
import { unfinishedWalkOf, bumpOf } from './state.js';
import type { Walk } from '../../../judge/homework/walk-exercise.js';
import type { Cell } from '../../../core/maze/maze.js';
import type { Picture } from '../../../view/cell-painter.js';
import { CellShapes } from '../../../view/cell-shapes.js';
import { centerOf, type Point } from '../../../view/geometry.js';
import { type Color, textColorOn, mix } from '../../../view/palette.js';
import { paintRulers } from '../../../view/rulers.js';
import { CellGeometry } from '../../../view/shapes/cell-geometry.js';
import { detourOf } from '../../../view/shapes/corners.js';
import { Layer, LayeredShapes } from '../../../view/shapes/layered-shapes.js';

/** Paints the fog over the whole canvas, after the element has painted the maze and before the browser shows it. */
export class FogController implements ReactiveController {
  #isPainted = false;

  constructor(private readonly context: FeatureContext) {}

  hostUpdated(): void {
    const { state } = this.context.store;
    const mazeCanvas = this.context.mazeCanvas();
    const walk = unfinishedWalkOf(state);
    // The canvas repaints only its own changes, so removing the fog needs a full repaint.
    if (this.#isPainted && !walk) mazeCanvas.onContextRestored();
    this.#isPainted = walk !== undefined;
    if (!walk || !mazeCanvas.painted) return;
    const { canvas, picture } = mazeCanvas.painted;
    const bump = bumpOf(state);
    new FogPainter(new CanvasCurveGraphics(canvas.getContext('2d')!), picture, walk).paint(
      bump === NO_SIDE ? undefined : bump,
    );
  }
}

/** The number of bands in the gradient from floor to fog at an opening. */
const SHADES = 12;

/** Paints the maze as the student knows it. Only the walls of visited cells are ever read. */
class FogPainter {
  readonly #fog: Color;
  readonly #size: number;
  readonly #shapes: CellShapes;

  constructor(
    private readonly graphics: CurveGraphics,
    private readonly picture: Picture,
    private readonly walk: Walk,
  ) {
    const { palette, layout } = picture;
    this.#fog = mix(palette.floor, palette.muted, 0.34);
    this.#size = layout.pitch - layout.wall;
    this.#shapes = walk.maze.isRectangle
      ? new CellShapes(graphics, this.#size, layout.wall)
      : new LayeredShapes(new CellGeometry(walk.maze.plain, layout), layout);
  }

  paint(bump: Side | undefined): void {
    const { graphics, picture, walk } = this;
    const { layout, palette, lettering } = picture;
    const { maze, seen, here } = walk;
    const shapes = this.#shapes;
    graphics.rect(0, 0, layout.width, layout.height, palette.background);
    if (shapes instanceof LayeredShapes) this.#shapedFog(shapes);
    else this.#squareFog();
    for (const cell of seen) this.#at(cell).background(palette.floor);
    for (const cell of seen) this.#trail(cell);
    for (const cell of seen) this.#walls(cell);
    if (maze.diagonals) for (const cell of seen) this.#corners(cell);
    for (const goal of maze.goals) this.#end(goal, lettering.goal, palette.goal);
    this.#at(here).disc(0.36, palette.wall);
    this.#shapes.disc(0.3, palette.trying);
    this.#shapes.disc(0.1, palette.floor);
    this.#end(maze.start, lettering.start, palette.start);
    for (const cell of seen) this.#stairs(cell);
    if (bump !== undefined && bump !== UP && bump !== DOWN) this.#bump(bump);
    if (shapes instanceof LayeredShapes) Array.from(shapes.flush(graphics, picture));
    else layout.floors.forEach((_, level) => paintRulers(graphics, picture, level));
  }

  get #dotColor(): Color {
    return mix(this.#fog, this.picture.palette.muted, 0.45);
  }

  #squareFog(): void {
    const { maze, seen } = this.walk;
    const { floors, pitch, wall } = this.picture.layout;
    for (const { x, y } of floors)
      this.graphics.rect(x, y, maze.cols * pitch + wall, maze.rows * pitch + wall, this.#fog);
    for (let cell = 0; cell < maze.cellCount; cell++) this.#at(cell).disc(0.04, this.#dotColor);
    for (const cell of seen) this.#lightAtOpenings(cell);
  }

  #shapedFog(shapes: LayeredShapes): void {
    const { maze, seen } = this.walk;
    const { layout, palette } = this.picture;
    const { geometry } = shapes;
    const dotColor = this.#dotColor;
    const view = { ...layout, x: 0, y: 0 };
    shapes.holes([view], palette);
    for (const cell of geometry.addCellsIn(view)) {
      shapes.add(Layer.Fog, geometry.outlineOf(cell), 0, this.#fog);
      if (layout.isDetailed) shapes.dot(Layer.Fog + 1, geometry.centerOf(cell), this.#size * 0.08, dotColor);
    }
    for (const cell of seen) {
      for (const next of maze.plain.passages(cell)) {
        // The gradient narrows towards the middle of the next cell, and so stays within that cell.
        const [from, to] = geometry.edgeOf(cell, maze.sideToward(cell, next));
        for (let shade = 1; shade <= SHADES; shade++) {
          const [far, back] = [to, from].map((end) => between(end, geometry.centerOf(next), (0.8 * shade) / SHADES));
          const band = [from, to, far, { ...back, turn: -(to.turn ?? 0) }];
          shapes.add(Layer.Fog + 2 + SHADES - shade, band, 0, mix(palette.floor, this.#fog, (shade - 1) / SHADES));
        }
      }
    }
  }

  #at(cell: Cell): CellShapes {
    return Object.assign(this.#shapes, centerOf(this.picture.layout, this.walk.maze, cell), { cell });
  }

  /** A strip along one side of a cell, `from` pixels beyond its floor. */
  #strip(cell: Cell, side: Side, from: number, depth: number, length: number, color: Color): void {
    const { x, y } = this.#at(cell);
    const [down, across] = SHIFTS[side];
    const away = this.#size / 2 + from + depth / 2;
    const [width, height] = down ? [length, depth] : [depth, length];
    this.graphics.rect(x + across * away - width / 2, y + down * away - height / 2, width, height, color);
  }

  #lightAtOpenings(cell: Cell): void {
    for (const side of FLAT_SIDES.filter((each) => this.walk.maze.isOpen(cell, each))) {
      for (let shade = SHADES; shade > 0; shade--) {
        const color = mix(this.picture.palette.floor, this.#fog, (shade - 1) / SHADES);
        this.#strip(cell, side, 0, Math.round((0.45 * this.#size * shade) / SHADES), this.#size, color);
      }
    }
  }

  /** The trail is bold where a passage has been walked once, and thin where it has been walked more often. */
  #trail(cell: Cell): void {
    const { walk } = this;
    const { palette } = this.picture;
    let [once, more] = [0, 0];
    for (const next of walk.maze.plain.passages(cell)) {
      const [count, side] = [walk.crossings(cell, next), walk.maze.sideToward(cell, next)];
      if (count === 1) once |= bit(side);
      if (count > 1) more |= bit(side);
    }
    if (more) this.#at(cell).arms(more, this.#size * 0.09, palette['dead-end']);
    if (once) this.#at(cell).arms(once, this.#size * 0.28, palette.trying, 1);
  }

  #walls(cell: Cell): void {
    const maze = this.walk.maze.plain;
    const { layout, palette } = this.picture;
    for (const side of maze.isRectangle ? FLAT_SIDES : maze.sidesAt(cell)) {
      if (maze.isOpen(cell, side)) continue;
      const tile = maze.tiled ? maze.beside(cell, side) : undefined;
      if (tile !== undefined) this.#at(tile).background(palette.wall);
      else if (this.#shapes instanceof LayeredShapes) this.#shapes.wallOn(cell, side, palette.wall);
      else this.#strip(cell, side, 0, layout.wall || layout.ratio, this.#size + 2 * layout.wall, palette.wall);
    }
  }

  /**
   * A point on a diagonal move. `along` is 1 halfway to the next cell. `aside` moves the point sideways, in the same
   * unit.
   */
  #diagonalPoint(cell: Cell, side: Side, along: number, aside = 0): Point {
    const { maze } = this.walk;
    const { pitch } = this.picture.layout;
    const [here, next, { x, y }] = [maze.position(cell), maze.beyond(cell, side), this.#at(cell)];
    const corner = { x: (next.col - here.col) / 2, y: (next.row - here.row) / 2 };
    const vector = (maze.isOpen(cell, side) && detourOf(maze, cell, side)) || corner;
    return {
      x: x + pitch * (along * vector.x - aside * vector.y),
      y: y + pitch * (along * vector.y + aside * vector.x),
    };
  }

  #stroke(curve: Curve, share: number, color: Color): void {
    if (this.#shapes instanceof LayeredShapes) this.#shapes.add(Layer.Dots, curve, this.#size * share, color);
    else this.graphics.curves([curve], this.#size * share, color);
  }

  /** Paints the diagonal moves: the trail if the move has been walked, or else an arrow from the student's cell. */
  #corners(cell: Cell): void {
    const { walk } = this;
    const { maze } = walk;
    const { palette } = this.picture;
    for (const side of maze.sides.filter((each) => each > DOWN)) {
      const next = maze.beside(cell, side);
      if (next === undefined) continue;
      const count = walk.crossings(cell, next);
      const at = (along: number, aside = 0) => this.#diagonalPoint(cell, side, along, aside);
      if (count === 1) this.#stroke([at(0), at(1)], 0.28, palette.trying);
      else if (count > 1) this.#stroke([at(0), at(1)], 0.09, palette['dead-end']);
      else if (maze.isOpen(cell, side) && cell === walk.here)
        this.#stroke([at(0.72), at(1.15), at(0.98, 0.13), at(1.15), at(0.98, -0.13)], 0.035, palette.muted);
      else if (maze.diagonals === 'any' && maze.isSolid(next)) this.#at(next).background(palette.wall);
    }
  }

  #bump(side: Side): void {
    const { maze, here } = this.walk;
    const { backtrack } = this.picture.palette;
    if (maze.diagonals && side > DOWN)
      this.#stroke([this.#diagonalPoint(here, side, 0.72), this.#diagonalPoint(here, side, 0.84)], 0.2, backtrack);
    else this.#at(here).bar(side, backtrack, 0.1);
  }

  #stairs(cell: Cell): void {
    const { palette } = this.picture;
    for (const side of [UP, DOWN])
      if (this.walk.maze.isOpen(cell, side)) this.#at(cell).stair(side === UP, palette.wall, palette.floor);
  }

  #end(cell: Cell, letter: string, color: Color): void {
    const { palette } = this.picture;
    this.#at(cell).disc(0.42, cell === this.walk.here ? palette.wall : palette.floor);
    this.#shapes.disc(0.36, color);
    this.#shapes.text(letter, this.#size * 0.48, textColorOn(color));
  }
}
