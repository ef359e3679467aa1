// Whether a search's path costs more than the cheapest, and where its estimate was too high.
import { type Cell, moveCost } from '../../core/maze/maze.js';
import type { Playhead } from '../../core/trace/playhead.js';
import type { Trace } from '../../core/trace/trace.js';
import type { SessionFeature } from '../../element/session/features.js';
import { Slice } from '../../element/session/commands.js';
import type { Job } from '../../element/session/jobs.js';
import { laneOf } from '../../element/session/queries.js';
import type { Shown, State } from '../../element/session/state.js';
import { pathCost, placeName, tidy } from '../../element/text/words.js';
import type { View } from '../../element/view.js';

/** A cell of the cheapest path at which weight × estimate exceeds the true remaining cost. */
interface Overestimate {
  cell: Cell;
  weight: number;
  estimate: number;
  remaining: number;
}

interface Excess {
  cost: number;
  least: number;
  overestimate?: Overestimate;
}

const STEPS_AT_ONCE = 65_536;

/** Compares with a tolerance, because sums of the same fractions in another order differ in their last digits. */
const exceeds = (one: number, other: number): boolean => one > other * (1 + 1e-9);

/** The rest of a cheapest path is itself cheapest, so the true remaining cost is known at each of its cells. */
function* overestimateOn(path: readonly Cell[], least: number, trace: Trace): Job<Overestimate | undefined> {
  const { grid, algorithm } = trace.run;
  // Other solvers' estimates need not measure the distance to the goal.
  if (!algorithm.variation?.heuristic && !algorithm.isCustom) return undefined;
  const weight = algorithm.variation?.weight ?? 1;
  const estimates = new Float64Array(grid.cellCount);
  const triedAtCost = new Float64Array(grid.cellCount).fill(Infinity);
  for (let index = 0; index < trace.length; index++) {
    if (index % STEPS_AT_ONCE === STEPS_AT_ONCE - 1) yield index / trace.length;
    if (!trace.isLocal(index)) continue;
    const cell = trace.cell(index);
    estimates[cell] ||= trace.estimates.at(index);
    if (trace.enters(index)) triedAtCost[cell] = Math.min(triedAtCost[cell], trace.costs.at(index));
  }
  let first: Overestimate | undefined;
  for (let place = 0, cost = 0; place < path.length; place++) {
    const cell = path[place];
    if (place > 0) cost += moveCost(grid, path[place - 1], cell);
    const [estimate, remaining] = [estimates[cell], Math.max(0, least - cost)];
    if (!exceeds(cost + weight * estimate, least)) continue;
    const overestimate = { cell, weight, estimate, remaining };
    // The most useful cell to show is the one where the search stopped following this path.
    if (exceeds(triedAtCost[cell], cost)) return overestimate;
    first ??= overestimate;
  }
  return first;
}

/** In a maze without loops, one goal has one path. */
function hasOnePath({ build, maze, timeline }: Shown): boolean {
  if (!build || maze.goals.length > 1 || timeline.lanes[0].grid.diagonals) return false;
  const { algorithm } = build.trace.run;
  return !algorithm.leavesLoops && !algorithm.isCustom && build.trace.count('BUILD_LOOP') === 0;
}

/** Null marks a run that was checked and has no excess. */
const excessCache = new Slice<{ excesses?: WeakMap<Trace, Excess | null> }>({});

export const precomputeExcess: SessionFeature['precompute'] = function* (shown, state) {
  // A depth-first search that runs alone is not compared with the cheapest path.
  if (hasOnePath(shown) || (state.values.solver === 'dfs' && !shown.timeline.isSideBySide)) return undefined;
  const known = excessCache.of(state).excesses;
  const traces = shown.timeline.lanes
    .map(({ trace }) => trace)
    .filter(({ run, result }) => run.kind === 'search' && result.path);
  if (traces.every((trace) => known?.has(trace))) return undefined;
  const { path, cost: least } = yield* shown.source.recordings.best(state);
  const excesses = new WeakMap<Trace, Excess | null>();
  for (const trace of traces) {
    const cost = trace.result.cost!;
    const isCostlier = path && least !== null && !trace.error && exceeds(cost, least);
    excesses.set(trace, isCostlier ? { cost, least, overestimate: yield* overestimateOn(path, least, trace) } : null);
  }
  return excessCache.change({ excesses });
};

/** Undefined until the run is over, and also if its path is a cheapest one. */
export const excessOf = (state: State, lane: Playhead | undefined): Excess | undefined =>
  (lane?.isFinished && excessCache.of(state).excesses?.get(lane.trace)) || undefined;

/** The lane whose excess is explained: the one that the reader follows, or else the first with an overestimate. */
export function laneToExplain(state: State): Playhead | undefined {
  const costlier = state.shown?.timeline.lanes.filter((lane) => excessOf(state, lane)) ?? [];
  const followed = costlier.find((lane) => state.lane !== undefined && lane === laneOf(state));
  return followed ?? costlier.find((lane) => excessOf(state, lane)!.overestimate) ?? costlier[0];
}

export const markOverestimate: SessionFeature['activity'] = (state) => {
  const lane = laneToExplain(state);
  const cell = excessOf(state, lane)?.overestimate?.cell;
  return cell === undefined ? undefined : { marks: [{ kind: 'chosen', cell, lane }] };
};

/** The sentence for a finished run whose path is not the cheapest. */
export function excessSentence({ state, activity, t }: View, lane: Playhead | undefined): string | undefined {
  const excess = excessOf(state, lane);
  if (!lane || !excess || activity.conceals.has('verdict')) return undefined;
  const moves = lane.trace.result.path!.length - 1;
  // The two costs must not be rounded to the same number.
  const shown = (cost: number) => (excess.cost - excess.least > 0.02 ? pathCost(lane.grid, cost) : tidy(cost));
  const sentence = t('sayDearer', { moves, cost: shown(excess.cost), least: shown(excess.least) });
  if (!excess.overestimate) {
    const { frontier, ranksByCost, run } = lane.trace;
    const ignoresCost = frontier?.isRanked && !ranksByCost && !run.algorithm.isCustom;
    return ignoresCost ? t('sayIgnoresCost', { sentence }) : sentence;
  }
  const { cell, weight, estimate, remaining } = excess.overestimate;
  // Two decimals are enough, unless they would hide the difference that the sentence points out.
  const short = (value: number) => (weight * estimate - remaining > 0.02 ? Number(value.toFixed(2)) : tidy(value));
  return t(weight === 1 ? 'sayTooHigh' : 'sayWeightedTooHigh', {
    sentence,
    cell: placeName(t, lane.grid, cell),
    weight,
    estimate: short(estimate),
    weighted: short(weight * estimate),
    remaining: short(remaining),
  });
}
