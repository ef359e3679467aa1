// The steps of a search that goes round a loop.
import type { Cell, Maze } from '../../../core/maze/maze.js';
import type { ProgramRecord } from '../record.js';
import { isWall } from './reading.js';
import { entering, movesBetween, type TimedStep, type Visit } from './visits.js';

/** Whether it moves one cell at a time and comes back on itself, as a wall follower or the top of a stack does. */
export function isWalk(visits: Visit[], maze: Maze): boolean {
  const isUnbroken = visits.every((visit, index) => index === 0 || movesBetween(visit, visits[index - 1], maze) === 1);
  return isUnbroken && new Set(visits.map(({ cell }) => cell)).size < visits.length;
}

/** Whether it makes the same move twice. In a run that never ends, that is pacing and not backtracking. */
export function repeatsMove(visits: Visit[]): boolean {
  const moves = new Set<string>();
  return visits.some(({ cell }, index) => moves.size === moves.add(`${visits[index - 1]?.cell} ${cell}`).size);
}

export function* walkSteps(visits: Visit[], maze: Maze): Generator<TimedStep> {
  const trail: Visit[] = [];
  for (const visit of visits) {
    if (trail.length > 1 && movesBetween(trail.at(-2)!, visit, maze) === 0) {
      const { cell } = trail.pop()!;
      if (cell !== undefined) yield { step: { type: 'BACKTRACK', cell }, moment: visit.moment };
    } else {
      yield entering(visit, trail.at(-1)?.cell ?? null);
      trail.push(visit);
    }
  }
}

/** A cell that is worked on may still miss the lines that add a neighbour. */
const MOST_LINES_MISSED = 2;

/** Cells come off a stack, a queue or a heap. One that skips the lines that every new cell runs is no try. */
export function* frontierSteps(visits: Visit[], { moments, ending }: ProgramRecord, maze: Maze): Generator<TimedStep> {
  const last = visits.length - 1;
  const momentsOf = (index: number) => moments.slice(visits[index].moment, visits.at(index + 1)?.moment);
  const linesOf = (index: number) => new Set(momentsOf(index).map(({ line }) => line));
  const reached = new Set<Cell>();
  const isFresh = visits.map(
    ({ cell }) => cell !== undefined && !isWall(cell, maze) && reached.size < reached.add(cell).size,
  );

  let work: number[] | undefined;
  let leastMoments = Infinity;
  for (let index = 0; index < last; index++) {
    if (!isFresh[index] || maze.isGoal(visits[index].cell!)) continue;
    const lines = linesOf(index);
    work = (work ?? [...lines]).filter((line) => lines.has(line));
    leastMoments = Math.min(leastMoments, visits[index + 1].moment - visits[index].moment);
  }
  function isWorked(index: number): boolean {
    // An index that is out of range ends the program before it can do the work.
    if (index === last && ending.kind === 'exception' && visits[index].cell === undefined) return true;
    const lines = linesOf(index);
    const missed = work?.filter((line) => !lines.has(line)).length ?? 0;
    return missed === 0 || (missed <= MOST_LINES_MISSED && index < last && momentsOf(index).length > leastMoments);
  }
  for (const [index, visit] of visits.entries()) if (isFresh[index] || isWorked(index)) yield entering(visit, null);
}
