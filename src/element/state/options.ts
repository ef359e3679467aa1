// Which settings go to the core, and as what.
import type { GenerateOptions } from '../../core/build.js';
import { MazeError } from '../../core/errors.js';
import type { SolveOptions } from '../../core/solve.js';
import type { SettingName, Values } from './settings.js';

export const BUILD_SETTINGS = [
  'rows',
  'cols',
  'levels',
  'generator',
  'buildFrom',
  'loops',
  'wallCount',
  'traps',
  'trapCost',
  'start',
  'goal',
] as const satisfies SettingName[];
export const READ_SETTINGS = ['wallSymbols', 'costs', 'start', 'goal'] as const satisfies SettingName[];
/** All that decides which maze there is. */
export const MAZE_SETTINGS = [...BUILD_SETTINGS, ...READ_SETTINGS, 'seed', 'text', 'src'] as const;
export const SOLVE_SETTINGS = [
  'solver',
  'order',
  'randomize',
  'run',
  'maxDepth',
  'changes',
  'trapCost',
] as const satisfies SettingName[];

export function subset<const Name extends SettingName>(values: Values, names: readonly Name[]): Pick<Values, Name> {
  return Object.fromEntries(names.map((name) => [name, values[name]])) as Pick<Values, Name>;
}

export const buildOptions = (values: Values, seed?: string): GenerateOptions => ({
  ...subset(values, BUILD_SETTINGS),
  seed,
});

/** One for each run shown. */
export function searchOptions(values: Values, seed?: string): SolveOptions[] {
  const search = { ...subset(values, SOLVE_SETTINGS), seed };
  return values.compare?.split(' ').map((solver) => ({ ...search, solver, changes: 0 })) ?? [search];
}

/** The settings that are ignored because others rule them out. */
export function conflictsIn(values: Values): MazeError[] {
  const pairs = [
    ['quiz', 'compare'],
    ['changes', 'compare'],
    ['quiz', 'changes'],
  ] as const;
  return pairs
    .filter(([ignored, other]) => values[ignored] && values[other])
    .map(
      ([ignored, other]) =>
        new MazeError('unsupported', `${ignored} does not work together with ${other}. Remove one of them.`),
    );
}
