import type { Playhead } from '../../core/trace/playhead.js';

/** What the slider moves through: one run, or the runs of a race. Each run is a lane. */
export interface Timeline {
  readonly lanes: readonly Playhead[];
  /** True for a race. The lanes then have names, and the timeline's steps differ from those of any one lane. */
  readonly isSideBySide: boolean;
  readonly length: number;
  readonly step: number;
  /** The step after which the search only traces its path back to the start. */
  readonly verdictAt: number;
}

/** Only the session can move a timeline. Everything else sees a `Timeline`. */
export interface MovableTimeline extends Timeline {
  seek(step: number): void;
}

export const timelineOf = ([lane]: readonly Playhead[]): MovableTimeline => ({
  lanes: [lane],
  isSideBySide: false,
  get length() {
    return lane.trace.length;
  },
  get step() {
    return lane.cursor;
  },
  get verdictAt() {
    return lane.trace.verdictAt;
  },
  seek: (step) => lane.seek(step),
});
