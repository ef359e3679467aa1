import { isSamePlan } from '../session/plan-key.js';
import type { Place, State } from '../session/state.js';
import { SETTINGS } from '../settings/table.js';
import { SETTING_NAMES } from '../settings/values.js';
import { cursorReach, type Reach } from '../text/log.js';
import type { View } from '../view.js';

const isBefore = (one: Place, other: Place) =>
  one.phase === other.phase ? one.step < other.step : one.phase === 'build';

/** Remembers the step that the reader left by choosing a log line, until they return to it or a new run starts. */
export class Bookmark {
  reach: Reach | undefined;
  #before: State | undefined;

  keep(view: View): void {
    this.reach ??= cursorReach(view);
  }

  /** Call this with each state that is rendered. It returns whether a new run has started. */
  update({ state, activity: { limit } }: View): boolean {
    const { source, plan, lastSolve, target, shown, values } = state;
    let { reach } = this;
    const before = this.#before ?? state;
    const isNewRun =
      lastSolve !== before.lastSolve ||
      state.freshStarts !== before.freshStarts ||
      source?.recordings !== before.source?.recordings ||
      !isSamePlan(plan, before.plan) ||
      // While the build is showing, it is unknown how much of the search a changed setting, such as a quiz, now hides.
      (reach !== undefined &&
        reach.phase !== target.phase &&
        SETTING_NAMES.some((name) => !SETTINGS[name].decides && values[name] !== before.values[name]));
    this.#before = state;
    // A quiz may have started or restarted since the bookmark was set.
    if (reach && reach.phase === shown?.phase && reach.step >= limit)
      reach = { ...reach, step: limit, hidesVerdict: true };
    this.reach = reach && !isNewRun && isBefore(target, reach) ? reach : undefined;
    return isNewRun;
  }
}
