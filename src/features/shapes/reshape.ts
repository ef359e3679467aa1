// A new kind of maze, with whatever was chosen for the last kind and cannot apply to it put back to its default.
import { findIn, type MazeKind, suits } from '../../core/algorithm.js';
import type { ShapeName } from '../../core/maze/maze.js';
import { SHAPES } from '../../core/shapes/index.js';
import { Command } from '../../element/session/command.js';
import { type Changes, type Values } from '../../element/settings/values.js';
import { generate } from '../../element/undo/history.js';
import { refitting } from '../../element/undo/refit.js';

/** Such a shape has an outline of its own, and no use for `cols`. */
export const hasRings = (shape: ShapeName = 'square'): boolean => SHAPES[shape].widthOf !== undefined;

export const groundOf = ({ shape, mask, levels }: Pick<Values, 'shape' | 'mask' | 'levels'>): MazeKind => ({
  shape,
  levels,
  isRectangle: shape === 'square' && !mask,
});

/** What was chosen for one size may not fit the next. */
export const resize = (size: Changes) =>
  refitting(generate({ ...size, start: undefined, goal: undefined, wallCount: undefined }));

export const reshape = (shape: ShapeName, outline: string | undefined) =>
  new Command('prepared', ({ values, catalog }) => {
    const mask = outline?.trim() && !hasRings(shape) ? outline : undefined;
    const levels = shape === 'square' && !mask ? values.levels : 1;
    const generator = findIn(catalog.generators, values.generator);
    const isUnsuited = generator && !suits(generator, groundOf({ shape, mask, levels }));
    return resize({ shape, mask, levels, ...(isUnsuited && { generator: undefined }) });
  });
