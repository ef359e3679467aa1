import { optionMessage } from '../lang/en/options.js';
import { grouped } from '../lang/message.js';
import { MazeError } from './errors.js';

export const MAX_CELLS = 4_194_304;
export const MAX_STEPS = 32_000_000;
export const MAX_COST = 1_000_000_000;
export const MAX_CHANGES = 100_000;
const MAX_TEXT_LENGTH = 32 * 1024 * 1024;

export function checkSize(rows: number, cols: number, levels: number): void {
  if (rows * cols * levels <= MAX_CELLS) return;
  throw new MazeError('too-large', optionMessage('tooManyCells', { rows, cols, levels, limit: grouped(MAX_CELLS) }));
}

export const tooManySteps = (limit: number): MazeError =>
  new MazeError('too-many-steps', optionMessage('tooManySteps', { limit: grouped(limit) }));

export function checkTextLength(length: number): void {
  if (length > MAX_TEXT_LENGTH) throw new MazeError('too-large', optionMessage('mazeTextTooLong'));
}
