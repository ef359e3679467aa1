// Draws one cell, and nothing outside its square, so that any cell can be repainted alone. A "ribbon" is the band of
// colour that joins a cell to the cell from which the run entered it.
import type { Cell } from '../core/maze/maze.js';
import { bit, DOWN, FLAT_SIDES, NO_SIDE, opposite, UP } from '../core/maze/sides.js';
import { CellShapes } from './cell-shapes.js';
import { CellState, costRangeOf, type Style, stylesFor } from './cell-styles.js';
import { centerOf, type Layout } from './geometry.js';
import type { Graphics } from './graphics.js';
import type { Numbering } from './numbering.js';
import { type Color, mix, type Palette, textColorOn, toColor } from './palette.js';
import type { Scene } from './scene.js';

/** The texts of a picture, in the reader's language and numbering. */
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
  /** The ring around the head is an element over the canvas, so it is not painted. */
  hasHeadRing?: boolean;
}

const SMALLEST_TEXT = 8;
/** A number takes more of a small cell, so as to keep this size in CSS pixels. */
const READABLE_TEXT = 11;
const ALWAYS_LABELLED = 25;

export class CellPainter {
  readonly #styles: Style[];
  /** The width of a cell, without its walls. */
  readonly #size: number;
  /** The size of a short number, as a fraction of the cell's width. */
  readonly #textShare: number;
  /** The width of the disc under a number, as a fraction of the cell's width. */
  readonly #discShare: number;
  readonly #shapes: CellShapes;

  constructor(
    graphics: Graphics,
    private readonly picture: Picture,
    shapes?: CellShapes,
  ) {
    this.#styles = stylesFor(picture.palette);
    this.#size = picture.layout.pitch - picture.layout.wall;
    this.#textShare = Math.min(0.42, Math.max(0.29, (READABLE_TEXT * picture.layout.ratio) / this.#size));
    this.#discShare = Math.min(0.72, 1.9 * this.#textShare);
    this.#shapes = shapes ?? new CellShapes(graphics, this.#size, picture.layout.wall);
  }

  /** Paints everything in the cell except its walls, or only the given part of that. */
  paint(cell: Cell, only?: 'floor' | 'marks'): void {
    const { scene, layout } = this.picture;
    ({ x: this.#shapes.x, y: this.#shapes.y } = centerOf(layout, scene.grid, cell));
    this.#shapes.cell = cell;
    const state = scene.state(cell);
    const background = this.#background(cell, state);
    if (only !== 'marks') {
      this.#shapes.background(background);
      this.#cost(cell, background);
    }
    if (only === 'floor') return;
    const label = this.#labelOf(cell, state);
    const isLabelled = this.#textSize(label) > 0;
    const ribbon = this.#ribbons(cell, state, isLabelled);
    if (cell === scene.head && !this.picture.hasHeadRing) {
      this.#shapes.disc(0.5, this.picture.palette.wall);
      this.#shapes.disc(0.42, background);
    }
    const underLabel = this.#node(cell, state, ribbon, background, isLabelled);
    if (scene.grid.isEnd(cell)) this.#end(cell);
    this.#stairs(cell);
    if (isLabelled && !scene.grid.isEnd(cell)) this.#label(cell, label!, state, underLabel, background);
    this.#highlight(cell);
  }

  #background(cell: Cell, state: CellState): Color {
    const { scene, palette } = this.picture;
    const highlight = scene.highlights.get(cell);
    let { background } = this.#styles[state];
    if (scene.sets && state !== CellState.Uncarved) background = mix(palette.floor, hueOf(scene.sets[cell]), 0.28);
    if (state === CellState.Queued && scene.playhead.trace.run.kind === 'build' && scene.grid.openSides(cell) === 0) {
      background = palette.uncarved;
    }
    if (highlight?.kind === 'flash') return mix(background, palette.backtrack, highlight.strength);
    if (highlight?.kind === 'glow') return mix(background, palette.frontier, highlight.strength * 0.8);
    const cost = scene.grid.cost(cell);
    if (cost === 1 || state === CellState.Solid) return background;
    const { highest, isGraded } = costRangeOf(scene.playhead.trace.run.grid);
    return mix(background, palette.trap, isGraded ? 0.34 * Math.min(1, cost / highest) : 0.14);
  }

  /** Traps are hatched, so that they cannot be taken for the solid flash of a backtrack. */
  #cost(cell: Cell, background: Color): void {
    const { scene, palette, layout } = this.picture;
    if (scene.grid.cost(cell) <= 1 || costRangeOf(scene.playhead.trace.run.grid).isGraded) return;
    this.#shapes.hatch(Math.max(layout.ratio, this.#size / 22), mix(background, palette.trap, 0.85));
  }

  /** Draws each ribbon in the style of the cell that it leads into. Returns the colour at the cell's centre. */
  #ribbons(cell: Cell, state: CellState, isLabelled: boolean): Color | undefined {
    const { scene, palette } = this.picture;
    const { grid } = scene;
    if (state === CellState.Solid) return undefined;
    const ribbons: (NonNullable<Style['ribbon']> & { state: CellState; sides: number; isOwn: boolean })[] = [];
    const link = (owner: Cell, state: CellState, sides: number) => {
      const ribbon = this.#ribbonOf(owner, state);
      if (ribbon)
        ribbons.push({
          color: ribbon.color,
          width: ribbon.width,
          edge: ribbon.edge,
          isBold: ribbon.isBold,
          state,
          sides,
          isOwn: owner === cell,
        });
    };
    link(cell, state, bit(scene.entrance(cell)) | bit(NO_SIDE));
    for (const side of grid.levels > 1 ? FLAT_SIDES : grid.sidesAt(cell)) {
      const next = grid.beside(cell, side);
      if (next !== undefined && scene.entrance(next) === opposite(side)) link(next, scene.state(next), bit(side));
    }
    if (ribbons.length > 1) ribbons.sort((a, b) => a.state - b.state);
    const route = scene.route?.sides(cell) ?? 0;
    const abandoned = (scene.abandonedRoute?.sides(cell) ?? 0) & ~route;
    if (abandoned) this.#shapes.dots(abandoned, palette['dead-end']);
    if (route)
      ribbons.push({
        ...this.#styles[CellState.Path].ribbon!,
        state: CellState.Path,
        sides: route,
        isOwn: true,
      });

    const own = ribbons.findLast(({ isOwn }) => isOwn);
    if (own?.isBold) {
      const width = isLabelled ? this.#discShare : own.width;
      // The path's ribbon from a call that has returned must not cover its caller, which has not returned yet.
      const isCaller = !own.edge && ribbons.at(-1)!.edge;
      if (isLabelled || isCaller)
        ribbons.push({ ...own, width, sides: 0, state: isCaller ? CellState.Path + 2 : own.state });
    }
    const rim = Math.max(1, Math.round(this.#size / 36));
    // In a small cell, a bold ribbon must stay wider than a wall, and an outline must leave room for the gold.
    for (const ribbon of ribbons)
      if (ribbon.isBold) ribbon.width = Math.max(ribbon.width, ((ribbon.edge ? 5 : 3.2) * rim) / this.#size);
    for (const { color, width, edge, sides, state } of ribbons)
      if (state <= CellState.Path) this.#shapes.arms(sides, this.#size * width, edge ?? color, state);
    for (const { color, width, edge, sides, state } of ribbons) {
      if (edge) this.#shapes.arms(sides, this.#size * width - 2 * rim, color, CellState.Path + 1, rim);
      if (state > CellState.Path) this.#shapes.arms(sides, this.#size * width, color, state);
    }
    return own?.isBold ? own.color : undefined;
  }

  #ribbonOf(cell: Cell, state: CellState): Style['ribbon'] {
    const { scene, palette } = this.picture;
    const highlight = scene.highlights.get(cell);
    if (highlight?.kind === 'snake') {
      const tail = this.#styles[scene.playhead.trace.hasCalls ? CellState.Carved : CellState.Finished].ribbon!;
      const width = tail.width + (0.36 - tail.width) * highlight.strength;
      return { color: mix(tail.color, palette.frontier, highlight.strength), width, isBold: true };
    }
    return scene.sets || (highlight?.kind === 'flash' && highlight.strength === 1)
      ? undefined
      : this.#styles[state].ribbon;
  }

  /** Draws the mark that shows a cell's state without relying on colour. Returns the colour under the label. */
  #node(
    cell: Cell,
    state: CellState,
    ribbon: Color | undefined,
    background: Color,
    isLabelled: boolean,
  ): Color | undefined {
    const { scene, palette } = this.picture;
    const highlight = scene.highlights.get(cell);
    if (highlight?.kind === 'snake' && highlight.strength === 1) {
      this.#shapes.disc(0.33, palette.frontier);
      if (!isLabelled) this.#shapes.disc(0.13, palette.floor);
      return palette.frontier;
    }
    if (highlight?.kind === 'flash' && highlight.strength === 1) {
      if (isLabelled) this.#shapes.disc(0.3, background);
      else this.#shapes.cross(0.2, textColorOn(background));
      return background;
    }
    if (state === CellState.Queued && !ribbon) {
      const inside = mix(palette.floor, palette.frontier, 0.14);
      this.#shapes.disc(isLabelled ? 0.39 : 0.28, palette.frontier);
      this.#shapes.disc(isLabelled ? 0.32 : 0.18, inside);
      return inside;
    }
    // The head is green, so it is not drawn on a cell that has just been unmarked, failed or filled.
    if (cell === scene.head && ![CellState.Floor, CellState.DeadEnd, CellState.Filled].includes(state)) {
      const color = state === CellState.Path ? palette.path : palette.trying;
      this.#shapes.disc(0.33, color);
      return color;
    }
    // Numbers on the stack stand on a pale disc, which leaves the solid colour to the head.
    if (isLabelled && ribbon === palette.trying) {
      const inside = mix(palette.floor, ribbon, 0.24);
      this.#shapes.disc(this.#discShare / 2 - Math.max(1 / 36, 1.2 / this.#size), inside);
      return inside;
    }
    if ((state === CellState.DeadEnd || state === CellState.Filled) && !ribbon && !isLabelled)
      this.#shapes.cross(0.09, palette['dead-end']);
    if (state === CellState.Explored && !ribbon && !isLabelled) this.#shapes.disc(0.09, palette.trying);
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
    if (!isStart) this.#shapes.disc(0.42, palette['path-edge']);
    this.#shapes.disc(isStart ? 0.42 : 0.42 - Math.max(1 / 36, 1 / this.#size), color);
    const label = scene.label(cell);
    const size = this.#textSize(label, 0.3 * Math.min(1, this.#textShare / 0.35));
    if (size === 0) return this.#shapes.text(letter, this.#size * 0.48, textColorOn(color), 0, true);
    this.#shapes.text(letter, this.#size * 0.38, textColorOn(color), -0.13, true);
    this.#shapes.text(format(label!), size, textColorOn(color), 0.19);
  }

  /** The run's number for a cell, or else its cost where costs are many. */
  #labelOf(cell: Cell, state: CellState): number | undefined {
    const { scene } = this.picture;
    const showsCost =
      costRangeOf(scene.playhead.trace.run.grid).isGraded &&
      scene.options.labels === 'auto' &&
      (state === CellState.Floor || this.#styles[state].ribbon?.isBold || scene.route?.sides(cell));
    return scene.label(cell) ?? (showsCost ? scene.grid.cost(cell) : undefined);
  }

  #label(cell: Cell, label: number, state: CellState, under: Color | undefined, background: Color): void {
    const { scene, palette } = this.picture;
    if (!under) this.#shapes.disc(0.8 * this.#textShare, background);
    const isQuiet = state === CellState.DeadEnd && !scene.highlights.has(cell);
    const color = under ? textColorOn(under) : isQuiet ? mix(palette['dead-end'], palette.wall, 0.25) : palette.wall;
    this.#shapes.text(format(label), this.#textSize(label), color);
  }

  /** Returns 0 if the number would be too small to read. */
  #textSize(label: number | undefined, tallest = this.#textShare): number {
    if (label === undefined) return 0;
    const { scene, layout } = this.picture;
    // A decimal point is about half as wide as a digit.
    const digits = format(label).length - (format(label).includes('.') ? 0.5 : 0);
    const size = this.#size * Math.min(tallest, Math.min(0.945, 2.6 * tallest) / (digits + 0.6));
    return size >= SMALLEST_TEXT * layout.ratio || scene.grid.cellCount <= ALWAYS_LABELLED ? size : 0;
  }

  #highlight(cell: Cell): void {
    const { scene, palette } = this.picture;
    const highlight = scene.highlights.get(cell);
    if (highlight?.kind === 'bump') this.#shapes.bar(highlight.side!, palette.backtrack, 0.16);
    if (highlight?.kind === 'pass') this.#shapes.bar(highlight.side!, palette['dead-end'], 0.16);
    if (highlight?.kind === 'wall')
      this.#shapes.bar(highlight.side!, palette.frontier, 0.06 + 0.16 * highlight.strength);
  }
}

const format = (label: number): string => String(Math.round(label * 100) / 100);

/** The colour of a set of cells. Sets with neighbouring numbers get very different hues. */
function hueOf(set: number): Color {
  return toColor([0, 2.1, 4.2].map((phase) => 140 + 110 * Math.cos(set * 2.4 + phase)));
}
