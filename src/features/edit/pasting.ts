// Pasted text: a new maze, or a part of what is being typed in a field.
import { MazeError, resultOrError } from '../../core/errors.js';
import { jsonInSvg } from '../../core/formats/embedded.js';
import { readMaze } from '../../core/formats/parse.js';
import { notify } from '../../element/session/commands.js';
import { loadText } from '../../element/undo/history.js';
import type { Command } from '../../element/session/command.js';
import type { State } from '../../element/session/state.js';

const isBracketed = (text: string) => /^\s*(\{|\[\s*\[|<svg)/.test(text);

/** Takes in a pasted or dropped text. Of an SVG it takes only the maze, and a damaged one changes nothing. */
export function loadPasted(text: string): Command {
  const embedded = resultOrError(() => jsonInSvg(text));
  return embedded instanceof MazeError ? notify(embedded) : loadText(embedded ?? text);
}

export function isNewMaze(pasted: string, field: HTMLInputElement | HTMLTextAreaElement, state: State): boolean {
  const { value, selectionStart: from, selectionEnd: to } = field;
  const isMazeBox = field.matches('[part~=text-field]');
  if (isMazeBox && to! - from! === value.length) return true;
  if (!isBracketed(pasted) && !pasted.trim().includes('\n')) return false;
  // Nothing that was typed, and is not yet a maze, may be lost.
  const isSpare = isMazeBox
    ? !state.refusedMaze && value === state.offeredText?.replace(/\r\n?/g, '\n')
    : field.matches('input');
  if (!isSpare) return false;
  const reading = resultOrError(() => readMaze(pasted));
  if (reading instanceof MazeError && /^\s*<svg/.test(pasted)) return true;
  if (reading instanceof MazeError) return reading.code === 'ambiguous-maze' || (isMazeBox && value.startsWith('{'));
  // Rows with no start of their own, put among others as wide, are an edit.
  const width = pasted.split(/\r?\n/).find(Boolean)!.length;
  const isAmongRows =
    from! > 0 && to! < value.trimEnd().length && value.split('\n').some((row) => row.length === width);
  return !isMazeBox || isBracketed(pasted) || Boolean(reading.start) || !isAmongRows;
}
