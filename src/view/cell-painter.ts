// Draws one cell, and nothing outside its square, so that any cell can be repainted alone.
import type { Cell } from '../core/maze/maze.js';
import { bit, DOWN, FLAT_SIDES, NO_SIDE, opposite, UP } from '../core/maze/sides.js';
import { CellShapes } from './cell-shapes.js';
import { costRangeOf } from './costs.js';
import { centerOf, type Layout } from './geometry.js';
import { Look, type Style, stylesFor, WIDE } from './looks.js';
import type { Numbering } from './numbering.js';
import { type Color, inkOn, mix, type Palette, toColor } from './palette.js';
import type { Pen } from './pen.js';
import type { Scene } from './scene.js';

export interface Lettering {
  start: string;
  goal: string;
  floor: (level: number) => string;
  numbering: Numbering;
}

/** Everything that a painter works from. */
export interface Picture {
  scene: Scene;
  layout: Layout;
  palette: Palette;
  lettering: Lettering;
}

const SMALLEST_TEXT = 8;
const ALWAYS_LABELLED = 25;

export class CellPainter {
  readonly #styles: Style[];
  /** The side of a cell's floor, without its walls. */
  readonly #size: number;
  readonly #shapes: CellShapes;

  constructor(
    pen: Pen,
    private readonly picture: Picture,
    shapes?: CellShapes,
  ) {
    this.#styles = stylesFor(picture.palette);
    this.#size = picture.layout.pitch - picture.layout.wall;
    this.#shapes = shapes ?? new CellShapes(pen, this.#size, picture.layout.wall);
  }

  /** All but the walls. */
  paint(cell: Cell): void {
    const { scene, layout } = this.picture;
    ({ x: this.#shapes.x, y: this.#shapes.y } = centerOf(layout, scene.grid, cell));
    this.#shapes.cell = cell;
    const look = scene.look(cell);
    const ground = this.#ground(cell, look);
    this.#shapes.ground(ground);
    this.#cost(cell, ground);
    const underLabel = this.#node(cell, look, this.#ribbons(cell, look), ground);
    if (scene.grid.isEnd(cell)) this.#end(cell);
    this.#stairs(cell);
    if (!scene.grid.isEnd(cell)) this.#label(cell, look, underLabel, ground);
    this.#accent(cell);
  }

  #ground(cell: Cell, look: Look): Color {
    const { scene, palette } = this.picture;
    const accent = scene.accents.get(cell);
    let { ground } = this.#styles[look];
    if (scene.sets && look !== Look.Uncarved) ground = mix(palette.floor, hueOf(scene.sets[cell]), 0.4);
    if (look === Look.Queued && scene.playhead.trace.run.kind === 'build' && scene.grid.openSides(cell) === 0) {
      ground = palette.uncarved;
    }
    if (accent?.kind === 'flash') return mix(ground, palette.backtrack, accent.strength);
    if (accent?.kind === 'glow') return mix(ground, palette.frontier, accent.strength * 0.8);
    const cost = scene.grid.cost(cell);
    if (cost === 1 || look === Look.Solid) return ground;
    const { highest, isGraded } = costRangeOf(scene.playhead.trace.run.grid);
    return mix(ground, palette.trap, isGraded ? 0.34 * Math.min(1, cost / highest) : 0.14);
  }

  /** Traps are hatched, so that they cannot be taken for the solid flash of a backtrack. */
  #cost(cell: Cell, ground: Color): void {
    const { scene, palette, layout } = this.picture;
    if (scene.grid.cost(cell) <= 1 || costRangeOf(scene.playhead.trace.run.grid).isGraded) return;
    this.#shapes.hatch(Math.max(layout.ratio, this.#size / 22), mix(ground, palette.trap, 0.85));
  }

  /** Each link is drawn in the style of the cell it leads into. Gives the colour at the centre. */
  #ribbons(cell: Cell, look: Look): Color | undefined {
    const { scene, palette } = this.picture;
    const { grid } = scene;
    if (look === Look.Solid) return undefined;
    const ribbons: (NonNullable<Style['ribbon']> & { look: Look; sides: number; isOwn: boolean })[] = [];
    const link = (owner: Cell, look: Look, sides: number) => {
      const ribbon = this.#ribbonOf(owner, look);
      if (ribbon)
        ribbons.push({
          color: ribbon.color,
          width: ribbon.width,
          edge: ribbon.edge,
          look,
          sides,
          isOwn: owner === cell,
        });
    };
    link(cell, look, bit(scene.entrance(cell)) | bit(NO_SIDE));
    for (const side of grid.levels > 1 ? FLAT_SIDES : grid.sidesAt(cell)) {
      const next = grid.beside(cell, side);
      if (next !== undefined && scene.entrance(next) === opposite(side)) link(next, scene.look(next), bit(side));
    }
    if (ribbons.length > 1) ribbons.sort((a, b) => a.look - b.look);
    const route = scene.route?.sides(cell) ?? 0;
    const abandoned = (scene.abandonedRoute?.sides(cell) ?? 0) & ~route;
    if (abandoned) this.#shapes.dots(abandoned, palette['dead-end']);
    if (route)
      ribbons.push({
        ...this.#styles[Look.Path].ribbon!,
        width: this.#routeWidth(),
        look: Look.Path,
        sides: route,
        isOwn: true,
      });

    const rim = Math.max(1, Math.round(this.#size / 22));
    for (const { color, width, edge, sides, look } of ribbons)
      this.#shapes.arms(sides, this.#size * width, edge ?? color, look);
    for (const { color, width, edge, sides } of ribbons)
      if (edge) this.#shapes.arms(sides, this.#size * width - 2 * rim, color, Look.Path + 1, rim);
    const own = ribbons.findLast(({ isOwn }) => isOwn);
    if (!own || own.width <= 0.3) return undefined;
    // The gold of a call that has returned stops short of its caller, which has not.
    if (own !== ribbons.at(-1) && ribbons.at(-1)?.edge && !own.edge)
      this.#shapes.arms(0, this.#size * own.width + 2, own.color, Look.Path + 2);
    return own.color;
  }

  /** A path with no numbers on it is slimmer, so that the traps under it show. */
  #routeWidth(): number {
    const { scene } = this.picture;
    const hasNumbers = scene.options.labels !== 'none' && scene.label(scene.grid.start) !== undefined;
    return hasNumbers ? WIDE : 0.42;
  }

  #ribbonOf(cell: Cell, look: Look): Style['ribbon'] {
    const { scene, palette } = this.picture;
    const accent = scene.accents.get(cell);
    if (accent?.kind === 'snake') {
      const tail = this.#styles[scene.playhead.trace.hasCalls ? Look.Carved : Look.Finished].ribbon!;
      const width = tail.width + (0.56 - tail.width) * accent.strength;
      return { color: mix(tail.color, palette.frontier, accent.strength), width };
    }
    return scene.sets || (accent?.kind === 'flash' && accent.strength === 1) ? undefined : this.#styles[look].ribbon;
  }

  /** The shape at the centre that tells a state without colour. Gives the colour under a label. */
  #node(cell: Cell, look: Look, ribbon: Color | undefined, ground: Color): Color | undefined {
    const { scene, palette } = this.picture;
    const accent = scene.accents.get(cell);
    const isLabelled = this.#textSize(scene.label(cell)) > 0;
    if (accent?.kind === 'snake' && accent.strength === 1) {
      this.#shapes.disc(0.38, palette.frontier);
      if (!isLabelled) this.#shapes.disc(0.13, palette.floor);
      return palette.frontier;
    }
    if (accent?.kind === 'flash' && accent.strength === 1) {
      if (isLabelled) this.#shapes.disc(0.3, ground);
      else this.#shapes.cross(0.2, inkOn(ground));
      return ground;
    }
    if (look === Look.Queued && !ribbon) {
      const inside = mix(palette.floor, palette.frontier, 0.14);
      this.#shapes.disc(isLabelled ? 0.42 : 0.3, palette.frontier);
      this.#shapes.disc(isLabelled ? 0.34 : 0.18, inside);
      return inside;
    }
    if (cell === scene.head && look !== Look.DeadEnd && look !== Look.Filled) {
      const color = look === Look.Path ? palette.path : palette.trying;
      this.#shapes.disc(0.44, palette.wall);
      this.#shapes.disc(0.37, color);
      return color;
    }
    if ((look === Look.DeadEnd || look === Look.Filled) && !ribbon && !isLabelled)
      this.#shapes.cross(0.12, palette['dead-end']);
    if (look === Look.Explored && !ribbon && !isLabelled) this.#shapes.disc(0.12, palette.trying);
    return ribbon;
  }

  #stairs(cell: Cell): void {
    const { scene, palette } = this.picture;
    for (const side of [UP, DOWN])
      if (scene.grid.isOpen(cell, side)) this.#shapes.stair(side === UP, palette.wall, palette.floor);
  }

  #end(cell: Cell): void {
    const { scene, palette, lettering } = this.picture;
    const isStart = cell === scene.grid.start;
    const color = isStart ? palette.start : palette.goal;
    const letter = isStart ? lettering.start : lettering.goal;
    this.#shapes.disc(0.47, cell === scene.head ? palette.wall : isStart ? palette.floor : palette['path-edge']);
    this.#shapes.disc(0.41, color);
    const label = scene.label(cell);
    const size = this.#textSize(label, 0.3);
    if (size === 0) return this.#shapes.text(letter, this.#size * 0.54, inkOn(color));
    this.#shapes.text(letter, this.#size * 0.4, inkOn(color), -0.14);
    this.#shapes.text(format(label!), size, inkOn(color), 0.19);
  }

  #label(cell: Cell, look: Look, under: Color | undefined, ground: Color): void {
    const { scene, palette } = this.picture;
    const isGraded = costRangeOf(scene.playhead.trace.run.grid).isGraded && scene.options.labels === 'auto';
    const label = scene.label(cell) ?? (isGraded && (look === Look.Floor || under) ? scene.grid.cost(cell) : undefined);
    const size = this.#textSize(label);
    if (size === 0) return;
    if (!under) this.#shapes.disc(0.3, ground);
    const isQuiet = look === Look.DeadEnd && !scene.accents.has(cell);
    const color = under ? inkOn(under) : isQuiet ? palette['dead-end'] : palette.wall;
    this.#shapes.text(format(label!), size, color);
  }

  /** 0 if the number would not be legible. */
  #textSize(label: number | undefined, tallest = 0.42): number {
    if (label === undefined) return 0;
    const { scene, layout } = this.picture;
    // A decimal point is about half as wide as a digit.
    const digits = format(label).length - (format(label).includes('.') ? 0.5 : 0);
    const size = this.#size * tallest * Math.min(1, 2.25 / (digits + 0.6));
    return size >= SMALLEST_TEXT * layout.ratio || scene.grid.cellCount <= ALWAYS_LABELLED ? size : 0;
  }

  #accent(cell: Cell): void {
    const { scene, palette } = this.picture;
    const accent = scene.accents.get(cell);
    if (accent?.kind === 'bump') this.#shapes.bar(accent.side!, palette.backtrack, 0.16);
    if (accent?.kind === 'pass') this.#shapes.bar(accent.side!, palette['dead-end'], 0.16);
    if (accent?.kind === 'wall') this.#shapes.bar(accent.side!, palette.frontier, 0.06 + 0.16 * accent.strength);
  }
}

const format = (label: number): string => String(Math.round(label * 100) / 100);

/** Neighbouring numbers get hues far apart. */
function hueOf(set: number): Color {
  return toColor([0, 2.1, 4.2].map((phase) => 140 + 110 * Math.cos(set * 2.4 + phase)));
}
