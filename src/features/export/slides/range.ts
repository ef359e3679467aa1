// Which steps go into a GIF or on paper, and the element as it would be at each.
import { MazeError } from '../../../core/errors.js';
import { Playhead } from '../../../core/trace/playhead.js';
import type { FeatureContext } from '../../../element/feature.js';
import type { Job } from '../../../element/session/jobs.js';
import { hasButton, hasPanel } from '../../../element/session/queries.js';
import type { State } from '../../../element/session/state.js';
import { timelineOf } from '../../../element/session/timeline.js';
import type { View } from '../../../element/view.js';
import { Race } from '../../race/race.js';
import { raceSentence } from '../../race/text.js';
import { featureErrorMessage } from '../../../lang/en/feature-errors.js';

export const MOST_FRAMES = 500;
export const MOST_PAGES = 100;
const STEPS_AT_ONCE = 5000;

/** As typed. An empty one is that end of the run. */
export interface Range {
  from: string;
  to: string;
}

/** A whole run would answer any question, and would solve a maze that the page lets nobody solve. */
export function mayShowSteps({ state, activity }: View): boolean {
  const isFree = activity.conceals.size === 0 && activity.limit === Infinity;
  return isFree && (hasPanel(state, 'timeline') || hasButton(state, 'solve') || hasButton(state, 'solution'));
}

/** Those of `stop-at`, if they are meant for the run on screen. */
export function stopsOf({ values, shown }: State): number[] {
  const stops = shown!.phase === (values.phase ?? 'solve') ? values.stopAt?.split(' ').map(Number) : [];
  return [...new Set(stops)].sort((a, b) => a - b);
}

function endsOf({ state }: View, { from, to }: Range): [first: number, last: number] {
  const { length } = state.shown!.timeline;
  const [first, last] = [Number(from || 0), Number(to || length)];
  if ([first, last].every(Number.isInteger) && first >= 0 && first <= last && last <= length) return [first, last];
  throw new MazeError('bad-option', featureErrorMessage('slidesBadRange', { last: length }));
}

export function stepsIn(view: View, range: Range, most: number, refusal: 'gifTooLong' | 'pagesTooMany'): number[] {
  const [first, last] = endsOf(view, range);
  const count = last - first + 1;
  if (count > most)
    throw new MazeError('too-large', featureErrorMessage(refusal, { most, count, first, last: first + most - 1 }));
  return Array.from({ length: count }, (_, offset) => first + offset);
}

export function stopsIn(view: View, range: Range): number[] {
  const [first, last] = endsOf(view, range);
  const stops = stopsOf(view.state).filter((stop) => stop >= first && stop <= last);
  if (stops.length === 0) throw new MazeError('bad-option', featureErrorMessage('slidesNoStops', { first, last }));
  if (stops.length <= MOST_PAGES) return stops;
  const slots = { most: MOST_PAGES, count: stops.length, first, last: stops[MOST_PAGES - 1] };
  throw new MazeError('too-large', featureErrorMessage('pagesTooMany', slots));
}

/** The run on screen with a cursor of its own, so that the reader's stays where it is. */
export class Rehearsal {
  /** It shows whichever step was last gone to. */
  readonly view: View;
  readonly #timeline;

  constructor(
    view: View,
    private readonly sentence: FeatureContext['sentence'],
  ) {
    const { state } = view;
    const shown = state.shown!;
    const arrange = shown.phase === 'build' || state.refusedSearch ? timelineOf : state.plan.timeline;
    const timeline = (this.#timeline = arrange(shown.timeline.lanes.map(({ trace }) => new Playhead(trace))));
    this.view = { ...view, state: { ...state, isResumed: false, shown: { ...shown, timeline, solution: undefined } } };
  }

  get lanes(): readonly Playhead[] {
    return this.#timeline.lanes;
  }

  *goTo(step: number): Job {
    for (let at = this.#timeline.step; Math.abs(step - at) > STEPS_AT_ONCE; yield 0)
      this.#timeline.seek((at += Math.sign(step - at) * STEPS_AT_ONCE));
    this.#timeline.seek(step);
  }

  /** One for each lane. */
  captions(): string[] {
    const { view } = this;
    return this.lanes.map((lane) =>
      this.#timeline instanceof Race ? raceSentence(view.t, lane) : this.sentence(view),
    );
  }
}

/** Does one of `count` like jobs, and reports the progress of them all. */
export function* asShare<Result>(job: Job<Result>, index: number, count: number): Job<Result> {
  for (;;) {
    yield index / count;
    const next = job.next();
    if (next.done) return next.value;
  }
}
