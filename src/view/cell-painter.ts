// Draws one cell, and nothing outside its square, so that any cell can be repainted alone.
import type { Cell } from '../core/maze/maze.js';
import { bit, DOWN, FLAT_SIDES, NO_SIDE, opposite, SHIFTS, type Side, UP } from '../core/maze/sides.js';
import { costRangeOf } from './costs.js';
import { centerOf, type Layout } from './geometry.js';
import { Look, type Style, stylesFor, WIDE } from './looks.js';
import { type Color, inkOn, mix, type Palette, toColor } from './palette.js';
import type { Pen } from './pen.js';
import type { Scene } from './scene.js';

export interface Lettering {
  start: string;
  goal: string;
  floor: (level: number) => string;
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
  #x = 0;
  #y = 0;

  constructor(
    private readonly pen: Pen,
    private readonly picture: Picture,
  ) {
    this.#styles = stylesFor(picture.palette);
    this.#size = picture.layout.pitch - picture.layout.wall;
  }

  /** All but the walls. */
  paint(cell: Cell): void {
    const { scene, layout } = this.picture;
    ({ x: this.#x, y: this.#y } = centerOf(layout, scene.grid, cell));
    const look = scene.look(cell);
    const ground = this.#ground(cell, look);
    this.pen.rect(
      this.#x - this.#size / 2 - layout.wall,
      this.#y - this.#size / 2 - layout.wall,
      layout.pitch,
      layout.pitch,
      ground,
    );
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
    if (look === Look.Queued && scene.playhead.trace.run.phase === 'build' && scene.grid.openSides(cell) === 0) {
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
    const width = Math.max(layout.ratio, this.#size / 22);
    const reach = this.#size / 2 - width / 2 - 1;
    const color = mix(ground, palette.trap, 0.85);
    for (const shift of [-1.5, -0.75, 0, 0.75, 1.5]) {
      const [near, far] = shift < 0 ? [-reach, reach + shift * reach] : [shift * reach - reach, reach];
      this.pen.line(this.#x + near, this.#y + far, this.#x + far, this.#y + near, width, color);
    }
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
    for (const side of FLAT_SIDES) {
      const next = grid.beside(cell, side);
      if (next !== undefined && scene.entrance(next) === opposite(side)) link(next, scene.look(next), bit(side));
    }
    if (ribbons.length > 1) ribbons.sort((a, b) => a.look - b.look);
    const route = scene.route?.sides(cell) ?? 0;
    const abandoned = (scene.abandoned?.sides(cell) ?? 0) & ~route;
    if (abandoned) this.#dots(abandoned, palette['dead-end']);
    if (route)
      ribbons.push({ ...this.#styles[Look.Path].ribbon!, width: this.#routeWidth(), look, sides: route, isOwn: true });

    const rim = Math.max(1, Math.round(this.#size / 22));
    for (const { color, width, edge, sides } of ribbons) this.#arms(sides, this.#size * width, edge ?? color);
    for (const { color, width, edge, sides } of ribbons)
      if (edge) this.#arms(sides, this.#size * width - 2 * rim, color);
    const own = ribbons.findLast(({ isOwn }) => isOwn);
    if (!own || own.width <= 0.3) return undefined;
    // The gold of a call that has returned stops short of its caller, which has not.
    if (own !== ribbons.at(-1) && ribbons.at(-1)?.edge && !own.edge)
      this.#arms(0, this.#size * own.width + 2, own.color);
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
      const tail = this.#styles[scene.playhead.trace.structure === 'stack' ? Look.Carved : Look.Finished].ribbon!;
      const width = tail.width + (0.56 - tail.width) * accent.strength;
      return { color: mix(tail.color, palette.frontier, accent.strength), width };
    }
    return scene.sets || (accent?.kind === 'flash' && accent.strength === 1) ? undefined : this.#styles[look].ribbon;
  }

  /** Bands from the centre to the edge of the square on the given sides, and a round joint. */
  #arms(sides: number, width: number, color: Color): void {
    const thickness = this.#size - 2 * Math.round((this.#size - Math.max(1, width)) / 2);
    const half = thickness / 2;
    for (const side of FLAT_SIDES) {
      if (!(sides & bit(side))) continue;
      const [down, across] = SHIFTS[side];
      const length = this.#size / 2 + (down + across < 0 ? this.picture.layout.wall : 0);
      if (down) this.pen.rect(this.#x - half, this.#y - (down < 0 ? length : 0), thickness, length, color);
      else this.pen.rect(this.#x - (across < 0 ? length : 0), this.#y - half, length, thickness, color);
    }
    if (thickness > 3) this.pen.disc(this.#x, this.#y, half, color);
    else this.pen.rect(this.#x - half, this.#y - half, thickness, thickness, color);
  }

  #dots(sides: number, color: Color): void {
    const radius = this.#size * 0.09;
    this.pen.disc(this.#x, this.#y, radius, color);
    for (const side of FLAT_SIDES) {
      const [down, across] = SHIFTS[side].map((shift) => (shift * this.#size) / 3);
      if (sides & bit(side)) this.pen.disc(this.#x + across, this.#y + down, radius, color);
    }
  }

  /** The shape at the centre that tells a state without colour. Gives the colour under a label. */
  #node(cell: Cell, look: Look, ribbon: Color | undefined, ground: Color): Color | undefined {
    const { scene, palette } = this.picture;
    const accent = scene.accents.get(cell);
    const isLabelled = this.#textSize(scene.label(cell)) > 0;
    if (accent?.kind === 'snake' && accent.strength === 1) {
      this.#disc(0.38, palette.frontier);
      if (!isLabelled) this.#disc(0.13, palette.floor);
      return palette.frontier;
    }
    if (accent?.kind === 'flash' && accent.strength === 1) {
      if (isLabelled) this.#disc(0.3, ground);
      else this.#cross(0.2, inkOn(ground));
      return ground;
    }
    if (look === Look.Queued && !ribbon) {
      const inside = mix(palette.floor, palette.frontier, 0.14);
      this.#disc(isLabelled ? 0.42 : 0.3, palette.frontier);
      this.#disc(isLabelled ? 0.34 : 0.18, inside);
      return inside;
    }
    if (cell === scene.head && look !== Look.DeadEnd && look !== Look.Filled) {
      const color = look === Look.Path ? palette.path : palette.trying;
      this.#disc(0.44, palette.wall);
      this.#disc(0.37, color);
      return color;
    }
    if ((look === Look.DeadEnd || look === Look.Filled) && !ribbon && !isLabelled)
      this.#cross(0.12, palette['dead-end']);
    if (look === Look.Explored && !ribbon && !isLabelled) this.#disc(0.12, palette.trying);
    return ribbon;
  }

  #disc(share: number, color: Color): void {
    this.pen.disc(this.#x, this.#y, Math.min(this.#size * share, this.#size / 2 - 1), color);
  }

  #cross(share: number, color: Color): void {
    const reach = Math.max(1.5, this.#size * share);
    const width = Math.max(1, reach / 2.2);
    this.pen.line(this.#x - reach, this.#y - reach, this.#x + reach, this.#y + reach, width, color);
    this.pen.line(this.#x - reach, this.#y + reach, this.#x + reach, this.#y - reach, width, color);
  }

  /** Up in the top right corner, down in the bottom left. */
  #stairs(cell: Cell): void {
    const { scene, palette } = this.picture;
    for (const [side, sign] of [
      [UP, -1],
      [DOWN, 1],
    ]) {
      if (!scene.grid.isOpen(cell, side)) continue;
      const radius = this.#size * 0.19;
      const away = this.#size / 2 - radius - 1;
      const [x, y, reach] = [this.#x - sign * away, this.#y + sign * away, radius * 0.5];
      this.pen.disc(x, y, radius, palette.wall);
      for (const wing of [-reach, reach]) {
        this.pen.line(
          x + wing,
          y - (sign * reach) / 2,
          x,
          y + sign * reach * 0.6,
          Math.max(1, radius / 3),
          palette.floor,
        );
      }
    }
  }

  #end(cell: Cell): void {
    const { scene, palette, lettering } = this.picture;
    const isStart = cell === scene.grid.start;
    const color = isStart ? palette.start : palette.goal;
    const letter = isStart ? lettering.start : lettering.goal;
    this.#disc(0.47, cell === scene.head ? palette.wall : isStart ? palette.floor : palette['path-edge']);
    this.#disc(0.41, color);
    const label = scene.label(cell);
    const size = this.#textSize(label, 0.3);
    if (size === 0) return this.pen.text(letter, this.#x, this.#y, this.#size * 0.54, inkOn(color));
    this.pen.text(letter, this.#x, this.#y - this.#size * 0.14, this.#size * 0.4, inkOn(color));
    this.pen.text(format(label!), this.#x, this.#y + this.#size * 0.19, size, inkOn(color));
  }

  #label(cell: Cell, look: Look, under: Color | undefined, ground: Color): void {
    const { scene, palette } = this.picture;
    const isGraded = costRangeOf(scene.playhead.trace.run.grid).isGraded && scene.options.labels === 'auto';
    const label = scene.label(cell) ?? (isGraded && (look === Look.Floor || under) ? scene.grid.cost(cell) : undefined);
    const size = this.#textSize(label);
    if (size === 0) return;
    if (!under) this.#disc(0.3, ground);
    const isQuiet = look === Look.DeadEnd && !scene.accents.has(cell);
    const color = under ? inkOn(under) : isQuiet ? palette['dead-end'] : palette.wall;
    this.pen.text(format(label!), this.#x, this.#y, size, color);
  }

  /** 0 if the number would not be legible. */
  #textSize(label: number | undefined, tallest = 0.42): number {
    if (label === undefined) return 0;
    const { scene, layout } = this.picture;
    const size = this.#size * tallest * Math.min(1, 2.25 / (format(label).length + 0.6));
    return size >= SMALLEST_TEXT * layout.ratio || scene.grid.cellCount <= ALWAYS_LABELLED ? size : 0;
  }

  #accent(cell: Cell): void {
    const { scene, palette } = this.picture;
    const accent = scene.accents.get(cell);
    if (accent?.kind === 'bump') this.#bar(accent.side!, palette.backtrack, 0.16);
    if (accent?.kind === 'pass') this.#bar(accent.side!, palette['dead-end'], 0.16);
    if (accent?.kind === 'wall') this.#bar(accent.side!, palette.frontier, 0.06 + 0.16 * accent.strength);
  }

  /** A band along the inside of one side. */
  #bar(side: Side, color: Color, share: number): void {
    const [down, across, up] = SHIFTS[side];
    const thickness = Math.max(2, Math.round(this.#size * share));
    const [width, height] = up
      ? [thickness * 2, thickness * 2]
      : down
        ? [this.#size, thickness]
        : [thickness, this.#size];
    const x = this.#x + ((across + up) * (this.#size - width)) / 2;
    const y = this.#y + ((down - up) * (this.#size - height)) / 2;
    this.pen.rect(x - width / 2, y - height / 2, width, height, color);
  }
}

const format = (label: number): string => String(Math.round(label * 100) / 100);

/** Neighbouring numbers get hues far apart. */
function hueOf(set: number): Color {
  return toColor([0, 2.1, 4.2].map((phase) => 140 + 110 * Math.cos(set * 2.4 + phase)));
}
