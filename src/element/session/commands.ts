// Commands are the only way to change the state. This file defines them, and has those for the settings and the
// user's interaction. The commands that move the cursor are in player.ts.
import type { Cell } from '../../core/maze/maze.js';
import type { PendingEvent } from '../events.js';
import { SETTINGS, type Changes, readSetting, type SettingName } from '../settings/table.js';
import { isGraded, lockedSettings } from './graded.js';
import { childTextIn } from './queries.js';
import type { TextChild, State } from './state.js';
import type { MazeError } from '../../core/errors.js';

/** The result of a command: changes to the state, or more commands. The items of a list are applied in order. */
export type Effect = Partial<State> | Command | false | undefined | readonly Effect[];

/**
 * When the session runs a command.
 * - `now`: at once. The maze is not rebuilt, so many such commands in a row are cheap.
 * - `setting`: like `now`, but if commands are waiting, it runs again in its turn among them.
 * - `prepared`: after the maze has been brought up to date with the settings.
 * - `loaded`: like `prepared`, but it waits while a maze or a feature is being fetched.
 */
type Timing = 'now' | 'setting' | 'prepared' | 'loaded';

export class Command {
  constructor(
    readonly timing: Timing,
    readonly effectOn: (state: State) => Effect,
  ) {}
}

export type Dispatch = (command: Command) => void;

/** A feature's own part of the state. */
export class Slice<Value extends object> {
  constructor(private readonly initial: Value) {}

  of({ slices }: State): Readonly<Value> {
    return (slices.get(this) as Value | undefined) ?? this.initial;
  }

  change(changes: Partial<Value>): Command {
    return new Command('now', (state) => ({
      slices: new Map(state.slices).set(this, { ...this.of(state), ...changes }),
    }));
  }
}

export const set = (name: SettingName, given: unknown) =>
  new Command('setting', ({ values, badValues, requestedPosition }) => {
    const { value, error } = readSetting(name, given);
    return {
      values: { ...values, [name]: value },
      badValues: { ...badValues, [name]: error },
      requestedPosition:
        name === 'phase' || name === 'step' ? { ...requestedPosition, [name]: value } : requestedPosition,
      dirty: 'settings',
    };
  });

/**
 * Sets a property for the page. A framework may only be echoing a control's value, which does not count in `fromPage`.
 */
export const setByPage = (name: SettingName, given: unknown) =>
  new Command('now', ({ values, fromPage }) => {
    const { value } = readSetting(name, given);
    const isEcho = value === values[name] && value !== SETTINGS[name].initial;
    return [!isEcho && { fromPage: { ...fromPage, [name]: given == null ? undefined : value } }, set(name, given)];
  });

export const setAll = (changes: Changes): Command[] =>
  Object.entries(changes).map(([name, value]) => set(name as SettingName, value));

export const emit = (event: PendingEvent) =>
  new Command('now', ({ pendingEvents }) => ({ pendingEvents: [...pendingEvents, event] }));

export const clearPendingEvents = new Command('now', () => ({ pendingEvents: [] }));

/** Sets properties for a control, and emits `maze-change`. Does nothing if that would change a graded task. */
export const setByControl = (changes: Changes) =>
  new Command(
    'now',
    (state) =>
      !lockedSettings(state).some((name) => name in changes) && [
        { notice: undefined },
        setAll(changes),
        emit({ type: 'maze-change', detail: { properties: Object.keys(changes) } }),
      ],
  );

/** Removes the seed, so that the element chooses a different one. */
export const pickNewMaze = new Command('now', (state) => {
  const seed = state.values.seed ?? state.autoSeed.seed;
  return !isGraded(state) && [{ autoSeed: { seed, excluded: seed } }, setByControl({ seed: undefined })];
});

/** Applies the settings again after something outside the state has changed, such as the registered algorithms. */
export const reapplySettings = new Command('now', () => ({ dirty: 'settings' }));

/** If the maze in the child has changed, it is shown again even though the user had replaced it. */
export const setTextChildren = (textChildren: readonly TextChild[] | undefined) =>
  new Command('now', (state) => {
    const [before, now] = [childTextIn(state.textChildren), childTextIn(textChildren)];
    return { textChildren, ignoresChild: state.ignoresChild && !(before && now && before !== now), dirty: 'settings' };
  });

type Interaction = Pick<State, 'hovered' | 'cellCursor' | 'isMidStroke' | 'spoken'>;

export const setInteraction = (changes: Partial<Interaction>) =>
  new Command('now', (state) =>
    Object.entries(changes).some(([name, value]) => state[name as keyof Interaction] !== value) ? changes : undefined,
  );

export const followLane = (lane: number) => new Command('now', (state) => lane !== state.lane && { lane });

export const hover = (hovered: Cell | undefined) => setInteraction({ hovered });

export const notify = (notice: MazeError | undefined) => new Command('now', () => ({ notice }));

export const focusOn = (selector: string) => new Command('now', () => ({ focus: { selector } }));

export const openTab = (id: string) => new Command('now', ({ tabs }) => ({ tabs: [...new Set([id, ...tabs])] }));
