import type { Playhead } from '../../core/trace/playhead.js';

/** One run, or several in step with each other. Then a step is one more cell tried by each. */
export class Timeline {
  readonly length: number;
  #tried = 0;

  constructor(
    readonly lanes: readonly Playhead[],
    readonly isRace = false,
  ) {
    this.length = Math.max(...lanes.map(({ trace }) => (isRace ? trace.count('SOLVE_TRY') : trace.length)));
  }

  get step(): number {
    return this.isRace ? this.#tried : this.lanes[0].cursor;
  }

  /** The step from which only the gold's way back is left. */
  get verdictAt(): number {
    return this.isRace ? this.length : this.lanes[0].trace.verdictAt;
  }

  seek(step: number): void {
    if (!this.isRace) return this.lanes[0].seek(step);
    this.#tried = Math.max(0, Math.min(step, this.length));
    for (const lane of this.lanes) {
      const { visits } = lane.trace;
      if (this.#tried === 0) lane.seek(0);
      else lane.seek(this.#tried >= visits.length ? Infinity : visits[this.#tried - 1] + 1);
    }
  }
}
