import { type GenerateOptions, startBuild } from '../../core/build.js';
import { MazeError } from '../../core/errors.js';
import type { Grid } from '../../core/maze/grid.js';
import type { Cell } from '../../core/maze/maze.js';
import { bit } from '../../core/maze/sides.js';
import { type SolveOptions, solverFor, startSolve } from '../../core/solve.js';
import { Playhead } from '../../core/trace/playhead.js';
import { record, Recorder } from '../../core/trace/recorder.js';
import type { Run } from '../../core/trace/run.js';
import { Tally } from '../../core/trace/tally.js';
import type { Job } from './jobs.js';

export interface Solution {
  path: readonly Cell[] | null;
  cost: number | null;
  /** Costs differ, so this is the cheapest path, which may not be the shortest. */
  isCheapest: boolean;
}

/** What the stats panel knows about the maze itself. */
export interface Survey {
  fewest: Solution;
  cheapest: Solution;
  openCells: number;
  deadEnds: number;
}

/** A run that is recorded when first needed. Recording picks up where an abandoned job left it. */
class Take<Kind extends Run = Run> {
  #recorder: Recorder | undefined;
  #playhead: Playhead | undefined;
  #run: Kind | undefined;

  constructor(private readonly start: () => Kind) {}

  get run(): Kind {
    return (this.#run ??= this.start());
  }

  *playhead(): Job<Playhead> {
    if (this.#playhead) return this.#playhead;
    this.#recorder ??= new Recorder(this.run);
    yield 0;
    const trace = yield* this.#recorder.record();
    yield 1;
    return (this.#playhead = new Playhead(trace));
  }
}

/** A search of no steps: the maze with nothing on it. */
export const stillOf = (maze: Grid) => new Playhead(record({ ...startSolve(maze, {}), steps: [].values() }));

/** A maze, and what has been worked out about it so far. */
export class Recordings {
  readonly #build: Take<ReturnType<typeof startBuild>> | undefined;
  readonly #given: Grid | undefined;
  #solves = new Map<string, Take>();
  #still: Playhead | undefined;
  #isWeighted: boolean | undefined;
  #survey: Survey | undefined;
  readonly #best = new Map<string, Solution>();

  constructor(source: GenerateOptions | { given: Grid }) {
    if ('given' in source) this.#given = source.given;
    else this.#build = new Take(() => startBuild(source));
  }

  *maze(): Job<{ maze: Grid; build?: Playhead }> {
    if (!this.#build) return { maze: this.#given! };
    return { build: yield* this.#build.playhead(), maze: this.#build.run.result };
  }

  /** Only the latest searches are kept, since a large one takes many megabytes. */
  *solves(maze: Grid, searches: SolveOptions[]): Job<Playhead[]> {
    const keys = searches.map((options) => JSON.stringify(options));
    this.#solves = new Map(
      keys.map((key, lane) => [key, this.#solves.get(key) ?? new Take(() => startSolve(maze, searches[lane]))]),
    );
    const lanes: Playhead[] = [];
    for (const take of this.#solves.values()) lanes.push(yield* take.playhead());
    return lanes;
  }

  /** To show the maze by when the real search cannot start. */
  still(maze: Grid): Playhead {
    return (this.#still ??= stillOf(maze));
  }

  *survey(maze: Grid): Job<Survey> {
    if (this.#survey) return this.#survey;
    const [fewest, cheapest] = [yield* this.best(maze, 'fewest'), yield* this.best(maze, 'cheapest')];
    let [openCells, deadEnds] = [0, 0];
    for (let cell = 0; cell < maze.cellCount; cell++) {
      if (!maze.isSolid(cell)) openCells++;
      if (maze.sides.some((side) => maze.openSides(cell) === bit(side))) deadEnds++;
      if (cell % 65_536 === 65_535) yield cell / maze.cellCount;
    }
    return (this.#survey = { fewest, cheapest, openCells, deadEnds });
  }

  /** The path with the fewest moves, or the one that costs least. */
  *best(maze: Grid, goal: 'fewest' | 'cheapest'): Job<Solution> {
    const isCheapest = goal === 'cheapest' && (this.#isWeighted ??= maze.isWeighted());
    const solver = isCheapest ? 'dijkstra' : 'bfs';
    let solution = this.#best.get(solver);
    if (solution) return solution;
    const run = startSolve(maze, { solver });
    const tally = new Tally(run);
    let count = 0;
    for (const step of run.steps) {
      if (step) tally.add(step);
      if (++count % 4096 === 0) yield count / 2 / maze.cellCount;
    }
    const { path, cost } = tally.result();
    solution = { path, cost, isCheapest };
    this.#best.set(solver, solution);
    return solution;
  }
}

/** Why one of the searches cannot run on the maze, if one cannot. */
export function refusalOf(maze: Grid, searches: SolveOptions[]): MazeError | undefined {
  try {
    for (const search of searches) solverFor(maze, search);
    return undefined;
  } catch (error) {
    if (error instanceof MazeError) return error;
    throw error;
  }
}
