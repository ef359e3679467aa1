// Every way in which the reader changes the maze goes through here, so that each can be undone.
import { icons } from './icons.js';
import { button } from '../panels/button.js';
import { Command } from '../session/command.js';
import { Slice } from './slice.js';
import { write } from '../session/commands.js';
import { goTo } from '../session/player.js';
import { isGiven } from '../session/queries.js';
import type { Recipe, State } from '../session/state.js';
import { type Changes, namesFor, subset } from '../settings/values.js';
import type { View } from '../view.js';
import { keepRefusedText, shelveDraft } from './draft.js';
import { kindOf, refitting } from './refit.js';
import { authored } from './unsaved.js';

const MOST_UNDOS = 200;

/** A maze, and where the reader was in it. */
interface Moment extends Pick<State, 'target' | 'isResumed'> {
  recipe: Recipe;
  showSolution: boolean;
  ownText: string | undefined;
  kind: ReturnType<typeof kindOf>;
  search: Changes;
}

export const history = new Slice<{ past: readonly Moment[]; future: readonly Moment[] }>({ past: [], future: [] });

function presentOf(state: State): Moment | undefined {
  const { source, target, isResumed, values } = state;
  const { showSolution } = values;
  return (
    source && {
      recipe: (source.page ?? source).recipe,
      target,
      isResumed,
      showSolution,
      ownText: authored.of(state).text,
      kind: kindOf(state),
      search: subset(values, namesFor(state.table, 'search')),
    }
  );
}

/** Whatever belonged to the last text, and would misread the next. */
export const noText = ({ table }: State): Changes =>
  Object.fromEntries(['text', 'src', ...namesFor(table, 'reading')].map((name) => [name, undefined]));

/** Changes maze settings. Those of a text that could not be read stay, so that they can be put right. */
export const changeMaze = (changes: Changes) =>
  new Command('prepared', (state) => {
    const { past } = history.of(state);
    const present = presentOf(state);
    // A stroke is undone as a whole.
    const isNoted = state.isMidStroke || !present || present.recipe === past.at(-1)?.recipe;
    return [
      'text' in changes && keepRefusedText,
      history.change({ past: isNoted ? past : [...past, present].slice(-MOST_UNDOS), future: [] }),
      typeof changes.text === 'string' && authored.change({ text: changes.text }),
      write(changes),
    ];
  });

/** For a change of text, or of how it is read, which may bring a maze of any kind. */
export const reread = (changes: Changes) => refitting(changeMaze(changes));

export const replaceText = (text: string) => new Command('prepared', (state) => changeMaze({ ...noText(state), text }));

/** Takes in a text that the reader has brought. It takes the text box too. */
export const loadText = (text: string) => new Command('prepared', () => [refitting(replaceText(text)), shelveDraft]);

/** Goes back to a generated maze, if it was a given one. */
export const generate = (changes: Changes) =>
  new Command('prepared', (state) => [
    changeMaze({
      ...((isGiven(state) || state.refusedMaze?.key !== undefined || state.values.src) && noText(state)),
      ...changes,
    }),
    { ignoresChild: true },
  ]);

const restore = (
  state: State,
  { recipe: { picked, ignoresChild, values }, target, isResumed, showSolution, ownText, kind, search }: Moment,
) => [
  keepRefusedText,
  { picked, ignoresChild },
  authored.change({ text: ownText }),
  write({ ...(kind !== kindOf(state) && search), ...values, showSolution }),
  goTo(target.phase, target.step),
  // The page has heard of this run's end before.
  new Command('setting', () => ({ isResumed, announcesEnd: false })),
];

export const undo = new Command('prepared', (state) => {
  const { past, future } = history.of(state);
  const [last, present] = [past.at(-1), presentOf(state)];
  // A change that failed never replaced the maze, so there is only the failure to take back.
  const undone = present && present.recipe !== last?.recipe ? [present] : [];
  return last && [history.change({ past: past.slice(0, -1), future: [...future, ...undone] }), restore(state, last)];
});

export const redo = new Command('prepared', (state) => {
  const { past, future } = history.of(state);
  const [next, present] = [future.at(-1), presentOf(state)];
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
    icon: icons.backtrack,
    look: 'icon',
    label: t('undo'),
    isIdle: !history.of(state).past.length,
    onClick: () => dispatch(undo),
  }),
  button({
    name: 'redo',
    icon: icons.redo,
    look: 'icon',
    label: t('redo'),
    isIdle: !history.of(state).future.length,
    onClick: () => dispatch(redo),
  }),
];

export const swapButton = ({ t, dispatch }: View, changes: Changes, name: string) =>
  button({ name, label: t('swap'), onClick: () => dispatch(changeMaze(changes)) });
