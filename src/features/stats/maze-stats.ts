import type { Grid } from '../../core/maze/grid.js';
import { bit } from '../../core/maze/sides.js';
import type { SessionFeature } from '../../element/session/features.js';
import { Slice } from '../../element/session/commands.js';
import { hasPanel } from '../../element/session/queries.js';
import type { Solution } from '../../element/session/recordings.js';
import type { State } from '../../element/session/state.js';

/** Figures of the maze itself, which do not depend on the solver. */
interface MazeStats {
  maze: Grid;
  fewest: Solution;
  cheapest: Solution;
  openCells: number;
  deadEnds: number;
}

const cache = new Slice<{ stats?: MazeStats }>({});

export function mazeStatsOf(state: State): MazeStats | undefined {
  const { stats } = cache.of(state);
  return stats?.maze === state.shown?.maze ? stats : undefined;
}

export const computeMazeStats: SessionFeature['precompute'] = function* ({ maze, source: { recordings } }, state) {
  if (!hasPanel(state, 'stats')) return undefined;
  const [fewest, cheapest] = [yield* recordings.best(state, false), yield* recordings.best(state)];
  if (cache.of(state).stats?.cheapest === cheapest) return undefined;
  let [openCells, deadEnds] = [0, 0];
  for (let cell = 0; cell < maze.cellCount; cell++) {
    if (!maze.isSolid(cell)) openCells++;
    if (maze.sides.some((side) => maze.openSides(cell) === bit(side))) deadEnds++;
    if (cell % 65_536 === 65_535) yield cell / maze.cellCount;
  }
  return cache.change({ stats: { maze, fewest, cheapest, openCells, deadEnds } });
};
