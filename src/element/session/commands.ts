// Commands on the settings, and on where the reader is looking.
import type { Cell } from '../../core/maze/maze.js';
import type { News } from '../events.js';
import { SETTINGS } from '../settings/table.js';
import { type Changes, readSetting, type SettingName } from '../settings/values.js';
import { Command } from './command.js';
import { isGraded, lockedSettings } from './graded.js';
import { childTextIn } from './queries.js';
import type { Block, State } from './state.js';
import type { MazeError } from '../../core/errors.js';

export const set = (name: SettingName, given: unknown) =>
  new Command('setting', ({ values, badValues, opening }) => {
    const { value, error } = readSetting(name, given);
    return {
      values: { ...values, [name]: value },
      badValues: { ...badValues, [name]: error },
      opening: name === 'phase' || name === 'step' ? { ...opening, [name]: value } : opening,
      due: 'settings',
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

export const tell = (news: News) => new Command('now', ({ outbox }) => ({ outbox: [...outbox, news] }));

export const emptyOutbox = new Command('now', () => ({ outbox: [] }));

/** Sets properties on behalf of a control, and tells the page. It does nothing if that would change a graded task. */
export const write = (changes: Changes) =>
  new Command(
    'now',
    (state) =>
      !lockedSettings(state).some((name) => name in changes) && [
        { notice: undefined },
        setAll(changes),
        tell({ type: 'maze-change', detail: { properties: Object.keys(changes) } }),
      ],
  );

export const pickNewMaze = new Command('now', (state) => {
  const seed = state.values.seed ?? state.picked.seed;
  return !isGraded(state) && [{ picked: { seed, not: seed } }, write({ seed: undefined })];
});

/** For when something outside the state has changed, such as the algorithms that there are. */
export const reconsider = new Command('now', () => ({ due: 'settings' }));

export const noteChildren = (blocks: readonly Block[] | undefined) =>
  new Command('now', (state) => {
    const [before, now] = [childTextIn(state.blocks), childTextIn(blocks)];
    return { blocks, ignoresChild: state.ignoresChild && !(before && now && before !== now), due: 'settings' };
  });

type Attention = Pick<State, 'hovered' | 'cellCursor' | 'isMidStroke' | 'spoken'>;

export const attend = (changes: Partial<Attention>) =>
  new Command('now', (state) =>
    Object.entries(changes).some(([name, value]) => state[name as keyof Attention] !== value) ? changes : undefined,
  );

export const follow = (lane: number) => new Command('now', (state) => lane !== state.lane && { lane });

export const hover = (hovered: Cell | undefined) => attend({ hovered });

export const notify = (notice: MazeError | undefined) => new Command('now', () => ({ notice }));

export const focusOn = (selector: string) => new Command('now', () => ({ focus: { selector } }));

export const openTab = (id: string) => new Command('now', ({ tabs }) => ({ tabs: [...new Set([id, ...tabs])] }));
