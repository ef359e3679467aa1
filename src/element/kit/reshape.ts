// A new kind of maze, with whatever was chosen for the last kind and cannot apply to it put back to its default.
import { findIn, type Ground, suits } from '../../core/algorithm.js';
import type { ShapeName } from '../../core/maze/maze.js';
import { SHAPES } from '../../core/shapes/index.js';
import { Command } from '../session/command.js';
import { write } from '../session/commands.js';
import type { Plan } from '../session/plan.js';
import { searchErrorOf } from '../session/show.js';
import { type Changes, namesFor, type Values } from '../settings/values.js';
import { generate, kindOf } from './history.js';

/** Such a shape has an outline of its own, and no use for `cols`. */
export const hasRings = (shape: ShapeName = 'square'): boolean => SHAPES[shape].widthOf !== undefined;

export const groundOf = ({ shape, mask, levels }: Pick<Values, 'shape' | 'mask' | 'levels'>): Ground => ({
  shape,
  levels,
  isRectangle: shape === 'square' && !mask,
});

/** Unsets what the search is refused for: an option if that helps, and else the solver. */
const fitSearch: Command = new Command('loaded', (state) => {
  const { table, values, plan, source } = state;
  const refusalOf = (searches: Plan['searches']) =>
    source && searchErrorOf({ ...state, plan: { ...plan, searches, error: undefined } }, source)?.message;
  const refusal = refusalOf(plan.searches);
  if (!refusal) return;
  const chosen = namesFor(table, 'search').filter((name) => values[name] !== table[name].initial);
  const option = chosen.find(
    (name) =>
      name !== 'solver' &&
      refusalOf(plan.searches.map((search) => ({ ...search, [name]: table[name].initial }))) !== refusal,
  );
  if (option) return [write({ [option]: undefined }), fitSearch];
  const race = chosen.find((name) => table[name].replaces === 'solver');
  if (!race) return chosen.includes('solver') && [write({ solver: undefined }), fitSearch];
  const lanes = plan.searches.flatMap((search) => (refusalOf([search]) ? [] : (search.lane?.name ?? search.solver)));
  return lanes.join(' ') !== values[race] && [write({ [race]: lanes.join(' ') }), fitSearch];
});

/** Carries out a change of maze, and fits the search to it if it is of another kind. */
export const refitting = (change: Command) =>
  new Command('prepared', (before) => [
    change,
    new Command('loaded', (after) => kindOf(after) !== kindOf(before) && fitSearch),
  ]);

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
