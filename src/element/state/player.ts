import type { Grid } from '../../core/maze/grid.js';
import type { SolveOptions } from '../../core/solve.js';
import type { Phase } from '../../core/trace/run.js';
import { pickRun } from './luck.js';
import { searchOptions } from './options.js';
import type { Session } from './session.js';

/** The stops of the speed slider, in steps a second. */
export const SPEEDS = [
  1, 2, 3, 4, 6, 8, 12, 16, 25, 40, 60, 100, 200, 500, 1000, 2000, 5000, 10_000, 20_000, 50_000, 100_000,
];

/** The stop at or just above a speed. */
export const stopOf = (speed: number): number => SPEEDS.findIndex((stop) => stop >= Math.min(speed, SPEEDS.at(-1)!));

/** What the buttons and the clock do to a session. */
export class Player {
  /** The part of a step that the clock has earned and not yet taken. */
  #credit = 0;
  #lastSearch: { maze: Grid | undefined; options: SolveOptions } | undefined;
  #solvesAfterBuild = false;

  constructor(private readonly session: Session) {}

  /** By default a run takes some fifteen seconds, and at most ninety, but small mazes go slowly enough to read. */
  get speed(): number {
    const { values, shown } = this.session;
    const cells = shown?.maze.cellCount ?? values.rows * values.cols * values.levels;
    // A walker's every change is worth a look, and some algorithms take many steps for each cell.
    const fitted = shown?.timeline.lanes[0].trace.run.planTimes ? 8 : Math.max(3, cells / 9);
    return values.speed ?? SPEEDS[stopOf(Math.max(fitted, (shown?.timeline.length ?? 0) / 90))];
  }

  build(): void {
    const { session } = this;
    this.#begin();
    if (session.source.isGiven || session.source.isWaiting) return;
    if (session.values.seed === undefined) session.pickNewMaze();
    this.#hideSolution();
    session.goTo('build', 0, { playing: true });
  }

  solve(): void {
    const { session } = this;
    this.#begin();
    this.#finishBuild();
    this.#hideSolution();
    const search = () => searchOptions(session.values, session.source.seed)[0];
    const maze = session.shown?.maze;
    const last = this.#lastSearch;
    if (session.values.randomize && maze && last?.maze === maze && last.options.run === session.values.run) {
      session.write({ run: pickRun(maze, search(), last.options) });
    }
    this.#lastSearch = { maze, options: search() };
    session.restartQuiz();
    session.goTo('solve', 0, { playing: true });
  }

  toggleSolution(): void {
    this.#begin();
    const showSolution = !this.session.values.showSolution;
    this.#finishBuild();
    this.session.write({ showSolution });
    if (showSolution) this.#rest();
  }

  reset(): void {
    this.#begin();
    this.#hideSolution();
    this.#rest();
  }

  /** From the end, it plays again from the start. */
  play(): void {
    const { session } = this;
    this.#begin();
    const isAtEnd = session.isReady && session.step === session.shown?.timeline.length;
    session.goTo(session.phase, isAtEnd || session.target === Infinity ? 0 : session.target, { playing: true });
  }

  pause(): void {
    this.#begin();
    this.session.playing = false;
    this.session.listener.changed();
  }

  toggle(): void {
    if (this.session.playing) this.pause();
    else this.play();
  }

  seek(step: number): void {
    this.session.settle();
    const target = Number(step);
    this.jumpTo(this.session.phase, Number.isNaN(target) ? this.session.target : Math.max(0, Math.floor(target)));
  }

  jumpTo(phase: Phase, step: number): void {
    this.#begin();
    this.session.goTo(phase, step);
  }

  stepBy(steps: number): void {
    this.session.settle();
    this.seek(this.session.target + steps);
  }

  changeSpeed(stops: number): void {
    this.session.write({ speed: SPEEDS[Math.max(0, Math.min(SPEEDS.length - 1, stopOf(this.speed) + stops))] });
  }

  /** Plays the phase that the page opened in; or else the build, and then the solve. */
  autoplay(): void {
    const { session } = this;
    this.play();
    this.#solvesAfterBuild = session.phase === 'build' && !session.assignedPhase;
  }

  /** Lets time pass. */
  tick(seconds: number): void {
    const { session } = this;
    if (!session.playing || !session.isReady || !session.shown) return;
    const { step, length, verdictAt } = session.shown.timeline;
    // However slow the search, the gold runs home in about a second.
    const speed = step < verdictAt ? this.speed : Math.max(this.speed, length - verdictAt);
    this.#credit += seconds * speed;
    const earned = Math.floor(this.#credit);
    if (earned === 0) return;
    this.#credit -= earned;
    const stop = this.#nextStop(step);
    const target = Math.min(step + earned, stop, step < verdictAt && speed < length - verdictAt ? verdictAt : length);
    session.goTo(session.phase, target, { playing: target < stop });
    if (this.#solvesAfterBuild && target === length) this.solve();
  }

  #nextStop(step: number): number {
    const { values, phase, assignedPhase = 'solve' } = this.session;
    const stops = phase === assignedPhase ? (values.stopAt?.split(' ').map(Number) ?? []) : [];
    return Math.min(...stops.filter((stop) => stop > step));
  }

  #begin(): void {
    this.session.settle();
    this.#credit = 0;
    this.#solvesAfterBuild = false;
  }

  #finishBuild(): void {
    if (this.session.phase === 'build' && this.session.isReady) this.session.goTo('build', Infinity);
  }

  #hideSolution(): void {
    if (this.session.values.showSolution) this.session.write({ showSolution: false });
  }

  #rest(): void {
    const { phase, step } = this.session.rest;
    this.session.goTo(phase, step, { isJourney: false });
  }
}
