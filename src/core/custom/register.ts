import { customAlgorithmMessage } from '../../lang/en/custom-algorithms.js';
import type { Algorithm, GeneratorTools, Solver, SolverTools } from '../algorithm.js';
import { MazeError, quoted } from '../errors.js';
import { generators } from '../generators/index.js';
import { type Language, LANGUAGES, type Listing } from '../listings/listing.js';
import type { Grid } from '../maze/grid.js';
import type { Maze } from '../maze/maze.js';
import { badOption, oneOf } from '../options.js';
import { CALL_STACK, type FrontierOrder, type FrontierStructure, NO_STRUCTURE } from '../search-structure.js';
import { solvers } from '../solvers/index.js';
import { recurse as recurseStrictly } from '../trace/recurse.js';
import type { Phase } from '../trace/run.js';
import type { Step } from '../trace/steps.js';
import { InferredStructure } from './inferred-structure.js';
import { registered, registrationListeners } from './registered.js';
import { validateSteps } from './validate-steps.js';

/* eslint-disable @typescript-eslint/no-explicit-any */
/**
 * A step of a registered algorithm: a `Step`, one that leaves `from` out, or one of a type of your own. Its fields are
 * `any`, not `string` and `unknown`, so that it can also be read and passed on as a `Step`.
 */
export interface CustomStep {
  type: any;
  [field: string]: any;
}
/* eslint-enable @typescript-eslint/no-explicit-any */

/** What an algorithm's generator function returns. Each step is checked as the algorithm runs. */
export type Steps<Result = void> = Generator<CustomStep, Result, unknown>;

/** Makes a recursive call of any depth: `const found = yield* recurse(search(next))`. */
export const recurse: <Result>(call: Steps<Result>) => Iterable<Step, Result, unknown> = recurseStrictly;

type Structure = 'stack' | 'queue' | 'priority' | 'none';

const frontierOf = (order: Partial<FrontierOrder>): FrontierStructure => ({
  hasCalls: false,
  frontier: { isRanked: false, tiesGoTo: 'estimate', hidesRepeats: true, ...order },
});

/** The frontier that a solver is assumed to have once it queues a cell. Until then, `stack` means the call stack. */
const FRONTIERS: Record<Structure, FrontierStructure | undefined> = {
  stack: frontierOf({ isNewestFirst: true }),
  queue: frontierOf({}),
  priority: frontierOf({ isRanked: true }),
  none: undefined,
};

export interface RegisterOptions {
  /** Where the algorithm keeps its unfinished work. By default `stack`. */
  structure?: Structure;
  /** For the code panel: the text alone, or with the line that each step type marks. */
  listings?: Partial<Record<Language, string | Listing>>;
  /** Shown in place of the name. */
  title?: string;
}

type AlgorithmFunction<Tools> = (maze: Maze, tools: Tools) => Steps<unknown>;

interface AlgorithmKind<Tools> {
  phase: Phase;
  table: Map<string, Algorithm & Partial<Pick<Solver, 'minimizes'>> & { run: AlgorithmFunction<Tools> }>;
  builtIn: ReadonlyMap<string, Algorithm>;
  takes: readonly string[];
}

function register<Tools>(
  { phase, table, builtIn, takes }: AlgorithmKind<Tools>,
  name: string,
  run: AlgorithmFunction<Tools>,
  options: RegisterOptions,
): void {
  if (typeof name !== 'string' || !/^[^\s,]+$/.test(name))
    throw new MazeError('bad-option', customAlgorithmMessage('badAlgorithmName', { name: quoted(name) }));
  if (builtIn.has(name) || table.has(name))
    throw new MazeError('name-taken', customAlgorithmMessage('nameTaken', { name: quoted(name) }));
  if (typeof run !== 'function') throw badOption(name, customAlgorithmMessage('takesGeneratorFunction'), run);
  const structureName = oneOf('stack', 'queue', 'priority', 'none')(options.structure ?? 'stack', 'structure');
  const listings = Object.entries(options.listings ?? {}).map(([language, given]) => {
    const { code, lines = {} } = typeof given === 'string' ? { code: given } : given;
    return [oneOf(...LANGUAGES)(language, 'listings'), { code: String(code), lines }];
  });
  const frontier = FRONTIERS[options.structure ? structureName : 'queue'];
  const structure = structureName === 'stack' ? CALL_STACK : (frontier ?? NO_STRUCTURE);
  table.set(name, {
    run: (maze, tools) =>
      validateSteps({ phase, name, hasCalls: structure.hasCalls, grid: maze as Grid }, () => run(maze, tools)),
    title: String(options.title ?? name),
    structure,
    minimizes: 'nothing',
    options: takes,
    listings: Object.fromEntries(listings),
    isCustom: true,
    inferStructure: (grid, order) => new InferredStructure(grid, order, frontier),
  });
  for (const listener of registrationListeners) listener();
}

export function registerSolver(
  name: string,
  solver: AlgorithmFunction<SolverTools>,
  options: RegisterOptions = {},
): void {
  register(
    { phase: 'solve', table: registered.solvers, builtIn: solvers, takes: ['order', 'maxDepth'] },
    name,
    solver,
    options,
  );
}

export function registerGenerator(
  name: string,
  generator: AlgorithmFunction<GeneratorTools>,
  options: RegisterOptions = {},
): void {
  register(
    { phase: 'build', table: registered.generators, builtIn: generators, takes: ['buildFrom'] },
    name,
    generator,
    options,
  );
}
