import { badOption, type Reader } from '../../core/options.js';
import type { Offer } from '../../element/session/behaviour.js';
import { linked, optional, type ValuesOf } from '../../element/settings/setting.js';

const MOST_COMPARED = 12;

/** Parted by spaces or commas, except in a lane's brackets. lanes.ts reads each one. */
export const lanesIn = (value: unknown): string[] =>
  String(value)
    .replace(/\s+/g, ' ')
    .replaceAll(' (', '(')
    .match(/(?:[^ ,(]|\([^)]*\)?)+/g) ?? [];

const readSolverNames: Reader<string | undefined> = (value, name) => {
  const names = [...new Set(lanesIn(value))];
  if (names.length > MOST_COMPARED) throw badOption(name, `up to ${MOST_COMPARED} solver names`, value);
  return names.join(' ') || undefined;
};

const settings = {
  /** Up to 12 solvers [side by side](lecture.md#races), each with any options of its own: `bfs astar(weight=2)`. */
  compare: optional(readSolverNames, linked('search', { replaces: 'solver' })),
};

declare module '../../element/settings/values.js' {
  interface Values extends ValuesOf<typeof settings> {}
}

export const offer: Offer = {
  name: 'compare',
  settings,
  needs: ['solvers'],
  isWanted: ({ values }) => values.compare !== undefined,
};
