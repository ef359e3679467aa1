// The two views of a maze with several floors: all floors stacked and seen from an angle, or one floor seen from above.
import type { Grid } from '../core/maze/grid.js';
import type { Cell } from '../core/maze/maze.js';
import {
  type Angle,
  type Box,
  type Camera,
  type CellPoint,
  cellPointOn,
  centerOf,
  layOut,
  type Layout,
  offset,
  type Point,
  type Viewport,
  WHOLE,
} from './geometry.js';

/** Every floor costs time in every frame. If a maze has more floors than this, only one is drawn. */
export const MAX_DRAWN_FLOORS = 2000;

/** What a camera needs to know of a picture, however its floors are arranged. */
export interface CameraView {
  /** The room for the picture, and where the whole of it lies. */
  readonly frame: Viewport & { extent: Box };
  /** The size of a cell in CSS pixels before any zoom. */
  readonly wholePitch: number;
  centerOf(cell: Cell): Point;
}

/** The extra space between two floors, in cells. */
const HEADROOM = 0.35;
const LARGEST_SCALE = 80;
const SIDE_MARGIN = 56;

/** The floor that is drawn alone, if any. A floor that was chosen in a taller maze becomes the top floor. */
export function singleFloorOf(levels: number, { floor }: Angle): number | undefined {
  return floor === undefined && levels <= MAX_DRAWN_FLOORS ? undefined : Math.min(floor ?? 0, levels - 1);
}

export function floorViewOf(maze: Grid, viewport: Viewport, angle: Angle): Projection | SingleFloorView {
  const floor = singleFloorOf(maze.levels, angle);
  return floor === undefined
    ? new Projection(maze, viewport, angle)
    : new SingleFloorView(maze, viewport, floor, angle.camera);
}

export class Projection implements CameraView {
  readonly frame: CameraView['frame'];
  readonly wholePitch: number;
  /** The length of a cell's side on screen, before the tilt. */
  readonly scale: number;
  /** `across` is the step on screen from one column to the next, and `down` from one row to the next. */
  readonly across: Point;
  readonly down: Point;
  /** Half the width of a floor on screen. */
  readonly reach: number;
  readonly #gap: number;

  constructor(
    private readonly maze: Grid,
    readonly viewport: Viewport,
    { turn, tilt, camera = WHOLE }: Angle,
  ) {
    const { rows, cols, levels } = maze;
    const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
    const width = cols * Math.abs(cos) + rows * Math.abs(sin);
    const depth = tilt * (cols * Math.abs(sin) + rows * Math.abs(cos));
    // No floor hides another, since the gap is more than the longest vertical line across one.
    const gap = tilt * Math.min(rows / Math.abs(cos), cols / Math.abs(sin)) + HEADROOM;
    const height = depth + gap * (levels - 1) + HEADROOM;
    const fitted = Math.min(
      Math.max(viewport.width / 2, viewport.width - 2 * SIDE_MARGIN * viewport.ratio) / width,
      viewport.height / height,
      LARGEST_SCALE * viewport.ratio,
    );
    const scale = fitted * camera.zoom;
    const size = { width: scale * width + 2 * SIDE_MARGIN * viewport.ratio, height: scale * height };
    // Unzoomed, the margins give way in a narrow picture.
    if (camera.zoom === 1) size.width = Math.min(size.width, viewport.width);
    const corner = {
      x: offset(viewport.width, size.width, camera.x),
      y: offset(viewport.height, size.height, camera.y),
    };
    this.frame = { ...viewport, extent: { ...corner, ...size } };
    this.wholePitch = fitted / viewport.ratio;
    this.scale = scale;
    this.across = { x: scale * cos, y: scale * tilt * sin };
    this.down = { x: -scale * sin, y: scale * tilt * cos };
    this.reach = (scale * width) / 2;
    this.#gap = scale * gap;
  }

  /** Rows and columns may be fractions. */
  project(row: number, col: number, level: number): Point {
    const { maze, across, down } = this;
    const { x, y, width, height } = this.frame.extent;
    const [u, v] = [col - maze.cols / 2, row - maze.rows / 2];
    return {
      x: x + width / 2 + u * across.x + v * down.x,
      y: y + height / 2 + u * across.y + v * down.y - (level - (maze.levels - 1) / 2) * this.#gap,
    };
  }

  centerOf(cell: number): Point {
    const { row, col, level } = this.maze.position(cell);
    return this.project(row + 0.5, col + 0.5, level);
  }

  cellPointAt(point: Point): CellPoint | undefined {
    const { maze, across, down } = this;
    const area = across.x * down.y - across.y * down.x;
    for (let level = 0; level < maze.levels; level++) {
      const corner = this.project(0, 0, level);
      const [x, y] = [point.x - corner.x, point.y - corner.y];
      const found = cellPointOn(maze, (across.x * y - across.y * x) / area, (x * down.y - y * down.x) / area, level);
      if (found) return found;
    }
    return undefined;
  }
}

/** In CSS pixels: the room kept for the floor's name below, and for the buttons at its side. */
const NAME_ROOM = 28;
const BUTTON_ROOM = 44;

const OFF_SCREEN: Point = { x: 1e7, y: 1e7 };

export class SingleFloorView implements CameraView {
  readonly layout: Layout;
  readonly frame: Layout;
  readonly wholePitch: number;
  /** Whether a row of buttons fits above the floor. If so, no room is kept at its side. */
  readonly hasRoomAbove: boolean;

  constructor(
    private readonly maze: Grid,
    readonly viewport: Viewport,
    readonly level: number,
    camera?: Camera,
  ) {
    const { rows, cols, levels, tiled } = maze;
    const { width, height, ratio } = viewport;
    this.hasRoomAbove = height - (width * rows) / cols >= (3 * BUTTON_ROOM + NAME_ROOM) * ratio;
    const room = {
      width: this.hasRoomAbove ? width : Math.max(width / 2, width - Math.round(BUTTON_ROOM * ratio)),
      height: Math.max(height / 2, height - Math.round(NAME_ROOM * ratio)),
      ratio,
    };
    const shape = { rows, cols, levels: 1, tiled };
    this.frame = layOut(shape, room, camera);
    this.wholePitch = layOut(shape, room).pitch / ratio;
    const floors: Point[] = levels > MAX_DRAWN_FLOORS ? [] : Array(levels).fill(OFF_SCREEN);
    floors[level] = this.frame.floors[0];
    this.layout = { ...this.frame, width, height, floors, only: level };
  }

  centerOf(cell: Cell): Point {
    return this.maze.position(cell).level === this.level ? centerOf(this.layout, this.maze, cell) : OFF_SCREEN;
  }

  cellPointAt({ x, y }: Point): CellPoint | undefined {
    const { pitch, wall, floors } = this.frame;
    return cellPointOn(
      this.maze,
      (y - floors[0].y - wall / 2) / pitch,
      (x - floors[0].x - wall / 2) / pitch,
      this.level,
    );
  }
}
