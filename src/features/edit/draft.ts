// The draft: text that is typed in the maze's text box and has not been applied yet.
import { MazeError, resultOrError } from '../../core/errors.js';
import { isMazeJson } from '../../core/formats/json.js';
import { type ParseOptions, AmbiguityError } from '../../core/formats/symbol-key.js';
import { readMaze } from '../../core/formats/parse.js';
import { drafts } from '../../element/undo/unsaved.js';
import { changeText, NO_TEXT } from '../../element/undo/history.js';
import { Command } from '../../element/session/commands.js';
import type { State } from '../../element/session/state.js';
import type { ReactiveElement } from 'lit';
import { scrollIntoPanel } from '../../element/panels/fields.js';
import type { Store } from '../../element/view.js';

const tryReading = (text: string, options?: ParseOptions) => resultOrError(() => readMaze(text, options));

/** Whether a text is an edit of the old one: at least half of its lines are unchanged, and it has no new symbol. */
function isRevision(old: string, text: string): boolean {
  const [oldLines, oldSymbols, lines] = [new Set(old.split('\n')), new Set(`${old}\n`), text.trimEnd().split('\n')];
  const kept = lines.filter((line) => oldLines.has(line));
  return 2 * kept.length >= lines.length && [...new Set(text)].every((symbol) => oldSymbols.has(symbol));
}

/** The reading options that still apply to a typed text. Ends that the text marks itself are never overridden. */
function optionsKeptFor({ requestedText: old, values }: State, text: string): ParseOptions {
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

export const setDraft = (text: string) =>
  new Command('now', ({ requestedText = '' }) =>
    drafts.change({ draft: text === requestedText ? undefined : { text } }),
  );

export const discardDraft = drafts.change({ draft: undefined });

export const restoreDraft = new Command('now', (state) =>
  drafts.change({ draft: drafts.of(state).former, former: undefined }),
);

export const applyDraft = new Command('prepared', (state) => {
  const text = drafts.of(state).draft?.text;
  if (!text?.trim()) return;
  const old = state.source?.given?.text;
  const change = old !== undefined && isRevision(old, text) ? 'revision' : 'replacement';
  return [changeText({ ...NO_TEXT, ...optionsKeptFor(state, text), text }, change), discardDraft];
});

/** Stores the draft's error, if it has one, without changing the maze. */
const checkDraft = new Command('prepared', (state) => {
  const text = drafts.of(state).draft?.text;
  const error = text?.trim() && tryReading(text, optionsKeptFor(state, text));
  return error instanceof MazeError && drafts.change({ draft: { text: text!, error } });
});

/** Whether a text pasted into the box is meant to replace the maze there, rather than to add rows or a floor to it. */
export function isAnotherMaze({ source, requestedText }: State, pasted: string): boolean {
  const given = source?.given;
  if (!given || given.text !== requestedText) return false;
  const reading = tryReading(pasted);
  const size = reading instanceof MazeError ? reading instanceof AmbiguityError && reading.key : reading.maze;
  if (!size) return false;
  const hasEnds = !(reading instanceof MazeError) && reading.start !== undefined && reading.goal !== undefined;
  if (isMazeJson(given.text)) return hasEnds || size.rows > 1;
  return isMazeJson(pasted) || (size.rows > 1 && (hasEnds || size.cols !== given.maze.cols));
}

const BOX = '[part~=text-field]';
const MESSAGE = '[part~=text-message]';
/** A click on one of these does not apply the draft. */
const KEEPS_DRAFT = `${BOX}, .stages, [part~=edit], [part~=key], [part~=discard-button], [part~=restore-button], [part~=open-button]`;

/**
 * Applies the draft when the reader leaves the text box. After a mouse press this waits for the click, because a new
 * maze shifts the buttons, and the press would end on a different button.
 */
export function applyOnLeaving(host: ReactiveElement, store: Store): void {
  const { renderRoot } = host;
  let isPressed = false;
  const listen = (type: string, listener: (target: Element) => void) =>
    renderRoot.addEventListener(type, ({ target }) => listener(target as Element), { capture: true });
  listen('mousedown', () => (isPressed = true));
  listen('keydown', () => (isPressed = false));
  listen('change', (target) => target.matches(BOX) && store.dispatch(isPressed ? checkDraft : applyDraft));
  listen('click', (target) => {
    isPressed = false;
    const { draft } = drafts.of(store.state);
    if (draft && !draft.error && !target.closest(KEEPS_DRAFT)) store.dispatch(applyDraft);
    // A short panel may cut the message off. Scrolling before the click would move the button from under the pointer.
    if (draft?.error && !target.closest(BOX)) {
      void host.updateComplete.then(() => scrollIntoPanel(renderRoot.querySelector(MESSAGE) ?? undefined));
    }
  });
}
