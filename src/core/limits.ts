import { grouped, MazeError } from './errors.js';

export const MAX_CELLS = 4_194_304;
export const MAX_STEPS = 32_000_000;
export const MAX_COST = 1_000_000_000;
export const MAX_CHANGES = 100_000;

export function checkSize(rows: number, cols: number, levels: number): void {
  if (rows * cols * levels <= MAX_CELLS) return;
  throw new MazeError(
    'too-large',
    `rows × cols × levels is ${rows} × ${cols} × ${levels}, but a maze may have at most ${grouped(MAX_CELLS)} cells. Choose a smaller size.`,
  );
}

export function tooManySteps(limit: number, remedy = 'fewer loops'): MazeError {
  return new MazeError(
    'too-many-steps',
    `This run was still going after ${grouped(limit)} steps, so it stops here. Try a smaller maze, ${remedy} or another algorithm.`,
  );
}

const MAX_TEXT_LENGTH = 32 * 1024 * 1024;

export function checkTextLength(length: number): void {
  if (length > MAX_TEXT_LENGTH) throw new MazeError('too-large', 'Maze text may be at most 32 MB. Use a smaller maze.');
}
