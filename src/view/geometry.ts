// Where things are in the picture, and which cell is at a point. All lengths are in device pixels.
import type { Cell, Maze, Position } from '../core/maze/maze.js';
import type { Side } from '../core/maze/sides.js';

export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

export interface Viewport {
  width: number;
  height: number;
  /** The number of device pixels in a CSS pixel. */
  ratio: number;
  /** Whether cells may grow to fill the viewport, however few there are. */
  isFull?: boolean;
}

/** `x` and `y` say which point of the whole picture, from 0 to 1, is in the middle. */
export interface Camera extends Point {
  zoom: number;
}

export const WHOLE: Camera = { zoom: 1, x: 0.5, y: 0.5 };

export interface Angle {
  /** The rotation around the vertical axis, in radians. */
  turn: number;
  /** How much of a floor's depth is seen: 1 from straight above. */
  tilt: number;
  camera?: Camera;
  /** The floor that is shown alone, from above. */
  floor?: number | undefined;
}

export const FIRST_ANGLE: Angle = { turn: 0.22, tilt: 0.42 };

export interface Layout extends Viewport {
  /** The distance from one cell to the next. Where walls are drawn it is a whole number, so that they are sharp. */
  pitch: number;
  /** The thickness of a thin wall. A cell's square includes its north and west walls. */
  wall: number;
  /** Whether cells are large enough for shapes, rather than flat colour. */
  isDetailed: boolean;
  /** The room for row and column numbers; 0 if they would not be legible. */
  gutter: number;
  /** The top left corner of each floor. */
  floors: Point[];
  /** The whole picture, which reaches beyond the viewport when zoomed. */
  extent: Box;
  /** The only floor that is drawn, when the others are hidden. */
  only?: number;
  /** In a maze of another shape: the fractional row and column of the square that has a cell's centre. */
  squareOf?: (cell: Cell) => Position;
}

export type Span = Pick<Maze, 'rows' | 'cols' | 'levels'>;

const LARGEST_PITCH = 96;
const GUTTER = 20;
const MARGIN = 7;
const FLOOR_TITLE = 18;

const isDetailedAt = (pitch: number, ratio: number) => pitch >= Math.max(9, 5 * ratio);

/** A wall grows with its cell, but the outer wall must fit in the margin. */
export const wallFor = (pitch: number, ratio: number): number =>
  Math.max(1, Math.round(Math.min(pitch / 9, MARGIN * ratio)));

/** How many floors to put in a row so that cells come out largest. */
export function bestArrangement({ rows, cols, levels }: Span, viewport: Viewport, gutter: number) {
  const title = levels > 1 && gutter > 0 ? Math.round(FLOOR_TITLE * viewport.ratio) : 0;
  const margin = Math.round((levels > 100 ? 1 : MARGIN) * viewport.ratio);
  const padding = { x: gutter + 2 * margin, y: gutter + title + 2 * margin };
  let best = { across: Math.ceil(Math.sqrt(levels)), pitch: 0.01 };
  for (let across = 1; across <= Math.min(levels, viewport.width); across++) {
    const pitch = Math.min(
      (viewport.width / across - padding.x) / cols,
      (viewport.height / Math.ceil(levels / across) - padding.y) / rows,
      viewport.isFull ? Infinity : LARGEST_PITCH * viewport.ratio,
    );
    if (pitch >= best.pitch) best = { across, pitch };
  }
  return { ...best, padding, margin };
}

export function layOut(maze: Span & { tiled: boolean }, viewport: Viewport, camera = WHOLE, hasRulers = true): Layout {
  const { ratio } = viewport;
  let gutter = hasRulers ? Math.round(GUTTER * ratio) : 0;
  if (bestArrangement(maze, viewport, gutter).pitch * camera.zoom < 9 * ratio) gutter = 0;
  const { across, padding, margin, pitch: fitted } = bestArrangement(maze, viewport, gutter);
  const exact = fitted * camera.zoom;
  const pitch = exact >= 3 ? Math.floor(exact) : exact;
  const wall = maze.tiled || pitch < 3 ? 0 : wallFor(pitch, ratio);

  const slot = { x: Math.ceil(maze.cols * pitch) + padding.x, y: Math.ceil(maze.rows * pitch) + padding.y };
  const width = across * slot.x;
  const height = Math.ceil(maze.levels / across) * slot.y;
  const extent = {
    x: offset(viewport.width, width, camera.x),
    y: offset(viewport.height, height, camera.y),
    width,
    height,
  };
  const floors = Array.from({ length: maze.levels }, (_, level) => ({
    x: extent.x + (level % across) * slot.x + padding.x - margin,
    y: extent.y + Math.floor(level / across) * slot.y + padding.y - margin,
  }));
  return { ...viewport, pitch, wall, isDetailed: isDetailedAt(pitch, ratio), gutter, floors, extent };
}

/**
 * Where a picture begins along one axis. A picture that fits is centred, and a larger one pans only as far as its edge.
 */
export function offset(room: number, length: number, focus: number): number {
  if (length <= room) return Math.round((room - length) / 2);
  return Math.round(Math.max(room - length, Math.min(0, room / 2 - focus * length)));
}

export function cornerOf(layout: Layout, maze: Maze, cell: Cell): Point {
  const { row, col, level } = layout.squareOf?.(cell) ?? maze.position(cell);
  const floor = layout.floors[level];
  return { x: floor.x + col * layout.pitch, y: floor.y + row * layout.pitch };
}

export function centerOf(layout: Layout, maze: Maze, cell: Cell): Point {
  const { x, y } = cornerOf(layout, maze, cell);
  const half = (layout.pitch + layout.wall) / 2;
  return { x: x + half, y: y + half };
}

/** A point in the maze: its cell, and how far across and down that cell it is, from 0 to 1. */
export interface CellPoint extends Point {
  cell: Cell;
  /** Only in a maze of another shape: the cell's sides, nearest first, and how many pitches away each is. */
  edges?: { side: Side; gap: number }[];
}

/** The rows and columns of a floor that are in view, each as [first, past the last]. */
export function visibleRange(layout: Layout, maze: Span, level: number) {
  const span = (origin: number, room: number, count: number) => [
    Math.max(0, Math.floor(-origin / layout.pitch)),
    Math.min(count, Math.ceil((room - origin) / layout.pitch)),
  ];
  const { x, y } = layout.floors[level];
  return { rows: span(y, layout.height, maze.rows), cols: span(x, layout.width, maze.cols) };
}

/** The point at a fractional row and column, or undefined outside the maze. */
export function cellPointOn(maze: Maze, row: number, col: number, level: number): CellPoint | undefined {
  if (!(row >= 0 && col >= 0 && row < maze.rows && col < maze.cols)) return undefined;
  return { cell: maze.cellAt(Math.floor(row), Math.floor(col), level), x: col % 1, y: row % 1 };
}

export function cellPointAt({ floors, pitch, wall }: Layout, maze: Maze, { x, y }: Point): CellPoint | undefined {
  for (const [level, floor] of floors.entries()) {
    const found = cellPointOn(maze, (y - floor.y - wall / 2) / pitch, (x - floor.x - wall / 2) / pitch, level);
    if (found) return found;
  }
  return undefined;
}
