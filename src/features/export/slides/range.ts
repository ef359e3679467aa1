// Chooses the steps that go into a GIF or on paper, and gives the element's state at each of them.
import { MazeError } from '../../../core/errors.js';
import { Playhead } from '../../../core/trace/playhead.js';
import type { FeatureContext } from '../../../element/feature.js';
import type { Job } from '../../../element/session/jobs.js';
import { hasButton, hasPanel } from '../../../element/session/queries.js';
import type { State } from '../../../element/session/state.js';
import { timelineOf } from '../../../element/session/timeline.js';
import type { View } from '../../../element/view.js';
import { Race, raceSentence } from '../../race/race.js';
import { featureErrorMessage } from '../../../lang/en/feature-errors.js';

export const MAX_FRAMES = 500;
export const MAX_PAGES = 100;
const STEPS_AT_ONCE = 5000;

/** The first and last step as they were typed. An empty field means that end of the run. */
interface Range {
  from: string;
  to: string;
}

/** A whole run would give away the answers of a task, or solve a maze that the page lets nobody solve. */
export function mayShowSteps({ state, activity }: View): boolean {
  const isFree = activity.conceals.size === 0 && activity.maxStep === Infinity;
  return isFree && (hasPanel(state, 'timeline') || hasButton(state, 'solve') || hasButton(state, 'solution'));
}

/** The steps of `stop-at`, if they are meant for the run on screen. */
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
  if (stops.length <= MAX_PAGES) return stops;
  const slots = { most: MAX_PAGES, count: stops.length, first, last: stops[MAX_PAGES - 1] };
  throw new MazeError('too-large', featureErrorMessage('pagesTooMany', slots));
}

/** How many lanes of a race are placed side by side. */
export const columnCount = (lanes: number): number => (lanes === 4 ? 2 : Math.min(3, lanes));

/** A copy of the run on screen with its own cursor, so that the reader's cursor does not move. */
export class RunCopy {
  /** The view at the step of the last `goTo`. */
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

  /** One caption for each lane. */
  captions(): string[] {
    const { view } = this;
    return this.lanes.map((lane) =>
      this.#timeline instanceof Race ? raceSentence(view.t, lane) : this.sentence(view),
    );
  }
}

/** Runs job number `index` of `count` similar jobs, and reports the progress of all of them together. */
export function* asPartOf<Result>(job: Job<Result>, index: number, count: number): Job<Result> {
  for (;;) {
    yield index / count;
    const next = job.next();
    if (next.done) return next.value;
  }
}
