import { isSamePlan } from '../session/plan-key.js';
import type { Place, State } from '../session/state.js';
import { SETTINGS } from '../settings/table.js';
import { SETTING_NAMES } from '../settings/values.js';
import { cursorReach, type Reach } from '../text/log.js';
import type { View } from '../view.js';

const isBefore = (one: Place, other: Place) =>
  one.phase === other.phase ? one.step < other.step : one.phase === 'build';

/** Keeps the place that the reader left by choosing a line of the log, until they are back or begin afresh. */
export class Bookmark {
  reach: Reach | undefined;
  #before: State | undefined;

  keep(view: View): void {
    this.reach ??= cursorReach(view);
  }

  /** Takes note of each state that is rendered, and says whether the reader has begun afresh. */
  update({ state, activity: { limit } }: View): boolean {
    const { source, plan, lastSolve, target, shown, values } = state;
    let { reach } = this;
    const before = this.#before ?? state;
    const isAfresh =
      lastSolve !== before.lastSolve ||
      state.freshStarts !== before.freshStarts ||
      source?.recordings !== before.source?.recordings ||
      !isSamePlan(plan, before.plan) ||
      // From the build there is no telling what a setting of the page's, such as a quiz, conceals of the search.
      (reach !== undefined &&
        reach.phase !== target.phase &&
        SETTING_NAMES.some((name) => !SETTINGS[name].decides && values[name] !== before.values[name]));
    this.#before = state;
    // A quiz may have begun, or begun again, since.
    if (reach && reach.phase === shown?.phase && reach.step >= limit)
      reach = { ...reach, step: limit, hidesVerdict: true };
    this.reach = reach && !isAfresh && isBefore(target, reach) ? reach : undefined;
    return isAfresh;
  }
}
