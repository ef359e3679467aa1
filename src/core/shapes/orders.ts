// The order in which a run tries a cell's sides, for shapes whose cells need not all have the same sides.
import { optionMessage } from '../../lang/en/options.js';
import type { Grid } from '../maze/grid.js';
import type { Order } from '../maze/order.js';
import { type Random, randomIndex } from '../maze/random.js';
import { NORTH, type Side } from '../maze/sides.js';
import { badOption, USUAL_ORDER } from '../options.js';
import { directionOf, OUT_CLOCKWISE, shortName } from './compass.js';

/** What the `order` option calls a side. `OUT` stands for every way out of a ring. */
const nameInOrder = (side: Side) => (side >= OUT_CLOCKWISE && side % 2 === 0 ? 'OUT' : directionOf(side));

/** The names that the `order` option takes, in their default order. */
export const orderNamesOf = ({ sides }: Pick<Grid, 'sides'>): string[] => [...new Set(sides.map(nameInOrder))];

/** Whether the shape lacks some of N, S, E and W. The default order, "NSEW", then stands for the shape's own. */
export const lacksCompass = ({ sides }: Pick<Grid, 'sides'>): boolean => !sides.includes(NORTH);

export const badOrder = (grid: Pick<Grid, 'sides'>, given: string) =>
  badOption('order', optionMessage('takesDirections', { directions: orderNamesOf(grid).join(' ') }), given);

export function namedOrder(grid: Grid, given: string): Order {
  const known = orderNamesOf(grid);
  const listed = given.includes(' ') ? given.split(' ').map(shortName) : [...given.replace(/[UD]/g, '')];
  const names = given === USUAL_ORDER ? known : listed;
  if (names.length !== known.length || !known.every((name) => names.includes(name))) throw badOrder(grid, given);

  const rank = (side: Side) => names.indexOf(nameInOrder(side));
  const sorted = new Map<readonly Side[], Side[]>();
  return (cell) => {
    const sides = grid.sidesAt(cell);
    if (!sorted.has(sides))
      sorted.set(
        sides,
        [...sides].sort((a, b) => rank(a) - rank(b)),
      );
    return sorted.get(sides)!;
  };
}

/** Every count of sides up to ten divides this number, so each of a cell's orders is as likely as any other. */
const TEN_FACTORIAL = 3_628_800;

/** One number is drawn for each cell before the run, and read as the digits of a shuffle. */
export function shuffledOrder(grid: Grid, random: Random): Order {
  const drawn = new Int32Array(grid.cellCount).map(() => randomIndex(TEN_FACTORIAL, random));
  return (cell) => {
    const sides = [...grid.sidesAt(cell)];
    for (let left = sides.length, digits = drawn[cell]; left > 1; digits = Math.floor(digits / left--)) {
      const picked = digits % left;
      [sides[picked], sides[left - 1]] = [sides[left - 1], sides[picked]];
    }
    return sides;
  };
}
