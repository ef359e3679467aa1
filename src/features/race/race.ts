import type { Playhead } from '../../core/trace/playhead.js';
import type { Trace } from '../../core/trace/trace.js';
import type { MovableTimeline } from '../../element/session/timeline.js';

const turnCount = (trace: Trace): number => trace.count('SOLVE_TRY') + trace.count('SOLVE_FILL');

const knownTurns = new WeakMap<Trace, Int32Array>();

/** The indices of the steps that count as a turn in a race: the steps that try or fill a cell. */
export function turnsOf(trace: Trace): Int32Array {
  if (trace.count('SOLVE_FILL') === 0) return trace.visits;
  let turns = knownTurns.get(trace);
  if (turns?.length === turnCount(trace)) return turns;
  knownTurns.set(trace, (turns = new Int32Array(turnCount(trace))));
  for (let index = 0, found = 0; found < turns.length; index++) {
    if (trace.enters(index) || trace.type(index) === 'SOLVE_FILL') turns[found++] = index;
  }
  return turns;
}

/** Several runs that advance together. In one step of the race, each run tries or fills one more cell. */
export class Race implements MovableTimeline {
  readonly isSideBySide = true;
  step = 0;

  constructor(readonly lanes: readonly Playhead[]) {}

  get length(): number {
    return Math.max(...this.lanes.map(({ trace }) => turnCount(trace)));
  }

  get verdictAt(): number {
    return this.length;
  }

  seek(step: number): void {
    this.step = Math.max(0, Math.min(step, this.length));
    for (const lane of this.lanes) {
      const turns = turnsOf(lane.trace);
      if (this.step === 0) lane.seek(0);
      else lane.seek(this.step >= turns.length ? Infinity : turns[this.step - 1] + 1);
    }
  }
}

export const raceOf = (lanes: readonly Playhead[]) => new Race(lanes);
