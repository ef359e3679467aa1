import { lookUp, type Solver } from '../../core/algorithm.js';
import { MazeError, resultOrError } from '../../core/errors.js';
import type { Grid } from '../../core/maze/grid.js';
import type { Cell } from '../../core/maze/maze.js';
import { QUEUE } from '../../core/search-structure.js';
import type { Build } from '../../core/runs/build-run.js';
import { searchRun } from '../../core/runs/search-run.js';
import { breadthFirst } from '../../core/solvers/breadth-first.js';
import { dfs } from '../../core/solvers/dfs.js';
import { record, Recorder } from '../../core/trace/recorder.js';
import { Playhead } from '../../core/trace/playhead.js';
import type { Run } from '../../core/trace/run.js';
import { ResultTracker } from '../../core/trace/result.js';
import type { Catalog } from './catalog.js';
import type { Job } from './jobs.js';
import { cacheKeyOf, type Plan } from './plan.js';

export interface Solution {
  path: readonly Cell[] | null;
  cost: number | null;
  /** Costs differ, so this is the cheapest path, which may not be the shortest. */
  isCheapest: boolean;
  /** The maze with the moves that it could make. */
  grid: Grid;
}

const FEWEST_MOVES: Solver = { title: '', run: breadthFirst, structure: QUEUE, minimizes: 'moves', options: [] };

/** A run that is recorded when first needed. It picks up where an abandoned job left it. */
class Recording {
  #recorder: Recorder | undefined;
  #playhead: Playhead | undefined;

  constructor(private readonly start: () => Run) {}

  *playhead(): Job<Playhead> {
    if (this.#playhead) return this.#playhead;
    this.#recorder ??= new Recorder(this.start());
    yield 0;
    const trace = yield* this.#recorder.record();
    yield 1;
    return (this.#playhead ??= new Playhead(trace));
  }
}

/** A search of no steps: the maze with nothing on it. */
export const emptySearchOf = (maze: Grid) =>
  new Playhead(record({ ...searchRun(maze, 'dfs', dfs, {}), steps: [].values() }));

/** A maze, and what has been worked out about it so far. It is a cache: nothing in it changes what is shown. */
export class Recordings {
  /** Unfinished until `build` has been run. */
  readonly maze: Grid;
  readonly #build: Recording | undefined;
  #searches = new Map<string, Recording>();
  #emptySearch: Playhead | undefined;
  readonly #best = new Map<string, Solution>();

  constructor(source: Build | Grid) {
    const isBuild = 'steps' in source;
    this.maze = isBuild ? source.result : source;
    if (isBuild) this.#build = new Recording(() => source);
  }

  /** None for a given maze. */
  *build(): Job<Playhead | undefined> {
    return this.#build && (yield* this.#build.playhead());
  }

  /** Only the latest searches are kept, since a large one takes many megabytes. */
  *searches({ searches, start, kind }: Plan, catalog: Catalog): Job<Playhead[]> {
    this.#searches = new Map(
      searches.map((search) => {
        const key = cacheKeyOf([kind, search]);
        const run = () =>
          start(
            catalog.withDiagonals(this.maze, search),
            search.solver,
            lookUp(catalog.solvers, 'solver', search.solver),
            search,
          );
        return [key, this.#searches.get(key) ?? new Recording(run)];
      }),
    );
    const lanes: Playhead[] = [];
    for (const recording of this.#searches.values()) lanes.push(yield* recording.playhead());
    return lanes;
  }

  /** To show the maze by when the real search cannot start. */
  emptySearch(): Playhead {
    return (this.#emptySearch ??= emptySearchOf(this.maze));
  }

  /** The path with the fewest moves; or `byCost`, if the catalog has Dijkstra's search, the one that costs least. */
  *best({ catalog, plan }: { catalog: Catalog; plan: Plan }, byCost = true): Job<Solution> {
    const allowed = resultOrError(() => catalog.withDiagonals(this.maze, plan.searches[0]));
    const maze = allowed instanceof MazeError ? this.maze : allowed;
    const dijkstra = catalog.solvers.get('dijkstra');
    const isCheapest = byCost && dijkstra !== undefined && maze.isWeighted();
    const key = cacheKeyOf([isCheapest, maze.diagonals]);
    let solution = this.#best.get(key);
    if (solution) return solution;
    const run = searchRun(maze, 'best', isCheapest ? dijkstra : FEWEST_MOVES, {});
    const tracker = new ResultTracker(run);
    let count = 0;
    for (const step of run.steps) {
      if (step) tracker.add(step);
      if (++count % 4096 === 0) yield count / 2 / maze.cellCount;
    }
    const { path, cost } = tracker.result();
    solution = { path, cost, isCheapest, grid: maze };
    this.#best.set(key, solution);
    return solution;
  }
}
