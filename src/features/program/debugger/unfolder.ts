// Gets the parts of the values that the student has opened. To record them all would make tracing slow, so the program
// is run again up to the debugger's line, with the same seed.
//
// `Task.unfold` reads only the opened values, at up to 300 moments, and runs no `__repr__` or getter. If the rerun
// passes other lines, or gives the variable another text, the value stays closed. A grid shows up to 4,000 cells, and
// another collection 200 items. Outside an assignment, each press of Run has a new seed and the real clock.
import type { ReactiveController } from 'lit';
import { Command, Slice } from '../../../element/session/commands.js';
import type { State } from '../../../element/session/state.js';
import type { Store } from '../../../element/view.js';
import type { Changes } from '../../../judge/program/record.js';
import type { Task } from '../../../judge/program/task.js';
import { runInSandbox } from '../runner.js';
import { panelState, shownRunOf } from '../state.js';
import type { Calls } from './calls.js';
import { cursorOf } from './cursor.js';

/** One rerun takes the values of many moments, so that most steps need none. Large values are taken at fewer. */
const MAX_MOMENTS = 300;
const CHARACTERS_PER_RERUN = 150_000;
/** Past this moment a rerun is slow, and so it waits until play is paused. */
const MAX_MOMENT_IN_PLAY = 50_000;

interface Rerun {
  calls: Calls;
  paths: readonly string[];
  /** The opened variables by moment. A moment has null if the rerun did not reach it by the same lines. */
  values: Map<number, Changes | null>;
}

interface Unfolding {
  /** The paths of `Task.unfold`. They begin with a variable's name, so `self` stays open from one method to the next. */
  opened: readonly string[];
  /** The path of the row that the keyboard is on. */
  active?: string;
  rerun?: Rerun;
}

export const unfolding = new Slice<Unfolding>({ opened: [] });

export const toggleValue = (path: string) =>
  new Command('now', (state) => {
    const { opened } = unfolding.of(state);
    const rest = opened.filter((each) => each !== path);
    return unfolding.change({ opened: rest.length < opened.length ? rest : [...opened, path], active: path });
  });

/** The moment whose variables are shown, and the last rerun of its record. */
export function unfoldedAt(state: State) {
  const cursor = cursorOf(state);
  if (!cursor) return undefined;
  const { calls, moment, frame } = cursor;
  const at = calls.stackAt(moment, frame + 1).at(-1)!;
  const { opened, rerun: last } = unfolding.of(state);
  const rerun = last?.calls === calls ? last : undefined;
  const hasPaths = opened.every((path) => rerun?.paths.includes(path));
  const isReady = hasPaths && [at, calls.before(at)].every((each) => rerun?.values.has(each));
  return { calls, at, opened, rerun, hasPaths, isReady };
}

export class Unfolder implements ReactiveController {
  #job: AbortController | undefined;

  constructor(private readonly store: Store) {}

  hostUpdated(): void {
    const { state } = this.store;
    const wanted = !this.#job && unfolding.of(state).opened.length > 0 && unfoldedAt(state);
    if (!wanted || wanted.isReady || panelState.of(state).busy) return;
    const run = shownRunOf(state)!.programRun;
    if (run.stored) return;
    const { calls, at, opened, rerun, hasPaths } = wanted;
    if (state.isPlaying && at > MAX_MOMENT_IN_PLAY) return;
    if (!calls.variablesAt(at).some(({ name }) => opened.includes(name))) return;
    // The size of a value that was just opened is unknown, so it is first taken only at this moment.
    const size = rerun && hasPaths ? JSON.stringify([...rerun.values.values()]).length / rerun.values.size : Infinity;
    const count = Math.min(MAX_MOMENTS, Math.floor(CHARACTERS_PER_RERUN / size));
    const moments = new Set<number>();
    const last = Math.min(at + count, calls.moments.length - 1);
    for (let index = Math.max(0, at - (count >> 2)); index <= last; index++)
      moments.add(index).add(calls.before(index));
    void this.#rerun(run.task, calls, { moments: [...moments], last, paths: [...opened] });
  }

  hostDisconnected(): void {
    this.#job?.abort();
  }

  async #rerun(task: Task, calls: Calls, unfold: NonNullable<Task['unfold']>): Promise<void> {
    const { signal } = (this.#job = new AbortController());
    // A program that cannot be run here gives no moments, and so its values stay closed.
    const { moments } = await runInSandbox({ ...task, unfold }, { signal }).catch(() => ({ moments: [] }));
    this.#job = undefined;
    let same = 0;
    while (same <= unfold.last && moments[same]?.line === calls.moments[same].line) same++;
    const values = new Map(unfold.moments.map((at) => [at, at < same ? (moments[at].changes ?? {}) : null]));
    this.store.dispatch(unfolding.change(signal.aborted ? {} : { rerun: { calls, paths: unfold.paths, values } }));
  }
}
