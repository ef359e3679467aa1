// The debugger's position in the record. Many lines can run between two steps of the timeline, so it needs its own.
import { Command, Slice } from '../../../element/session/commands.js';
import { goTo } from '../../../element/session/player.js';
import { stepOf } from '../../../element/session/queries.js';
import type { CursorPosition, State } from '../../../element/session/state.js';
import type { Moment } from '../../../judge/program/record.js';
import { panelState, shownRunOf } from '../state.js';
import { callsIn, countUpTo } from './calls.js';

interface Cursor {
  /** `moment` and `frame` are valid only while the timeline's target is this one. */
  target?: CursorPosition;
  moment: number;
  /** The frame whose variables are shown. The innermost is 0. */
  frame: number;
}

const slice = new Slice<Cursor>({ moment: 0, frame: 0 });

/** The debugger's position, or undefined while no program's run is shown. */
export function cursorOf(state: State) {
  const run = shownRunOf(state);
  const moments = run?.record.moments;
  if (!run || !moments?.length) return undefined;
  const stored = slice.of(state);
  // A later search begins where it was called, and not at the top of the program.
  const first = run.searchIndex > 0 ? run.searches[run.searchIndex].from : 0;
  const { moment, frame } =
    stored.target === state.target ? stored : { moment: run.inferred.moments[stepOf(state) - 1] ?? first, frame: 0 };
  return { calls: callsIn(moments), moment: Math.min(moment, moments.length - 1), frame };
}

/** Moving the debugger deselects the finding, so that the editor highlights the debugger's line. */
const setCursor = (moment: number, frame: number) =>
  new Command('prepared', ({ target }) => [
    slice.change({ target, moment, frame }),
    panelState.change({ selected: undefined }),
  ]);

/** Goes to a moment of the record, and moves the timeline to the last step up to that moment. */
export const goToMoment = (index: number) =>
  new Command('loaded', (state) => {
    const run = shownRunOf(state);
    if (!run) return;
    const moment = Math.max(0, Math.min(index, run.record.moments.length - 1));
    return [goTo('solve', countUpTo(run.inferred.moments, moment)), setCursor(moment, 0)];
  });

export const chooseFrame = (frame: number) =>
  new Command('loaded', (state) => {
    const cursor = cursorOf(state);
    return cursor && [{ isPlaying: false }, setCursor(cursor.moment, frame)];
  });

/** The moment that has the current line of the selected frame. */
export function momentAt(state: State): Moment | undefined {
  const cursor = cursorOf(state);
  if (!cursor) return undefined;
  const { calls, moment, frame } = cursor;
  return calls.moments[calls.stackAt(moment, frame + 1).at(-1)!];
}
