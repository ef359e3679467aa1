// The truth about a test maze: its legal moves and a best path.
import { Heap } from '../../core/collections/heap.js';
import { withDiagonals } from '../../core/diagonals/grid.js';
import type { Grid } from '../../core/maze/grid.js';
import { type Cell, moveCost } from '../../core/maze/maze.js';
import { cellOf } from '../positions.js';
import type { Assignment } from './assignment.js';
import type { MoveRule } from './report.js';

export interface Truth {
  maze: Grid;
  /** Whether a length is a sum of costs, and not a count of moves. */
  isByCost: boolean;
  passages(cell: Cell): Cell[];
  /** Undefined if there is no path. */
  best?: { cells: Cell[]; length: number };
}

export const stepLength = ({ maze, isByCost }: Truth, from: Cell, to: Cell): number =>
  isByCost ? moveCost(maze, from, to) : 1;

/** Dijkstra's algorithm. The heap's entry is the cell plus one, because 0 means that the heap is empty. */
export function bestPath(truth: Truth): Truth['best'] {
  const { maze } = truth;
  const reached = new Map<Cell, { length: number; from?: Cell }>([[maze.start, { length: 0 }]]);
  const heap = new Heap(false);
  heap.put(maze.start + 1, 0, 0);
  for (let cell; (cell = heap.first() - 1) >= 0;) {
    const { length } = reached.get(cell)!;
    heap.drop();
    if (maze.isGoal(cell)) {
      const cells = [];
      for (let at: Cell | undefined = cell; at !== undefined; at = reached.get(at)!.from) cells.push(at);
      return { cells: cells.reverse(), length };
    }
    for (const next of truth.passages(cell)) {
      const sum = length + stepLength(truth, cell, next);
      if (sum >= (reached.get(next)?.length ?? Infinity)) continue;
      reached.set(next, { length: sum, from: cell });
      heap.put(next + 1, sum, 0);
    }
  }
  return undefined;
}

export function truthOf({ minimizes }: Assignment, given: Grid, rule: MoveRule = 'assignment'): Truth {
  const maze = rule === 'eight-way' ? withDiagonals(given, { diagonals: 'any' }) : given;
  const truth: Truth = {
    maze,
    isByCost: minimizes === 'cost' && maze.isWeighted(),
    // Cells are numbered row by row, so only a move down or right leads to a higher number.
    passages: (cell) => maze.passages(cell).filter((next) => rule !== 'down-and-right' || next > cell),
  };
  return { ...truth, best: bestPath(truth) };
}

/** A cell as its row and column, and its level if there are floors. */
export function numbersOf(maze: Grid, cell: Cell): number[] {
  const { row, col, level } = maze.position(cell);
  return maze.levels > 1 ? [row, col, level] : [row, col];
}

/** The cell at a row, a column and a level, or -1 outside the maze. */
export const cellAt = (maze: Grid, [row, col, level = 0]: number[]): Cell =>
  cellOf(maze, { row, col, level: maze.levels > 1 ? level : 0 }) ?? -1;

/** Returns undefined unless the path leads from the start to a goal by legal moves. */
export function lengthOfPath(truth: Truth, path: number[][]): number | undefined {
  const { maze } = truth;
  const [first, ...rest] = path.map((numbers) => cellAt(maze, numbers));
  if (first !== maze.start) return undefined;
  let [at, length] = [first, 0];
  for (const next of rest) {
    if (!truth.passages(at).includes(next)) return undefined;
    length += stepLength(truth, at, next);
    at = next;
  }
  return maze.isGoal(at) ? length : undefined;
}

/** A program may round a length that is not a whole number to one decimal. */
export const isBestLength = ({ best }: Truth, length: number | undefined): boolean =>
  Math.abs(length! - best!.length) < (Number.isInteger(best!.length) ? 1e-6 : 0.051);
