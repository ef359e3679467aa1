import { type MazeGenerator, type Solver } from '../../core/algorithm.js';
import { registered } from '../../core/custom/registered.js';
import { dfs as carver } from '../../core/generators/dfs.js';
import type { Grid } from '../../core/maze/grid.js';
import type { BuildAids } from '../../core/runs/build-run.js';
import type { SolveOptions } from '../../core/runs/search-run.js';
import { dfs } from '../../core/solvers/dfs.js';

/** The algorithms that can be asked for by name. */
export interface Catalog extends BuildAids {
  generators: ReadonlyMap<string, MazeGenerator>;
  solvers: ReadonlyMap<string, Solver>;
  /** The maze with the moves that a search's options allow. */
  withDiagonals: (maze: Grid, options: SolveOptions) => Grid;
}

/** What the bare tag runs on. */
const ESSENTIAL = {
  generators: new Map([['dfs', carver]]),
  solvers: new Map([['dfs', dfs]]),
};

export function catalogOf(features: readonly Partial<Catalog>[]): Catalog {
  const all = [...features, ESSENTIAL, registered];
  return {
    finish: features.find(({ finish }) => finish)?.finish,
    makeGrid: features.find(({ makeGrid }) => makeGrid)?.makeGrid,
    withDiagonals: features.find(({ withDiagonals }) => withDiagonals)?.withDiagonals ?? ((maze) => maze),
    generators: new Map(all.flatMap(({ generators = [] }) => [...generators])),
    solvers: new Map(all.flatMap(({ solvers = [] }) => [...solvers])),
  };
}
