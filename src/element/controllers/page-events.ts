import type { ReactiveController, ReactiveElement } from 'lit';
import type { PendingEvent } from '../events.js';
import { clearPendingEvents } from '../session/commands.js';
import type { Session } from '../session/session.js';
import type { Timeline } from '../session/timeline.js';

/** The longest wait for an animation frame. A hidden tab gets none. */
const FRAME_WAIT_MS = 100;

/** Emits the element's DOM events. They wait until the screen is up to date, so a listener may safely call any method. */
export class PageEvents implements ReactiveController {
  #errors: string[] = [];
  #cursor: { timeline: Timeline; step: number } | undefined;
  #frame: { drawn: Promise<void>; finish: () => void } | undefined;

  constructor(
    private readonly host: ReactiveElement,
    private readonly session: Pick<Session, 'state' | 'errors' | 'dispatch'>,
  ) {
    host.addController(this);
  }

  /** Resolves once `maze-step` has been emitted for the step that is showing. */
  get drawn(): Promise<void> {
    return this.#frame?.drawn ?? Promise.resolve();
  }

  #emit({ type, detail }: PendingEvent): void {
    this.host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  hostUpdated(): void {
    const { errors, state, dispatch } = this.session;
    const { shown, pendingEvents } = state;
    if (pendingEvents.length > 0) dispatch(clearPendingEvents);
    const known = this.#errors;
    this.#errors = errors.map(({ message }) => message);
    const timeline = shown?.timeline;
    const old = this.#cursor;
    this.#cursor = timeline && { timeline, step: timeline.step };
    if (old && (old.timeline !== timeline || old.step !== timeline.step)) this.#reportStepSoon();
    for (const { code, message } of errors)
      if (!known.includes(message)) this.#emit({ type: 'maze-error', detail: { code, message } });
    for (const event of pendingEvents) this.#emit(event);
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
      const { phase, timeline } = this.session.state.shown ?? {};
      if (phase && timeline)
        this.#emit({ type: 'maze-step', detail: { phase, step: timeline.step, stepCount: timeline.length } });
    });
    const timer = setTimeout(resolve, FRAME_WAIT_MS);
    this.#frame = { drawn, finish };
  }
}
