// Adds loops and traps to a maze after its generator has finished.
import type { Grid } from '../maze/grid.js';
import { shuffled, indices, shuffledWalls } from '../maze/shuffle.js';
import { type Random, randomStream } from '../maze/random.js';
import type { Steps } from '../trace/steps.js';

export type Finish = typeof finish;

export function* finish(grid: Grid, seed: string, options: { loops: number; traps: number; trapCost: number }): Steps {
  if (options.loops > 0) yield* addLoops(grid, options.loops, randomStream(seed, 'loops'));
  if (options.traps > 0) yield* addTraps(grid, options.traps, options.trapCost, randomStream(seed, 'traps'));
}

function* addLoops(grid: Grid, share: number, random: Random): Steps {
  let standing = grid.innerWallCount();
  for (let cell = 0; cell < grid.cellCount; cell++) {
    for (const side of grid.forwardSides) if (grid.isOpen(cell, side)) standing--;
  }
  let left = Math.round(standing * share);
  for (const { cell, from } of shuffledWalls(grid, random)) {
    if (left === 0) return;
    if (grid.isOpen(from, grid.sideToward(from, cell))) continue;
    left--;
    yield { type: 'BUILD_LOOP', cell, from };
  }
}

/** The ends are passed over, not left out of the shuffle, so moving one leaves the other traps in place. */
function* addTraps(grid: Grid, share: number, cost: number, random: Random): Steps {
  let left = Math.round(grid.cellCount * share);
  for (const cell of shuffled(indices(grid.cellCount), random)) {
    if (left === 0) return;
    if (grid.isEnd(cell)) continue;
    left--;
    yield { type: 'BUILD_TRAP', cell, cost };
  }
}
