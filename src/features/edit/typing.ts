// What becomes of the text in the box.
import { MazeError, resultOrError } from '../../core/errors.js';
import { isMazeJson } from '../../core/formats/json.js';
import { type ParseOptions, AmbiguityError } from '../../core/formats/symbol-key.js';
import { readMaze } from '../../core/formats/parse.js';
import { drafts } from '../../element/undo/unsaved.js';
import { reread, NO_TEXT } from '../../element/undo/history.js';
import { Command } from '../../element/session/command.js';
import type { State } from '../../element/session/state.js';

const tryReading = (text: string, options?: ParseOptions) => resultOrError(() => readMaze(text, options));

/** Whether a text is the old one touched up: at least half of its lines are as they were, and it has no new symbol. */
function isRevision(old: string, text: string): boolean {
  const [oldLines, oldSymbols, lines] = [new Set(old.split('\n')), new Set(`${old}\n`), text.trimEnd().split('\n')];
  const kept = lines.filter((line) => oldLines.has(line));
  return 2 * kept.length >= lines.length && [...new Set(text)].every((symbol) => oldSymbols.has(symbol));
}

/** The options that still hold for a typed text. None of them overrides what the text says for itself. */
function optionsKeptFor({ offeredText: old, values }: State, text: string): ParseOptions {
  const { wallSymbols, startSymbols, goalSymbols, costs } = values;
  const symbols = { wallSymbols, startSymbols, goalSymbols, costs };
  if (old === undefined) return symbols;
  if (!isRevision(old, text)) return {};
  const own = tryReading(text, symbols);
  const [start, goal] = (['start', 'goal'] as const).map((end) =>
    own instanceof MazeError || own[end] === undefined ? values[end] : undefined,
  );
  const all = { ...symbols, start, goal };
  return own instanceof MazeError || !(tryReading(text, all) instanceof MazeError) ? all : symbols;
}

export const type = (text: string) =>
  new Command('now', ({ offeredText = '' }) => drafts.change({ draft: text === offeredText ? undefined : { text } }));

export const discardDraft = drafts.change({ draft: undefined });

export const restoreDraft = new Command('now', (state) =>
  drafts.change({ draft: drafts.of(state).former, former: undefined }),
);

export const applyDraft = new Command('prepared', (state) => {
  const text = drafts.of(state).draft?.text;
  if (!text?.trim()) return;
  const old = state.source?.given?.text;
  const change = old !== undefined && isRevision(old, text) ? 'revision' : 'replacement';
  return [reread({ ...NO_TEXT, ...optionsKeptFor(state, text), text }, change), discardDraft];
});

/** Finds what is wrong with the draft, and leaves the maze alone. */
export const checkDraft = new Command('prepared', (state) => {
  const text = drafts.of(state).draft?.text;
  const error = text?.trim() && tryReading(text, optionsKeptFor(state, text));
  return error instanceof MazeError && drafts.change({ draft: { text: text!, error } });
});

/** Whether a text pasted into the box is meant to replace the maze there, rather than to add rows or a floor to it. */
export function isAnotherMaze({ source, offeredText }: State, pasted: string): boolean {
  const given = source?.given;
  if (!given || given.text !== offeredText) return false;
  const reading = tryReading(pasted);
  const size = reading instanceof MazeError ? reading instanceof AmbiguityError && reading.key : reading.maze;
  if (!size) return false;
  const hasEnds = !(reading instanceof MazeError) && reading.start !== undefined && reading.goal !== undefined;
  if (isMazeJson(given.text)) return hasEnds || size.rows > 1;
  return isMazeJson(pasted) || (size.rows > 1 && (hasEnds || size.cols !== given.maze.cols));
}
