// The commands of the buttons and of the clock. They move the cursor, which is the step that is shown.
import type { Phase } from '../../core/trace/run.js';
import { Command, type Effect, pickNewMaze, setByControl } from './commands.js';
import { nextDistinctRun } from './random-choices.js';
import { canBuild, defaultPositionOf, isGiven, isReady, isSearchNext, stepOf } from './queries.js';
import type { State } from './state.js';

/** The positions of the speed slider, in steps a second. */
export const SPEEDS = [
  1, 2, 3, 4, 6, 8, 12, 16, 25, 40, 60, 100, 200, 500, 1000, 2000, 5000, 10_000, 20_000, 50_000, 100_000,
];

/** The index of the slider position at or just above a speed. */
export const speedIndexOf = (speed: number): number =>
  SPEEDS.findIndex((each) => each >= Math.min(speed, SPEEDS.at(-1)!));

/**
 * The speed in effect. By default a run takes about 15 seconds and at most 90, and small mazes play slowly enough to
 * read.
 */
export function speedOf({ values, shown }: State): number {
  const cells = shown?.maze.cellCount ?? values.rows * values.cols * values.levels;
  // Replanning plays slowly, so that each change can be seen.
  const fitted = shown?.timeline.lanes[0].trace.run.kind === 'walk' ? 8 : Math.max(3, cells / 9);
  return values.speed ?? SPEEDS[speedIndexOf(Math.max(fitted, (shown?.timeline.length ?? 0) / 90))];
}

const PAUSED = { isPlaying: false, stepFraction: 0, solvesAfterBuild: false };

const moveTarget = (state: State, phase: Phase, step: number): Partial<State> => ({
  target: { phase: isGiven(state) ? 'solve' : phase, step },
  requestedPosition: undefined,
  lastRequestedPosition: undefined,
  isResumed: false,
  emitsEndEvents: true,
  dirty: 'cursor',
});

/** Moves the cursor, to another phase if need be. */
export const goTo = (phase: Phase, step: number, isPlaying = false) =>
  new Command('loaded', (state) => ({ ...moveTarget(state, phase, step), ...PAUSED, isPlaying }));

export const goToDefaultPosition = new Command('loaded', (state) => {
  const { phase, step } = defaultPositionOf(state);
  return [goTo(phase, step), { emitsEndEvents: false, restartCount: state.restartCount + 1 }];
});

const finishBuild = (state: State) => state.target.phase === 'build' && isReady(state) && goTo('build', Infinity);

const hideSolution = ({ values }: State) => values.showSolution && setByControl({ showSolution: false });

const removeTemporaryMaze = ({ temporaryMaze }: State): Effect =>
  temporaryMaze && { temporaryMaze: undefined, dirty: 'settings' };

const restart = (state: State) => [
  removeTemporaryMaze(state),
  hideSolution(state),
  { restartCount: state.restartCount + 1 },
];

export const build = new Command(
  'loaded',
  (state) =>
    canBuild(state) && [state.values.seed === undefined && pickNewMaze, restart(state), goTo('build', 0, true)],
);

/** How many recent searches Randomize avoids repeating. */
const RECENT_SOLVES = 12;

const recentPlans = ({ lastSolve, shown }: State) =>
  lastSolve && lastSolve.maze === shown?.maze ? lastSolve.plans : [];

const takeNextRun = new Command('loaded', (state) => {
  const { values, shown, plan, catalog } = state;
  const recent = recentPlans(state);
  const isRepeat = values.randomize && shown && recent[0]?.searches[0].run === values.run;
  return isRepeat && setByControl({ run: nextDistinctRun(catalog, shown.maze, plan, recent) });
});

const rememberSolve = new Command('loaded', (state) => ({
  lastSolve: { maze: state.shown?.maze, plans: [state.plan, ...recentPlans(state)].slice(0, RECENT_SOLVES) },
}));

export const solve = new Command('loaded', (state) => [
  finishBuild(state),
  hideSolution(state),
  takeNextRun,
  rememberSolve,
  goTo('solve', 0, true),
]);

const showSolution = (isOn: boolean) =>
  new Command('loaded', () => [setByControl({ showSolution: isOn }), isOn && goToDefaultPosition]);

export const toggleSolution = new Command('loaded', (state) => [
  finishBuild(state),
  showSolution(!state.values.showSolution),
]);

export const reset = new Command('loaded', (state) => [restart(state), goToDefaultPosition]);

/** Plays from the cursor, or from the start if the cursor is at the end. */
export const play = new Command('loaded', (state) => {
  const { phase, step } = state.target;
  const isAtEnd = isReady(state) && stepOf(state) === state.shown?.timeline.length;
  return goTo(phase, isAtEnd || step === Infinity ? 0 : step, true);
});

export const pause = new Command('loaded', () => PAUSED);

export const togglePlay = new Command('loaded', (state) =>
  state.isPlaying ? pause : isSearchNext(state) ? goTo('solve', 0, true) : play,
);

export const seek = (step: number) =>
  new Command('loaded', ({ target }) =>
    goTo(target.phase, Number.isNaN(Number(step)) ? target.step : Math.max(0, Math.floor(step))),
  );

/**
 * A step that returns is shown in two parts (see `State.isResumed`). One step back from the second part is the first.
 */
export const stepBy = (steps: number) =>
  new Command('loaded', (state) =>
    steps > 0 && isSearchNext(state)
      ? goTo('solve', steps)
      : seek(state.target.step + (state.isResumed && steps === -1 ? 0 : steps)),
  );

export const changeSpeed = (positions: number) =>
  new Command('prepared', (state) => {
    const speed = SPEEDS[Math.max(0, Math.min(SPEEDS.length - 1, speedIndexOf(speedOf(state)) + positions))];
    return [setByControl({ speed }), { spoken: { key: 'speedSpoken', speed } }];
  });

/** Plays the phase that the page set, or else the build and then the search. */
export const autoplay = new Command('loaded', (state) => {
  const { values, plan } = state;
  const buildsFirst = !values.phase && values.step === undefined && !isGiven(state) && !plan.skipsBuild;
  return buildsFirst ? [goTo('build', 0, true), { solvesAfterBuild: true }] : play;
});

/** The steps of `stop-at`, if they belong to this phase. */
export const stopsIn = ({ values }: State, phase: Phase): number[] =>
  phase === (values.phase ?? 'solve') ? (values.stopAt?.split(' ').map(Number) ?? []) : [];

const nextStop = (state: State): number =>
  Math.min(...stopsIn(state, state.target.phase).filter((stop) => stop > state.target.step));

/** Moves the cursor on by the steps that fit into this much time. */
export const tick = (seconds: number) =>
  new Command('prepared', (state) => {
    if (!state.isPlaying || !isReady(state) || !state.shown) return;
    const { step, length, verdictAt } = state.shown.timeline;
    // However slow the search plays, the path that it found is drawn back to the start in about a second.
    const speed = step < verdictAt ? speedOf(state) : Math.max(speedOf(state), length - verdictAt);
    const stepFraction = state.stepFraction + seconds * speed;
    if (stepFraction < 1) return { stepFraction };
    const stop = nextStop(state);
    const end = step < verdictAt && speed < length - verdictAt ? verdictAt : length;
    const next = Math.min(step + Math.floor(stepFraction), stop, end);
    return [
      { ...moveTarget(state, state.target.phase, next), stepFraction: stepFraction % 1, isPlaying: next < stop },
      state.solvesAfterBuild && next === length && solve,
    ];
  });
