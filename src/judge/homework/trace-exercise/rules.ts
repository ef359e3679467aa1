// Which searches can be traced by hand, and the rules that each of them follows.
import { featureErrorMessage } from '../../../lang/en/feature-errors.js';
import { grouped, type Message } from '../../../lang/message.js';
import type { Solver } from '../../../core/algorithm.js';
import { MazeError } from '../../../core/errors.js';
import type { Grid } from '../../../core/maze/grid.js';
import type { Side } from '../../../core/maze/sides.js';
import { isStack } from '../../../core/search-structure.js';
import { solvers } from '../../../core/solvers/index.js';
import type { Run } from '../../../core/trace/run.js';
import type { HeuristicName } from '../../../core/variation.js';
import type { Work } from '../attempt.js';

export const TRACEABLE_SOLVERS = [...solvers].filter(([, solver]) => solver.hasTraceExercise).map(([name]) => name);
const MAX_CELLS = 2500;
const MAX_CELL_COST = 100_000;

export interface Rules {
  structure: 'calls' | 'queue' | 'stack' | 'priority';
  /** The order in which sides are tried. Undefined if each cell has its own order, or its own sides. */
  order: readonly Side[] | undefined;
  /**
   * When a cell is marked: on being entered, only while on the path, on joining the frontier, on leaving the frontier,
   * or never, since costs are compared.
   */
  marking: 'enter' | 'path' | 'push' | 'pop' | 'cost';
  goalTest: 'enter' | 'push' | 'pop';
  /** The search goes on after it finds the goal. */
  isExhaustive: boolean;
  /** The search keeps its own stack of frames. */
  isIterative: boolean;
  /** The search also makes calls that fail at once. No question is asked about those calls. */
  callsFirst: boolean;
  /** `rank`, `ties`, `heuristic`, `weight` and `scale` apply to a priority queue. */
  rank?: 'g' | 'h' | 'f';
  ties?: 'estimate' | 'fifo' | 'lifo';
  heuristic?: HeuristicName;
  weight: number;
  /** What the heuristic's distance is multiplied by. */
  scale: number;
  /** What a cost is multiplied by to give its answer: 1, or 100 where moves cost √2. */
  unit: number;
}

export const countsCost = ({ rank }: Pick<Rules, 'rank'>): boolean => rank === 'g' || rank === 'f';

export const cannotTrace = (reason: Message): MazeError => new MazeError('unsupported', reason);

export const tooLargeToTrace = ({ cellCount }: Grid): MazeError | undefined =>
  cellCount > MAX_CELLS
    ? cannotTrace(featureErrorMessage('traceExerciseTooManyCells', { limit: grouped(MAX_CELLS) }))
    : undefined;

/** The solver, varied by the search's options. Throws if a student could not follow it by hand. */
export function solverToTrace({ maze, search }: Pick<Work, 'maze' | 'search'>): { name: string; solver: Solver } {
  const name = search.solver.trim().toLowerCase();
  const plain = solvers.get(name);
  if (!plain?.hasTraceExercise)
    throw cannotTrace(featureErrorMessage('traceExerciseBadSolver', { solvers: TRACEABLE_SOLVERS.join(', ') }));
  const solver = plain.vary?.(search) ?? plain;
  const { heuristic, weight = 1 } = solver.variation ?? {};

  if (search.changes) throw cannotTrace(featureErrorMessage('traceExerciseWithChanges'));
  if (search.maxDepth && solver.options.includes('maxDepth'))
    throw cannotTrace(featureErrorMessage('traceExerciseWithMaxDepth'));
  if (typeof heuristic === 'function') throw cannotTrace(featureErrorMessage('traceExerciseUnnamedHeuristic'));
  // Only quarters add up exactly. With other weights, a tie on paper might not be a tie in the search.
  if (!Number.isInteger(4 * weight)) throw cannotTrace(featureErrorMessage('traceExerciseInexactWeight'));
  const tooLarge = tooLargeToTrace(maze);
  if (tooLarge) throw tooLarge;
  const costs = Array.from({ length: maze.cellCount }, (_, cell) => maze.cost(cell));
  if (countsCost(solver) && costs.some((cost) => !Number.isInteger(cost) || cost > MAX_CELL_COST))
    throw cannotTrace(featureErrorMessage('traceExerciseInexactCosts', { limit: grouped(MAX_CELL_COST) }));
  return { name, solver };
}

export function rulesOf({ algorithm, grid, order }: Run, isShuffled: boolean): Rules {
  const { frontier } = algorithm.structure;
  const { mark, goalTest, ties, heuristic, weight = 1 } = algorithm.variation ?? {};
  const { rank } = algorithm;
  return {
    structure: !frontier ? 'calls' : frontier.isRanked ? 'priority' : isStack(frontier) ? 'stack' : 'queue',
    order: isShuffled || grid.sidesAt(grid.start).length < grid.sides.length ? undefined : order(grid.start),
    marking: frontier ? (mark ?? 'cost') : algorithm.unmarks ? 'path' : 'enter',
    goalTest: goalTest ?? 'enter',
    isExhaustive: Boolean(algorithm.isExhaustive),
    isIterative: Boolean(algorithm.isIterative),
    callsFirst: Boolean(algorithm.callsFirst),
    rank,
    // If the rank is g or h alone, the estimate cannot break a tie.
    ties: ties === 'estimate' && (rank === 'g' || (rank === 'h' && weight > 0)) ? 'fifo' : ties,
    heuristic: typeof heuristic === 'string' ? heuristic : undefined,
    weight,
    scale: rank === 'f' ? grid.lowestCost() : 1,
    unit: grid.diagonals ? 100 : 1,
  };
}
