import type { ReactiveController, ReactiveElement } from 'lit';
import { type Emit, emitterFor } from '../events.js';
import type { Session, SessionListener, Shown } from '../state/session.js';
import type { SettingName } from '../state/settings.js';
import type { Timeline } from '../state/timeline.js';

/** A frame that the browser withholds, as in a hidden tab, is not waited for longer than this. */
const FRAME_WAIT_MS = 100;

/** Tells the page what happened. Events wait until the screen is up to date, so a listener may do anything. */
export class Reporter implements ReactiveController, SessionListener {
  readonly #emit: Emit;
  #queued: (() => void)[] = [];
  #errors: string[] = [];
  #cursor: { timeline: Timeline; step: number } | undefined;
  #frame: { drawn: Promise<void>; finish: () => void } | undefined;

  constructor(
    private readonly host: ReactiveElement,
    private readonly session: () => Session,
  ) {
    this.#emit = emitterFor(host);
    host.addController(this);
  }

  /** Resolves once the step that is showing has been reported. */
  get drawn(): Promise<void> {
    return this.#frame?.drawn ?? Promise.resolve();
  }

  readonly emit: Emit = (type, detail) => {
    this.#queued.push(() => this.#emit(type, detail));
    this.changed();
  };

  changed(): void {
    this.host.requestUpdate();
  }

  wrote(properties: SettingName[]): void {
    this.emit('maze-change', { properties });
  }

  arrived({ phase, maze, timeline }: Shown): void {
    for (const { trace } of timeline.lanes) {
      if (trace.error) continue;
      if (phase === 'build') this.emit('maze-built', { maze, seed: maze.seed ?? '' });
      else this.emit('maze-solved', structuredClone(trace.result));
    }
  }

  hostUpdated(): void {
    const { errors, shown } = this.session();
    const known = this.#errors;
    this.#errors = errors.map(({ message }) => message);
    const timeline = shown?.timeline;
    const old = this.#cursor;
    this.#cursor = timeline && { timeline, step: timeline.step };
    if (old && (old.timeline !== timeline || old.step !== timeline.step)) this.#reportStepSoon();
    for (const { code, message } of errors) if (!known.includes(message)) this.#emit('maze-error', { code, message });
    for (const send of this.#queued.splice(0)) send();
  }

  hostDisconnected(): void {
    this.#frame?.finish();
  }

  #reportStepSoon(): void {
    if (this.#frame || !this.host.isConnected) return;
    let resolve = () => {};
    const drawn = new Promise<void>((done) => (resolve = done));
    const finish = () => {
      cancelAnimationFrame(frame);
      clearTimeout(timer);
      this.#frame = undefined;
      resolve();
    };
    const frame = requestAnimationFrame(() => {
      finish();
      const { phase, timeline } = this.session().shown ?? {};
      if (phase && timeline) this.#emit('maze-step', { phase, step: timeline.step, stepCount: timeline.length });
    });
    const timer = setTimeout(resolve, FRAME_WAIT_MS);
    this.#frame = { drawn, finish };
  }
}
