// Every way in which the reader changes the maze goes through here, so that each can be undone.
import { button } from '../panels/button.js';
import { Command, Slice, setByControl } from '../session/commands.js';
import { goTo } from '../session/player.js';
import { isGiven } from '../session/queries.js';
import type { MazeSettings, Source, State } from '../session/state.js';
import { type Changes, namesFor, type SettingName, subset, type Values } from '../settings/table.js';
import type { View } from '../view.js';
import { keepInvalidText, setDraftAside, readerText, isSaved, isUnsaved } from './unsaved.js';
import { mazeTypeOf, withSearchFitted } from './fit-search.js';

const MAX_UNDOS = 200;

/** How a maze came from the previous one. A revision builds on it, so the previous maze need not be saved as well. */
type Change = 'revision' | 'replacement';

/** A maze, and the step that the reader was at. */
interface Snapshot extends Pick<State, 'target' | 'isResumed'> {
  mazeSettings: MazeSettings;
  key: Source['key'];
  showSolution: boolean;
  ownText: string | undefined;
  kind: ReturnType<typeof mazeTypeOf>;
  search: Changes;
  /** Other settings that were changed with the maze, and are restored with it. */
  others: Changes;
  /** The change that Undo or Redo reverses to restore this snapshot. */
  change: Change;
}

export const history = new Slice<{ past: readonly Snapshot[]; future: readonly Snapshot[] }>({ past: [], future: [] });

function snapshotOf(state: State, change: Change, others: readonly SettingName[]): Snapshot | undefined {
  const { source, target, isResumed, values } = state;
  const { showSolution } = values;
  return (
    source && {
      mazeSettings: (source.pageSource ?? source).mazeSettings,
      key: source.key,
      target,
      isResumed,
      showSolution,
      ownText: readerText.of(state).text,
      kind: mazeTypeOf(state),
      search: subset(values, namesFor('search')),
      others: subset(values, others),
      change,
    }
  );
}

function holdsUnsaved(state: State, { mazeSettings, key, ownText, change }: Snapshot): boolean {
  const { text } = mazeSettings.values;
  return change !== 'revision' && text !== undefined && text === ownText && !isSaved(state, text, key);
}

/** The settings of the reader's own mazes that were never copied or saved: the one on screen, and the ones it replaced. */
export const unsavedMazes = (state: State): Partial<Values>[] => [
  ...(isUnsaved(state) ? [state.values] : []),
  ...history.of(state).past.flatMap((snapshot) => (holdsUnsaved(state, snapshot) ? snapshot.mazeSettings.values : [])),
];

/** Makes the next change one that Undo can take back. */
export const rememberMaze = (change: Change, others: readonly SettingName[] = []) =>
  new Command('now', (state) => {
    const { past } = history.of(state);
    const [last, present] = [past.at(-1), snapshotOf(state, change, others)];
    // A stroke is undone as a whole.
    if (!present || (state.isMidStroke && change === 'revision')) return history.change({ future: [] });
    // A change that failed left the maze as it was, and that maze is already in the history.
    const all =
      last?.mazeSettings === present.mazeSettings
        ? past.with(-1, { ...last, change, others: present.others })
        : [...past, present];
    const recent = all.filter((snapshot, at) => at >= all.length - MAX_UNDOS || holdsUnsaved(state, snapshot));
    return history.change({ past: recent, future: [] });
  });

/** Clears a maze's text and the settings for reading it, which could misread the next text. */
export const NO_TEXT: Changes = Object.fromEntries(
  ['text', 'src', ...namesFor('reading')].map((name) => [name, undefined]),
);

/** Changes maze settings. The settings of a text that could not be read are kept, so that the reader can correct them. */
export const changeMaze = (changes: Changes, change: Change = 'text' in changes ? 'replacement' : 'revision') =>
  new Command('prepared', () => [
    'text' in changes && keepInvalidText,
    rememberMaze(change),
    typeof changes.text === 'string' && readerText.change({ text: changes.text }),
    setByControl(changes),
  ]);

/** Changes the text or how it is read. The result may be a maze of any kind. */
export const changeText = (changes: Changes, change?: Change) => withSearchFitted(changeMaze(changes, change));

export const replaceText = (text: string, change?: Change) =>
  new Command('prepared', () => changeMaze({ ...NO_TEXT, text }, change));

/** Loads a text that the reader pasted, dropped or opened. It also replaces the draft in the text box. */
export const loadText = (text: string) =>
  new Command('prepared', () => [withSearchFitted(replaceText(text)), setDraftAside]);

/** Changes the settings of a generated maze. A given maze is replaced by a generated one. */
export const generate = (changes: Changes) =>
  new Command('prepared', (state) => [
    changeMaze({
      ...((isGiven(state) || state.refusedMaze?.key !== undefined || state.values.src) && NO_TEXT),
      ...changes,
    }),
    { ignoresChild: true },
  ]);

const restore = (
  state: State,
  { mazeSettings, target, isResumed, showSolution, ownText, kind, search, others }: Snapshot,
) => [
  keepInvalidText,
  { autoSeed: mazeSettings.autoSeed, ignoresChild: mazeSettings.ignoresChild },
  readerText.change({ text: ownText }),
  setByControl({
    ...(kind !== mazeTypeOf(state) && search),
    ...others,
    ...mazeSettings.values,
    showSolution,
  }),
  goTo(target.phase, target.step),
  // The event for the end of this run has already been emitted.
  new Command('setting', () => ({ isResumed, emitsEndEvents: false })),
];

/** A snapshot of the current state, for reversing a move to the given snapshot. */
const inverseSnapshot = (state: State, { change, others }: Snapshot) =>
  snapshotOf(state, change, Object.keys(others) as SettingName[]);

export const undo = new Command('prepared', (state) => {
  const { past, future } = history.of(state);
  const last = past.at(-1);
  const present = last && inverseSnapshot(state, last);
  // A change that failed never replaced the maze, so there is only the failure to take back.
  const undone = present && present.mazeSettings !== last?.mazeSettings ? [present] : [];
  return last && [history.change({ past: past.slice(0, -1), future: [...future, ...undone] }), restore(state, last)];
});

export const redo = new Command('prepared', (state) => {
  const { past, future } = history.of(state);
  const next = future.at(-1);
  const present = next && inverseSnapshot(state, next);
  return (
    next && [
      history.change({ past: present ? [...past, present] : past, future: future.slice(0, -1) }),
      restore(state, next),
    ]
  );
});

export const undoButtons = ({ state, t, dispatch }: View) => [
  button({
    name: 'undo',
    icon: 'backtrack',
    look: 'icon',
    label: t('undo'),
    isDisabled: !history.of(state).past.length,
    onClick: () => dispatch(undo),
  }),
  button({
    name: 'redo',
    icon: 'redo',
    look: 'icon',
    label: t('redo'),
    isDisabled: !history.of(state).future.length,
    onClick: () => dispatch(redo),
  }),
];

export const swapButton = ({ t, dispatch }: View, changes: Changes, name: string) =>
  button({ name, label: t('swap'), onClick: () => dispatch(changeMaze(changes)) });
