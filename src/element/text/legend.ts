// What the legend lists: the marks that a run can show. The list never depends on the step.
import { type Algorithm, findIn } from '../../core/algorithm.js';
import type { SearchStructure } from '../../core/search-structure.js';
import type { RecordedType } from '../../core/trace/effects.js';
import type { Phase } from '../../core/trace/run.js';
import type { Trace } from '../../core/trace/trace.js';
import { costRangeOf } from '../../view/cell-styles.js';
import { isEstimated } from '../../view/labels.js';
import { MAX_CELLS_WITH_SETS } from '../../view/scene.js';
import type { Activity } from '../session/activity.js';
import type { State } from '../session/state.js';
import type { StringKey } from './translator.js';

/** An entry whose swatch is '' has only its words. */
export type LegendEntry = [swatch: string, name: StringKey, isShown?: boolean];

export function legendOf(state: State, activity: Activity, phase: Phase): LegendEntry[] {
  const { shown, plan } = state;
  const build = phase === 'build' ? shown?.build?.trace : undefined;
  const isWalk = !build && plan.kind === 'walk';
  const costs = shown && costRangeOf(shown.maze);
  const hasFloors = (shown?.maze.levels ?? 1) > 1;
  const entries: LegendEntry[] = [
    ...(build ? buildEntries(build) : isWalk ? WALK_ENTRIES : searchEntries(state, activity)),
    ['trap', costs?.isGraded ? 'legendCostly' : 'legendTrap', isWalk || costs?.isGraded || (costs?.highest ?? 1) > 1],
    ['stairs', 'legendUp', hasFloors],
    ['stairs down', 'legendDown', hasFloors],
    // A search always lists the path, or the legend would tell whether there is one.
    ['path', 'legendPath', !build || shown?.solution !== undefined],
    ['start', 'legendStart'],
    ['goal', 'legendGoal'],
  ];
  // Entries without a swatch go last.
  return entries.filter(([, , isShown = true]) => isShown).sort(([one], [other]) => Number(!one) - Number(!other));
}

function buildEntries(trace: Trace): LegendEntry[] {
  const { hasCalls, run } = trace;
  const has = (...types: RecordedType[]) => types.some((type) => trace.count(type) > 0);
  const showsSets = !!run.algorithm.joinsSets && run.grid.cellCount <= MAX_CELLS_WITH_SETS;
  const carves = has('BUILD_START', 'BUILD_CARVE');
  return [
    ['uncarved', 'stateUncarved'],
    ['current', 'legendCurrent', carves && !hasCalls],
    // The frontier of a recursive generator is the newest cells of its path.
    ['frontier', 'legendFrontier', (carves && hasCalls) || has('BUILD_FRONTIER')],
    ['random-walk', 'legendRandomWalk', has('BUILD_WALK')],
    ['carved', 'legendOnStack', carves && hasCalls],
    ['finished', hasCalls ? 'legendFinished' : 'legendCarved', carves && !showsSets],
    ['sets', 'legendSets', showsSets],
    ['bar skipped', 'legendKeptWall', has('BUILD_SKIP')],
    ['bar new-wall', 'legendNewWall', has('BUILD_WALL')],
    ['glow', 'legendLookedAt', has('BUILD_MOVE', 'BUILD_SCAN')],
    ['glow', 'legendChanged', has('BUILD_ERASE', 'BUILD_LOOP', 'BUILD_TRAP')],
  ];
}

const WALK_ENTRIES: LegendEntry[] = [
  ['walked', 'legendWalked'],
  ['abandoned', 'legendAbandoned'],
  ['bar new-wall', 'legendNewWall'],
  ['glow', 'legendChanged'],
];

type PossibleSteps = Partial<Record<RecordedType, unknown>>;

/**
 * The steps that a solver may take on any maze. The legend does not count the steps that it takes on this maze: they
 * are not recorded until the search starts, and a missing Backtrack would answer the questions of a quiz.
 */
function possibleSteps(solver: Algorithm, { hasCalls, frontier }: SearchStructure, maxDepth?: number): PossibleSteps {
  return {
    SOLVE_TRY: true,
    SOLVE_ENQUEUE: frontier,
    BACKTRACK: hasCalls,
    SOLVE_FILL: solver.fills,
    SOLVE_REFUSE: solver.callsFirst,
    SOLVE_PRUNE: solver.isExhaustive && !solver.unmarks,
    SOLVE_CUTOFF: solver.roundsBy,
    STACK_OVERFLOW: hasCalls && maxDepth !== undefined,
  };
}

function searchEntries({ shown, plan, catalog, values }: State, activity: Activity): LegendEntry[] {
  const traces = shown?.phase === 'solve' ? shown.timeline.lanes.map(({ trace }) => trace) : [];
  const lanes = plan.searches.flatMap(({ solver, maxDepth }, lane) => {
    const named = findIn(catalog.solvers, solver);
    const recorded = traces.at(lane);
    const isByUser = recorded !== undefined && findIn(catalog.solvers, recorded.run.name) !== named;
    const declared = isByUser ? undefined : named;
    // Only its steps tell what a student or a course's own solver does.
    const trace = isByUser || named?.isCustom ? recorded : undefined;
    const algorithm = declared ?? trace?.run.algorithm;
    if (!algorithm) return [];
    const structure = trace?.structure ?? algorithm.structure;
    const possible = declared && possibleSteps(declared, structure, maxDepth);
    const can = (...types: RecordedType[]) => types.some((type) => possible?.[type] || trace?.count(type));
    return [{ ...algorithm, ...structure, can }];
  });
  const some = (test: (lane: (typeof lanes)[number]) => unknown) => lanes.some(test);
  return [
    ['frontier', 'legendFrontier', !!activity.frontier || some(({ can }) => can('SOLVE_ENQUEUE'))],
    ['trying', 'legendTrying', some(({ can, hasCalls }) => hasCalls && can('SOLVE_TRY'))],
    ['tried', 'legendTried', some(({ can, hasCalls }) => !hasCalls && can('SOLVE_TRY'))],
    ['backtrack', 'legendBacktrack', some(({ can }) => can('BACKTRACK'))],
    ['dead-end', 'legendDeadEnd', some(({ can, unmarks }) => can('SOLVE_FILL') || (can('BACKTRACK') && !unmarks))],
    ['bar blocked', 'legendBlocked', some(({ can }) => can('SOLVE_REFUSE', 'STACK_OVERFLOW'))],
    ['bar skipped', 'legendSkipped', some(({ can }) => can('SOLVE_PRUNE', 'SOLVE_CUTOFF'))],
    ['jump', 'legendJump', some(({ jumps }) => jumps)],
    [
      '',
      values.labels === 'total' ? 'legendTotal' : 'legendEstimate',
      isEstimated(values.labels) && some(({ frontier, roundsBy }) => frontier?.isRanked || roundsBy === 'f'),
    ],
  ];
}
