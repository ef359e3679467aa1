import type { Grid } from '../core/maze/grid.js';
import type { Cell } from '../core/maze/maze.js';
import { bit, NO_SIDE, opposite, type Side } from '../core/maze/sides.js';
import { CLEARS } from '../core/trace/effects.js';
import type { Playhead } from '../core/trace/playhead.js';
import { NONE } from '../core/trace/trace.js';
import { CellState, statesByStepKind } from './cell-styles.js';
import { type Highlight, highlightsAt } from './highlights.js';
import { labelOf, type Labels } from './labels.js';

export interface SceneOptions {
  labels: Labels;
  /** A path to show in gold, whatever the run has found. */
  solution?: readonly Cell[];
  /** The maze with the moves that the solution may make, such as diagonal ones. */
  solutionGrid?: Grid;
  /** Cells to show as waiting, whatever the steps have made of them. */
  frontier?: ReadonlySet<Cell>;
  /** Whether to leave out the red flash of a backtrack. */
  isCalm?: boolean;
  /** The call at the cursor has returned, so the head is at its caller. */
  isResumed?: boolean;
  /** Steps a second, while the run plays. */
  speed?: number;
}

/** A path through the maze, as the sides by which it leaves each cell. */
export class DrawnPath {
  readonly #sides: Int32Array;

  constructor(
    grid: Grid,
    readonly cells: readonly Cell[],
  ) {
    this.#sides = new Int32Array(grid.cellCount);
    cells.forEach((cell, index) => {
      this.#sides[cell] |= bit(NO_SIDE);
      if (index === 0) return;
      const side = grid.sideToward(cells[index - 1], cell);
      this.#sides[cells[index - 1]] |= bit(side);
      this.#sides[cell] |= bit(opposite(side));
    });
  }

  /** Returns a bit for each side, or 0 for a cell that is not on the path. */
  sides(cell: Cell): number {
    return this.#sides[cell];
  }
}

/** Everything that is visible at one step of a run. Every painter draws from a scene. */
export class Scene {
  readonly grid: Grid;
  readonly cursor: number;
  readonly highlights: Map<Cell, Highlight>;
  /** The solver's present cell. */
  readonly head: Cell | undefined;
  /** The path drawn in gold: the answer, or the current plan of a search that replans. */
  readonly route: DrawnPath | undefined;
  /** The plan that a replanning search has just given up. */
  readonly abandonedRoute: DrawnPath | undefined;
  /** The set of each cell, for a generator that joins sets. */
  readonly sets: Int32Array | undefined;
  /** A finished build shows the maze alone. */
  readonly showsMazeAlone: boolean;
  /** While a build goes on, a cell that no passage reaches yet is shown as uncarved. */
  readonly #showsUncarved: boolean;
  readonly #states: Uint8Array;

  constructor(
    readonly playhead: Playhead,
    readonly options: SceneOptions,
    previous?: Scene,
  ) {
    const { trace } = playhead;
    const grid = options.solution && options.solutionGrid?.diagonals ? options.solutionGrid : playhead.grid;
    const isBuild = trace.run.kind === 'build';
    this.grid = grid;
    this.cursor = playhead.cursor;
    this.highlights = highlightsAt(playhead, options.isCalm, options.isResumed);
    this.showsMazeAlone = isBuild && playhead.isFinished && !trace.error;
    // A call that is pruned or cut off never enters its cell.
    const isAtCaller = options.isResumed || (playhead.cursor > 0 && trace.turnsBack(playhead.index));
    const head = isAtCaller ? (trace.from(playhead.index) ?? undefined) : playhead.head;
    this.head = isBuild || (playhead.isFinished && !trace.result.overflow) ? undefined : head;
    this.sets = trace.run.algorithm.joinsSets && !this.showsMazeAlone ? setsOf(grid) : undefined;
    this.#showsUncarved = isBuild && !this.showsMazeAlone;
    this.#states = statesByStepKind(trace);

    const reusable = previous?.playhead === playhead ? [previous.route, previous.abandonedRoute] : [];
    const drawn = (cells: readonly Cell[] | undefined) =>
      cells && (reusable.find((old) => old?.cells === cells) ?? new DrawnPath(grid, cells));
    const [route, before] = playhead.routes.slice(-2).reverse();
    const isWalk = trace.run.kind === 'walk';
    const movesMade = isWalk && route ? Math.max(0, route.cells.indexOf(playhead.head ?? NONE)) : 0;
    // A registered solver may reach the goal and end without a step that shows its path.
    const unreportedPath = playhead.isFinished && !playhead.count('SOLVE_RETURN') ? trace.result.path : null;
    const cells = movesMade > 0 ? route.cells.slice(movesMade) : route?.cells;
    this.route = drawn(options.solution ?? cells ?? (trace.findings && unreportedPath) ?? undefined);
    this.abandonedRoute =
      isWalk && before && movesMade === 0 ? drawn(before.cells.slice(before.cells.indexOf(route.cells[0]))) : undefined;
  }

  state(cell: Cell): CellState {
    const { latest, trace } = this.playhead;
    if (this.grid.isSolid(cell)) return CellState.Solid;
    if (this.showsMazeAlone) return CellState.Floor;
    if (cell !== this.head && this.options.frontier?.has(cell)) return CellState.Queued;
    const state: CellState = latest[cell] === NONE ? CellState.Floor : this.#states[trace.kinds.data[latest[cell]]];
    return state === CellState.Floor && this.#showsUncarved && this.grid.openSides(cell) === 0
      ? CellState.Uncarved
      : state;
  }

  /** The side by which the run came into the cell. A jump is drawn whole, and not cell by cell. */
  entrance(cell: Cell): Side {
    const { trace, latest } = this.playhead;
    let step = latest[cell];
    // A trail that doubles back stays connected only if each cell is drawn with its first entrance.
    const mayDoubleBack = trace.run.kind !== 'build' && !trace.hasCalls && !trace.frontier;
    while (mayDoubleBack && step !== NONE && trace.previous.data[step] !== NONE) step = trace.previous.data[step];
    const side = step === NONE || this.showsMazeAlone || trace.jumps ? NO_SIDE : trace.side(step);
    return side === NO_SIDE ? side : opposite(side);
  }

  label(cell: Cell): number | undefined {
    const { labels } = this.options;
    if (labels === 'auto' && this.sets) return this.sets[cell] + 1;
    return labelOf(this.playhead, labels, cell);
  }

  /** The cells that may differ from an earlier scene, or undefined if it is simpler to repaint all of them. */
  changedSince(old: Scene, most: number): Cell[] | undefined {
    const { trace } = this.playhead;
    const [first, last] = [Math.min(old.cursor, this.cursor), Math.max(old.cursor, this.cursor)];
    const isComparable =
      old.playhead === this.playhead &&
      old.showsMazeAlone === this.showsMazeAlone &&
      old.options.labels === this.options.labels;
    if (!isComparable || last - first > most) return undefined;

    let cells = [old.head ?? [], this.head ?? [], ...old.highlights.keys(), ...this.highlights.keys()].flat();
    for (let index = first; index < last; index++) {
      if (trace.isLocal(index)) cells.push(trace.cell(index));
      else if (trace.effect(index) & CLEARS) return undefined;
    }
    for (const name of ['route', 'abandonedRoute'] as const) {
      const [before, now] = [old[name], this[name]];
      if (before === now) continue;
      const differs = (cell: Cell) => before?.sides(cell) !== now?.sides(cell);
      cells = cells.concat(before?.cells.filter(differs) ?? [], now?.cells.filter(differs) ?? []);
    }
    const [was, is] = [old.options.frontier, this.options.frontier];
    if (was !== is)
      for (const cell of [...(was ?? []), ...(is ?? [])]) if (!was?.has(cell) || !is?.has(cell)) cells.push(cell);
    this.sets?.forEach((set, cell) => set !== old.sets?.[cell] && cells.push(cell));
    return cells.length > most ? undefined : cells;
  }
}

export const MAX_CELLS_WITH_SETS = 10_000;

/** For each cell, the first cell in reading order that it is connected to. */
function setsOf(grid: Grid): Int32Array | undefined {
  if (grid.cellCount > MAX_CELLS_WITH_SETS) return undefined;
  const sets = new Int32Array(grid.cellCount).fill(-1);
  for (let first = 0; first < grid.cellCount; first++) {
    const pending = [first];
    for (const cell of pending) {
      if (sets[cell] >= 0) continue;
      sets[cell] = first;
      pending.push(...grid.passages(cell));
    }
  }
  return sets;
}
