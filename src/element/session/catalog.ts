import { type MazeGenerator, type Solver } from '../../core/algorithm.js';
import { registered } from '../../core/custom/registered.js';
import type { readMaze } from '../../core/formats/parse.js';
import { dfs as carver } from '../../core/generators/dfs.js';
import type { Grid } from '../../core/maze/grid.js';
import type { BuildAids } from '../../core/runs/build-run.js';
import type { SolveOptions } from '../../core/runs/search-run.js';
import { dfs } from '../../core/solvers/dfs.js';

/** The algorithms that can be asked for by name, and the other code that features add to the session. */
export interface Catalog extends BuildAids {
  generators: ReadonlyMap<string, MazeGenerator>;
  solvers: ReadonlyMap<string, Solver>;
  /** Adds the diagonal moves that a search's options allow. */
  withDiagonals: (maze: Grid, options: SolveOptions) => Grid;
  readMaze?: typeof readMaze;
}

/** The algorithms that are available without any feature. */
const BUILT_IN = {
  generators: new Map([['dfs', carver]]),
  solvers: new Map([['dfs', dfs]]),
};

export function catalogOf(additions: readonly Partial<Catalog>[]): Catalog {
  const first = <Key extends keyof Catalog>(key: Key) => additions.map((each) => each[key]).find(Boolean);
  const all = [...additions, BUILT_IN, registered];
  return {
    finish: first('finish'),
    makeGrid: first('makeGrid'),
    readMaze: first('readMaze'),
    withDiagonals: first('withDiagonals') ?? ((maze) => maze),
    generators: new Map(all.flatMap(({ generators = [] }) => [...generators])),
    solvers: new Map(all.flatMap(({ solvers = [] }) => [...solvers])),
  };
}
