// The expressions in a listing that depend on the solver's options.
import type { Algorithm } from '../algorithm.js';
import type { Variation } from '../variation.js';

/** A solver's options, and whether its moves differ in length. */
export type ListingOptions = Variation & Pick<Algorithm, 'isDiagonal'>;

export const weighted = ({ weight = 1 }: Variation, term: string): string =>
  weight === 1 ? term : `${weight} * ${term}`;

/** The expression for a move's cost, in a programming language. */
export const moveCostTerm = ({ isDiagonal }: ListingOptions, from: string, to: string, length = 'moveLength'): string =>
  `${isDiagonal ? `${length}(${from}, ${to}) * ` : ''}cost(${to})`;

/** The heuristic's name, or '' for the default heuristic, which a listing does not mention. */
export function heuristicName({ heuristic = 'manhattan', isDiagonal }: ListingOptions): string {
  if (heuristic === 'manhattan' && !isDiagonal) return '';
  return typeof heuristic === 'function' ? 'custom' : heuristic;
}

export function heuristicComment(options: ListingOptions, commentSign: string): string {
  const name = heuristicName(options);
  return name && `${commentSign} ${name}`;
}

/** Whether every cost and estimate, weighted or not, is a whole number. */
export const hasWholeCosts = ({ heuristic = 'manhattan', weight = 1, isDiagonal }: ListingOptions): boolean =>
  !isDiagonal &&
  (heuristic === 'manhattan' || heuristic === 'chebyshev' || heuristic === 'zero') &&
  Number.isInteger(weight);

export const javaNumberType = (options: ListingOptions): string => (hasWholeCosts(options) ? 'int' : 'double');
