// Compares a position with the program's reads of its maze, which are a second witness to where it is.
import type { Cell, Maze } from '../../../core/maze/maze.js';
import { cellOf } from '../../positions.js';
import type { MazeRead } from '../own-maze.js';
import { type CoordinateSystem, isWall, placeOf } from './coordinates.js';
import type { Search } from './searches.js';
import type { Period, TimedStep } from './timeline.js';

/** Where a program looked from its position, by a read or by a call. */
export interface Looks {
  /** How far the reads fall on the position or beside it, from 0 to 1. */
  agreement: number;
  /** How often it looked in each direction, by the change of row and column, such as "-1,0". */
  directions: Map<string, number>;
  /** The cells from which it looked in any direction. */
  origins: Set<Cell | undefined>;
  /** The indices of the samples from which it did so. */
  samples: Set<number>;
}

export function looksOf(search: Search, system: CoordinateSystem, maze: Maze, reads: MazeRead[]): Looks {
  const { samples, callers, shape } = search;
  const looks: Looks = { agreement: 0, directions: new Map(), origins: new Set(), samples: new Set() };
  const placeAt = (index: number) => placeOf(samples[index].numbers, system, maze);
  /** Returns whether the place is on or beside the sample's. */
  function look(index: number, { row, col, moment: at }: Omit<MazeRead, 'symbol'>, isCounted: boolean): boolean {
    if (!samples[index]) return false;
    const from = placeAt(index);
    const [down, across] = [row - from.row, (col ?? from.col) - from.col];
    if (Math.abs(down) > 1 || Math.abs(across) > 1) return false;
    if (down === 0 && across === 0) return true;
    if (samples[index].moment < at) looks.origins.add(cellOf(maze, from));
    if (!isCounted) return true;
    looks.samples.add(index);
    looks.directions.set(`${down},${across}`, (looks.directions.get(`${down},${across}`) ?? 0) + 1);
    return true;
  }

  let [next, held, near, during] = [0, -1, 0, 0];
  for (const read of reads) {
    for (; next < samples.length && samples[next].moment < read.moment; held = next++)
      if (shape === 'calls') look(callers[next], { ...placeAt(next), moment: read.moment }, true);
    while (shape === 'calls' && held >= 0 && (samples[held].frame.ended ?? Infinity) < read.moment)
      held = callers[held];
    // Reads before and after the search may only be testing its ends, or drawing its path.
    const isDuring = held >= 0 && (shape === 'calls' || next < samples.length);
    // A read on the line that moves the position may belong to either place.
    const isMoving = samples[next]?.moment === read.moment;
    const isNear = (isMoving && look(next, read, false)) || look(held, read, isDuring);
    near += Number(isNear);
    during += Number(isNear || isDuring);
  }
  looks.agreement = near / Math.max(during, 0.6 * reads.length, 1);
  return looks;
}

export const cellRead = ({ row, col }: MazeRead, maze: Maze): Cell | undefined =>
  col === null ? undefined : cellOf(maze, { row, col, level: 0 });

/** For a program whose position is in no variable: the open cells in the order in which its reads spread to them. */
export function stepsOfReads({ from, reads }: Period, maze: Maze): TimedStep[] {
  const reached = new Map([[maze.start, from]]);
  for (const read of reads) {
    const cell = cellRead(read, maze);
    if (cell === undefined || isWall(cell, maze) || reached.has(cell)) continue;
    if (maze.passages(cell).some((near) => reached.has(near))) reached.set(cell, read.moment);
  }
  return [...reached].map(([cell, moment]) => ({ step: { type: 'SOLVE_TRY', cell, from: null }, moment }));
}
