// For listings that follow options. A line that does not apply is written `false`.
import type { Algorithm } from '../algorithm.js';
import type { Variation } from '../variation.js';
import { listing, type Listing } from './listing.js';

/** A solver's options, and whether its moves differ in length. */
export type Steered = Variation & Pick<Algorithm, 'isDiagonal'>;

type Lines = string | false | undefined | Lines[];

const flatten = (lines: Lines): string[] => (Array.isArray(lines) ? lines.flatMap(flatten) : lines ? [lines] : []);

export const compose = (...lines: Lines[]): Listing => listing`${flatten(lines).join('\n')}`;

/** Items with commas between them. */
export const list = (...items: Lines[]): string => flatten(items).join(', ');

export const weighted = ({ weight = 1 }: Variation, term: string): string =>
  weight === 1 ? term : `${weight} * ${term}`;

/** What a move costs, in a programming language. */
export const moveCost = ({ isDiagonal }: Steered, from: string, to: string, length = 'moveLength'): string =>
  `${isDiagonal ? `${length}(${from}, ${to}) * ` : ''}cost(${to})`;

export const moveCostInWords = ({ isDiagonal }: Steered): string => `${isDiagonal ? '(1 or √2) × ' : ''}cost of next`;

/** Names any heuristic but the usual one, as a comment that begins with `sign`. */
export function heuristicNote({ heuristic = 'manhattan', isDiagonal }: Steered, sign: string): string {
  if (heuristic === 'manhattan' && !isDiagonal) return '';
  return `${sign} ${typeof heuristic === 'function' ? 'custom' : heuristic}`;
}

/** Whether every cost and estimate, weighted or not, is a whole number. */
export const isWhole = ({ heuristic = 'manhattan', weight = 1, isDiagonal }: Steered): boolean =>
  !isDiagonal &&
  (heuristic === 'manhattan' || heuristic === 'chebyshev' || heuristic === 'zero') &&
  Number.isInteger(weight);

export const javaNumber = (variation: Steered): string => (isWhole(variation) ? 'int' : 'double');
