// Which of the reader's own mazes have not been copied or saved.
import { Command, Slice } from '../session/commands.js';
import type { Source, State } from '../session/state.js';
import type { MazeError } from '../../core/errors.js';

/** The text that the reader drew, typed or pasted, as opposed to one that the page or a link gave. */
export const readerText = new Slice<{ text?: string }>({});

/** The mazes that have been copied or saved: each a text, and how it was read. */
const saved = new Slice<{ mazes: readonly { text: string; key: Source['key'] }[] }>({ mazes: [] });

/** Records that a maze has been copied or saved. The reader may have changed the maze on screen in the meantime. */
export const markSaved = (source: Source | undefined) =>
  new Command(
    'now',
    (state) =>
      source?.given &&
      saved.change({ mazes: [...saved.of(state).mazes, { text: source.given.text, key: source.key }] }),
  );

/** Records that the maze on screen has been copied or saved, so that leaving the page loses nothing. */
export const markCurrentSaved = new Command('prepared', ({ source }) => markSaved(source));

export const isSaved = (state: State, text: string, key: Source['key'] | undefined): boolean =>
  saved.of(state).mazes.some((maze) => maze.text === text && maze.key === key);

/** Whether the maze is the reader's own work, and has not been copied or saved. A text that was refused counts too. */
export function isUnsaved(state: State): boolean {
  const { text } = state.values;
  return Boolean(text?.trim()) && text === readerText.of(state).text && !isSaved(state, text!, state.source?.key);
}

/** Text that the reader typed or pasted, and that has not become the maze. No click may lose it. */
export interface Draft {
  text: string;
  /** Why the text is not a maze, once that is known. */
  error?: MazeError;
}

/** `former` is a draft that was replaced by a text which was pasted, dropped or opened. */
export const drafts = new Slice<{ draft?: Draft; former?: Draft }>({});

/** Keeps a text that could not be read as a draft. Run it before the last valid maze replaces that text. */
export const keepInvalidText = new Command('prepared', (state) => {
  const { refusedMaze, requestedText: text, source } = state;
  const isAtRisk = text?.trim() && text === readerText.of(state).text && text !== source?.given?.text;
  if (!refusedMaze?.key || !isAtRisk || drafts.of(state).draft) return;
  return drafts.change({ draft: { text: text!, error: refusedMaze.error } });
});

export const setDraftAside = new Command('now', (state) => {
  const { draft } = drafts.of(state);
  return draft && drafts.change({ draft: undefined, ...(draft.text.trim() && { former: draft }) });
});
