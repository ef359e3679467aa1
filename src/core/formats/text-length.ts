import { MazeError } from '../errors.js';

const MAX_TEXT_LENGTH = 32 * 1024 * 1024;

export function checkTextLength(length: number): void {
  if (length > MAX_TEXT_LENGTH) throw new MazeError('too-large', 'Maze text may be at most 32 MB. Use a smaller maze.');
}
