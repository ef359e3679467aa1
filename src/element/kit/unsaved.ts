// Which of the reader's own mazes have not been copied or saved.
import { Command } from '../session/command.js';
import { Slice } from './slice.js';
import type { Source, State } from '../session/state.js';

/** The text that the reader drew, typed or pasted, as opposed to one that the page or a link gave. */
export const authored = new Slice<{ text?: string }>({});

/** The mazes that have been copied or saved: each a text, and how it was read. */
const kept = new Slice<{ mazes: readonly { text: string; key: Source['key'] }[] }>({ mazes: [] });

/** Notes that a maze has been copied or saved. The reader may have changed the one on screen in the meantime. */
export const markSaved = (source: Source | undefined) =>
  new Command(
    'now',
    (state) =>
      source?.given && kept.change({ mazes: [...kept.of(state).mazes, { text: source.given.text, key: source.key }] }),
  );

/** Notes that the maze on screen has been copied or saved, so that leaving the page loses nothing. */
export const markKept = new Command('prepared', ({ source }) => markSaved(source));

export const isKept = (state: State, text: string, key: Source['key'] | undefined): boolean =>
  kept.of(state).mazes.some((maze) => maze.text === text && maze.key === key);

/** Whether the maze is the reader's own work, and has not been copied or saved. A text that was refused counts too. */
export function isUnsaved(state: State): boolean {
  const { text } = state.values;
  return Boolean(text?.trim()) && text === authored.of(state).text && !isKept(state, text!, state.source?.key);
}
