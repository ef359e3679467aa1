// Commands that change the maze's size or shape, and reset the settings that no longer apply.
import { findIn, type MazeKind, suits } from '../../core/algorithm.js';
import type { ShapeName } from '../../core/maze/maze.js';
import { SHAPES } from '../../core/shapes/index.js';
import { Command } from '../../element/session/commands.js';
import { type Changes, type Values } from '../../element/settings/table.js';
import { generate } from '../../element/undo/history.js';
import { withSearchFitted } from '../../element/undo/fit-search.js';

/** A shape made of rings has its own outline, and ignores `cols`. */
export const hasRings = (shape: ShapeName = 'square'): boolean => SHAPES[shape].widthOf !== undefined;

export const mazeKindOf = ({ shape, mask, levels }: Pick<Values, 'shape' | 'mask' | 'levels'>): MazeKind => ({
  shape,
  levels,
  isRectangle: shape === 'square' && !mask,
});

/** Resets the start, the goal and the number of walls, which may not fit the new size. */
export const resize = (size: Changes) =>
  withSearchFitted(generate({ ...size, start: undefined, goal: undefined, wallCount: undefined }));

export const reshape = (shape: ShapeName, outline: string | undefined) =>
  new Command('prepared', ({ values, catalog }) => {
    const mask = outline?.trim() && !hasRings(shape) ? outline : undefined;
    const levels = shape === 'square' && !mask ? values.levels : 1;
    const generator = findIn(catalog.generators, values.generator);
    const isUnsuited = generator && !suits(generator, mazeKindOf({ shape, mask, levels }));
    return resize({ shape, mask, levels, ...(isUnsuited && { generator: undefined }) });
  });
