import type { Grid } from '../../core/maze/grid.js';
import type { Cell, Maze, Position } from '../../core/maze/maze.js';
import { sideKey, type Side } from '../../core/maze/sides.js';
import type { Run } from '../../core/trace/run.js';
import { numbered } from '../../view/numbering.js';
import type { Translate } from './translator.js';

export const sideName = (t: Translate, side: Side): string => t(sideKey(side));

/** A cell's numbers as the reader knows them. Whatever is shown or spoken of a cell's place comes from here. */
export const numbersOf = (t: Translate, maze: Maze, place: Cell | Position) =>
  numbered(t.numbering, maze, typeof place === 'number' ? maze.position(place) : place);

export function placeName(t: Translate, maze: Maze, place: Cell | Position): string {
  const numbers = numbersOf(t, maze, place);
  const key = t.numbering.isXY ? 'cellXY' : 'cell';
  return t(maze.levels > 1 ? `${key}OnFloor` : key, { ...numbers, x: numbers.col, y: numbers.row });
}

/** "a, b and c". */
export function listed(t: Translate, items: readonly string[]): string {
  return items.reduce(
    (first, last, index) => (index === 0 ? last : t(index === items.length - 1 ? 'pair' : 'series', { first, last })),
    '',
  );
}

/** Rounds away the error that adding fractions leaves, but never rounds a tiny cost to zero. */
export const tidy = (number: number): number => Math.round(number * 1e6) / 1e6 || Number(number.toPrecision(3));

/** The cost of a whole path. Diagonal moves make it endless, so it gets two decimals. A maze's own costs are exact. */
export const pathCost = ({ diagonals }: Grid, cost: number): number =>
  (diagonals && Number(cost.toFixed(2))) || tidy(cost);

export function titleOf(t: Translate, { name, algorithm, lane }: Pick<Run, 'name' | 'algorithm' | 'lane'>): string {
  const title = t('algorithmName', { name, title: algorithm.title });
  return lane?.options ? t('laneName', { title, options: lane.options }) : title;
}

/** "5×7", or "5×7×3" where there are floors. */
export const sizeName = ({ rows, cols, levels }: Maze): string =>
  [rows, cols, ...(levels > 1 ? [levels] : [])].join('×');

/** "a, b, c". */
export const series = (t: Translate, items: readonly string[]): string =>
  items.reduce((first, last) => t('series', { first, last }));
