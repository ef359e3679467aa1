// Commands on the settings, and on where the reader is looking.
import type { Cell } from '../../core/maze/maze.js';
import type { PendingEvent } from '../events.js';
import { SETTINGS, type Changes, readSetting, type SettingName } from '../settings/table.js';
import { isGraded, lockedSettings } from './graded.js';
import { childTextIn } from './queries.js';
import type { TextChild, State } from './state.js';
import type { MazeError } from '../../core/errors.js';

/** Changes to the state, and further commands, each of which sees what those before it did. */
export type Effect = Partial<State> | Command | false | undefined | readonly Effect[];

/**
 * - `now`: it only notes something, so many in a row cost nothing.
 * - `setting`: the same, and it keeps its place among commands that wait.
 * - `prepared`: it looks at the maze, so that is first brought up to date.
 * - `loaded`: the same, and it waits for a maze that is on its way.
 */
export type Timing = 'now' | 'setting' | 'prepared' | 'loaded';

/** The only way in which the state changes. */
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

/** A framework that hands back what a control wrote has said nothing of its own. */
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

/** Sets properties on behalf of a control, and tells the page. It does nothing if that would change a graded task. */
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

export const pickNewMaze = new Command('now', (state) => {
  const seed = state.values.seed ?? state.autoSeed.seed;
  return !isGraded(state) && [{ autoSeed: { seed, excluded: seed } }, setByControl({ seed: undefined })];
});

/** For when something outside the state has changed, such as the algorithms that there are. */
export const reapplySettings = new Command('now', () => ({ dirty: 'settings' }));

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
