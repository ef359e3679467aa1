import type { Grid } from '../../core/maze/grid.js';
import { bit } from '../../core/maze/sides.js';
import type { Behaviour } from '../../element/session/behaviour.js';
import { Slice } from '../../element/session/command.js';
import { hasPanel } from '../../element/session/queries.js';
import type { Solution } from '../../element/session/recordings.js';
import type { State } from '../../element/session/state.js';

/** Figures of the maze itself, which do not depend on the solver. */
interface Survey {
  maze: Grid;
  fewest: Solution;
  cheapest: Solution;
  openCells: number;
  deadEnds: number;
}

const kept = new Slice<{ survey?: Survey }>({});

export function surveyOf(state: State): Survey | undefined {
  const { survey } = kept.of(state);
  return survey?.maze === state.shown?.maze ? survey : undefined;
}

export const surveyMaze: Behaviour['precompute'] = function* ({ maze, source: { recordings } }, state) {
  if (!hasPanel(state, 'stats')) return undefined;
  const [fewest, cheapest] = [yield* recordings.best(state, false), yield* recordings.best(state)];
  if (kept.of(state).survey?.cheapest === cheapest) return undefined;
  let [openCells, deadEnds] = [0, 0];
  for (let cell = 0; cell < maze.cellCount; cell++) {
    if (!maze.isSolid(cell)) openCells++;
    if (maze.sides.some((side) => maze.openSides(cell) === bit(side))) deadEnds++;
    if (cell % 65_536 === 65_535) yield cell / maze.cellCount;
  }
  return kept.change({ survey: { maze, fewest, cheapest, openCells, deadEnds } });
};
