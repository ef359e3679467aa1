import { cellsAlongJump } from '../../core/diagonals/turns.js';
import type { Grid } from '../../core/maze/grid.js';
import type { Cell } from '../../core/maze/maze.js';
import { createFinding, type DetailedFinding } from './finding.js';

/** What a run has done so far. */
interface RunSoFar {
  grid: Grid;
  length: number;
  visits: readonly Cell[];
  origins: ReadonlySet<Cell>;
  queuedOrFilled: Uint8Array;
  /** Whether the run is checked as a jump point search. */
  mayJump: boolean;
  isTried(cell: Cell): boolean;
}

/** What is wrong with trying this cell now. Where `from` is not known, any cell tried before may have led to it. */
export function illegalMove(run: RunSoFar, cell: Cell, from: Cell | null): DetailedFinding | undefined {
  const { grid, length: step } = run;
  const isTried = (near: Cell) => run.isTried(near);
  const wall = (side: Cell) => createFinding(grid, 'through-wall', step, 'findingThroughWall', { from: side, cell });
  if (grid.isSolid(cell)) return createFinding(grid, 'through-wall', step, 'findingIntoWall', { cell });

  if (from !== null && from !== cell) {
    if (run.mayJump && isTried(from) && cellsAlongJump(grid, from, cell)) return undefined;
    const jump = grid.shape === 'square' && !grid.diagonals ? 'findingJump' : 'findingJumpPlain';
    if (grid.distance(from, cell) > 1) return createFinding(grid, 'jump', step, jump, { from, cell });
    if (!grid.passages(from).includes(cell)) return wall(from);
    if (isTried(from) || run.queuedOrFilled[from]) return undefined;
  }
  if (run.origins.has(cell) || isTried(cell) || grid.passages(cell).some(isTried)) return undefined;

  const last = run.visits.at(-1);
  if (last === undefined) return createFinding(grid, 'jump', step, 'findingWrongStart', { cell, start: grid.start });
  const behindWall = grid.distance(last, cell) === 1 ? last : grid.neighbors(cell).find(isTried);
  return behindWall === undefined ? createFinding(grid, 'jump', step, 'findingUnreached', { cell }) : wall(behindWall);
}
