import type { ReactiveController, ReactiveElement } from 'lit';
import type { JobRunner } from '../session/jobs.js';
import { autoplay, tick } from '../session/player.js';
import { isReady } from '../session/queries.js';
import type { Store } from '../view.js';

/** After a stall, the run continues from where it was and does not skip ahead. */
const MAX_TICK_MS = 250;

export const prefersReducedMotion = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;

/** Drives the player from animation frames, but only while it plays and can be seen. */
export class Clock implements ReactiveController {
  #frame: number | undefined;
  #lastTime: number | undefined;
  #isInView = false;
  #hasAutoplayed = false;
  #observer: IntersectionObserver | undefined;

  constructor(
    private readonly host: ReactiveElement,
    private readonly store: Store,
    private readonly jobs: JobRunner,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    this.#observer = new IntersectionObserver((entries) => {
      this.#isInView = entries.at(-1)!.isIntersecting;
      this.hostUpdated();
    });
    this.#observer.observe(this.host);
    this.jobs.resume();
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    this.#isInView = false;
    this.jobs.suspend();
    this.#stop();
  }

  hostUpdated(): void {
    const { state, dispatch } = this.store;
    const canRun = this.#isInView && isReady(state) && state.shown !== undefined;
    if (canRun && state.values.autoplay && !this.#hasAutoplayed) {
      this.#hasAutoplayed = true;
      if (!prefersReducedMotion() && !state.isPlaying) dispatch(autoplay);
    }
    // A hidden tab gets no animation frames, so it needs no test here.
    if (canRun && this.store.state.isPlaying) this.#frame ??= requestAnimationFrame(this.#tick);
    else this.#stop();
  }

  readonly #tick = (time: number): void => {
    const elapsed = Math.min(time - (this.#lastTime ?? time), MAX_TICK_MS);
    this.#lastTime = time;
    this.#frame = requestAnimationFrame(this.#tick);
    this.store.dispatch(tick(elapsed / 1000));
  };

  #stop(): void {
    if (this.#frame !== undefined) cancelAnimationFrame(this.#frame);
    this.#frame = this.#lastTime = undefined;
  }
}
