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
  /** True if moves differ in cost. The path is then the cheapest, which may not be the shortest. */
  isCheapest: boolean;
  /** The maze, with the diagonal moves that the path was allowed to use. */
  grid: Grid;
}

const FEWEST_MOVES: Solver = { title: '', run: breadthFirst, structure: QUEUE, minimizes: 'moves', options: [] };

/** Starts one of a plan's searches on a maze. */
export const startSearch = (catalog: Catalog, maze: Grid, search: Plan['searches'][number], start = searchRun): Run =>
  start(catalog.withDiagonals(maze, search), search.solver, lookUp(catalog.solvers, 'solver', search.solver), search);

/** A run that is recorded when first needed. If a job is cancelled, the next one continues the recording. */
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

/** A search with no steps, which shows the maze with nothing on it. */
export const emptySearchOf = (maze: Grid) =>
  new Playhead(record({ ...searchRun(maze, 'dfs', dfs, {}), steps: [].values() }));

/** A maze, with a cache of its recorded build, its recorded searches and its best paths. */
export class Recordings {
  /** The maze is unfinished until `build` has been run. */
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

  /** Records the build. Returns undefined for a given maze. */
  *build(): Job<Playhead | undefined> {
    return this.#build && (yield* this.#build.playhead());
  }

  /** Records a plan's searches. Only the latest are cached, since a large one takes many megabytes. */
  *searches({ searches, start, kind }: Plan, catalog: Catalog): Job<Playhead[]> {
    this.#searches = new Map(
      searches.map((search) => {
        const key = cacheKeyOf([kind, search]);
        const run = () => startSearch(catalog, this.maze, search, start);
        return [key, this.#searches.get(key) ?? new Recording(run)];
      }),
    );
    const lanes: Playhead[] = [];
    for (const recording of this.#searches.values()) lanes.push(yield* recording.playhead());
    return lanes;
  }

  /** Shows the maze when the real search cannot start. */
  emptySearch(): Playhead {
    return (this.#emptySearch ??= emptySearchOf(this.maze));
  }

  /**
   * The cheapest path, if `byCost` is set and Dijkstra's search is loaded. Otherwise the path with the fewest moves.
   */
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
