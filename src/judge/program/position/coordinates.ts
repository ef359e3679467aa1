// The coordinate systems in which a program's numbers may name a cell.
import type { Cell, Maze, Position } from '../../../core/maze/maze.js';
import type { Period } from './timeline.js';
import type { Sample } from './variable-groups.js';

/** Units other than cells, such as pixels: each number is `origin + step * cells`. */
export type Scale = { origin: number[]; step: number[] } | undefined;

export interface CoordinateSystem {
  /** Which of the numbers is the row, the column and the floor. The list is empty if one number names the cell. */
  axes: number[];
  /** The number of the first row and column: 0 or 1. */
  base: number;
  scale: Scale;
}

const PAIRS = [
  [0, 1],
  [1, 0],
];
const TRIPLES = [
  [0, 1, 2],
  [1, 2, 0],
  [1, 0, 2],
  [2, 1, 0],
];

/** The systems for this many numbers, the most usual first. */
export function systemsFor(count: number, scale?: Scale): CoordinateSystem[] {
  if (count === 1) return [{ axes: [], base: 0, scale }];
  return [0, 1].flatMap((base) => (count === 2 ? PAIRS : TRIPLES).map((axes) => ({ axes, base, scale })));
}

/** Other units are tried only where reads can bear them out: the units of the maze's keys, or those of the first move. */
export function scalesOf(samples: Sample[], { reads, layout }: Period): Scale[] {
  if (reads.length === 0 || samples.length < 2 || samples[0].numbers.length !== 2) return [undefined];
  if (layout && String([layout.origin, layout.steps]) !== '0,0,1,1') {
    const inOrder = (pair: number[]) => (layout.isColumnFirst ? pair.toReversed() : pair);
    return [undefined, { origin: inOrder(layout.origin), step: inOrder(layout.steps) }];
  }
  const step = Math.max(...samples[0].numbers.map((number, axis) => Math.abs(number - samples[1].numbers[axis])));
  return step < 4 ? [undefined] : [undefined, { origin: [0, 0], step: [step, step] }];
}

export const inCells = (numbers: number[], scale: Scale): number[] =>
  scale ? numbers.map((number, axis) => Math.floor((number - scale.origin[axis]) / scale.step[axis]) + 0) : numbers;

export const scaled = (samples: Sample[], scale: Scale): Sample[] =>
  scale ? samples.map((sample) => ({ ...sample, numbers: inCells(sample.numbers, scale) })) : samples;

export const isRowFirst = ({ axes }: CoordinateSystem): boolean => axes.length === 0 || axes[0] < axes[1];

export function placeOf(numbers: number[], { axes, base }: CoordinateSystem, maze: Maze): Position {
  if (axes.length > 0) {
    const level = axes.length > 2 ? numbers[axes[2]] - base : 0;
    return { row: numbers[axes[0]] - base, col: numbers[axes[1]] - base, level };
  }
  const [cell] = numbers;
  if (cell >= 0 && cell < maze.cellCount) return maze.position(cell);
  const row = Math.floor(cell / maze.cols);
  return { row, col: cell - row * maze.cols, level: 0 };
}

/** A cell with no way out, which in a maze of tiles is a wall. */
export const isWall = (cell: Cell, maze: Maze): boolean => cell !== maze.start && maze.passages(cell).length === 0;
