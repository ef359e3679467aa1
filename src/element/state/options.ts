// Which settings go to the core, and as what.
import type { GenerateOptions } from '../../core/build.js';
import type { SolveOptions } from '../../core/solve.js';
import type { SettingName, Values } from './settings.js';

export const BUILD_SETTINGS = ['rows', 'cols', 'levels', 'buildFrom'] as const satisfies SettingName[];
export const SOLVE_SETTINGS = ['solver', 'order', 'randomize', 'run', 'maxDepth'] as const satisfies SettingName[];

export function subset<const Name extends SettingName>(values: Values, names: readonly Name[]): Pick<Values, Name> {
  return Object.fromEntries(names.map((name) => [name, values[name]])) as Pick<Values, Name>;
}

export const buildOptions = (values: Values, seed?: string): GenerateOptions => ({
  ...subset(values, BUILD_SETTINGS),
  seed,
});

/** One for each run shown. */
export function searchOptions(values: Values, seed?: string): SolveOptions[] {
  return [{ ...subset(values, SOLVE_SETTINGS), seed }];
}
