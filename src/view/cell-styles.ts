// How a cell is coloured: by its state in the run, and by its cost.
import type { Grid } from '../core/maze/grid.js';
import { type RecordedType, TYPES } from '../core/trace/effects.js';
import type { Trace } from '../core/trace/trace.js';
import { type Color, mix, type Palette } from './palette.js';

/** Where several cells share a pixel, or ribbons meet, the state that is later in this list is drawn on top. */
export const enum CellState {
  Floor,
  Solid,
  Uncarved,
  Finished,
  Explored,
  Filled,
  DeadEnd,
  Walked,
  Carved,
  Trying,
  RandomWalk,
  Queued,
  Path,
}

/** For each kind of step, the state that the step gives to its cell. */
export function statesByStepKind({ hasCalls, run }: Trace): Uint8Array {
  const carved = hasCalls ? CellState.Carved : CellState.Finished;
  const states: Partial<Record<RecordedType, CellState>> = {
    BUILD_START: carved,
    BUILD_CARVE: carved,
    BUILD_FRONTIER: CellState.Queued,
    BUILD_RETIRE: CellState.Finished,
    BUILD_WALK: CellState.RandomWalk,
    BACKTRACK: run.kind === 'build' ? CellState.Finished : run.algorithm.unmarks ? CellState.Floor : CellState.DeadEnd,
    SOLVE_TRY: hasCalls ? CellState.Trying : CellState.Explored,
    SOLVE_RETURN: CellState.Path,
    SOLVE_ENQUEUE: CellState.Queued,
    SOLVE_FILL: CellState.Filled,
    WALK_MOVE: CellState.Walked,
  };
  return Uint8Array.from(TYPES, (type) => states[type] ?? CellState.Floor);
}

export interface Style {
  background: Color;
  /**
   * The band that leads here from the previous cell. Its width is a fraction of the cell's. A bold ribbon widens to a
   * disc under the cell's number, while a faint one is interrupted by the number.
   */
  ribbon?: { color: Color; width: number; edge?: Color; isBold?: boolean };
  /** The only colour of a cell that is too small for shapes. */
  flat: Color;
}

const THIN = 0.08;

/** Returns the styles, indexed by `CellState`. */
export function stylesFor(palette: Palette): Style[] {
  const { floor } = palette;
  const pale = (color: Color, amount: number) => mix(floor, color, amount);
  const plain = (background: Color): Style => ({ background, flat: background });
  const ribbon = (color: Color, width: number, background = floor): Style => ({
    background,
    ribbon: { color, width, isBold: width > THIN },
    flat: color,
  });
  const styles: Record<CellState, Style> = {
    [CellState.Floor]: plain(floor),
    [CellState.Solid]: plain(palette.wall),
    [CellState.Uncarved]: plain(palette.uncarved),
    [CellState.Finished]: ribbon(pale(palette.carved, 0.3), THIN),
    [CellState.Explored]: {
      ...ribbon(pale(palette.trying, 0.45), THIN, pale(palette.trying, 0.15)),
      flat: pale(palette.trying, 0.45),
    },
    [CellState.Filled]: plain(pale(palette['dead-end'], 0.3)),
    [CellState.DeadEnd]: ribbon(pale(palette['dead-end'], 0.34), THIN, pale(palette['dead-end'], 0.12)),
    [CellState.Walked]: ribbon(palette.trying, 0.16),
    [CellState.Carved]: ribbon(palette.carved, 0.22),
    [CellState.Trying]: ribbon(palette.trying, 0.2, pale(palette.trying, 0.08)),
    [CellState.RandomWalk]: ribbon(palette.frontier, 0.22, palette.uncarved),
    [CellState.Queued]: { ...ribbon(pale(palette.frontier, 0.5), THIN), flat: palette.frontier },
    [CellState.Path]: {
      background: pale(palette.path, 0.16),
      flat: palette.path,
      ribbon: { color: palette.path, width: 0.32, edge: palette['path-edge'], isBold: true },
    },
  };
  return Object.values(styles);
}

export interface CostRange {
  highest: number;
  isWeighted: boolean;
  /** Whether there are many different costs. They are then shaded and written, and not hatched as traps. */
  isGraded: boolean;
}

const ranges = new WeakMap<Grid, CostRange>();

export function costRangeOf(grid: Grid): CostRange {
  let range = ranges.get(grid);
  if (range) return range;
  range = { highest: 1, isWeighted: grid.isWeighted(), isGraded: false };
  const cells = range.isWeighted ? grid.cellCount : 0;
  for (let cell = 0; cell < cells; cell++) {
    const cost = grid.cost(cell);
    if (cost < 1 || (cost > 1 && range.highest > 1 && cost !== range.highest)) range.isGraded = true;
    range.highest = Math.max(range.highest, cost);
  }
  ranges.set(grid, range);
  return range;
}
