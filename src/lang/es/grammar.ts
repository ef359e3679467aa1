import { formatsFor, type Slots } from '../phrase.js';

export const { counted, plural } = formatsFor('es');

/** "1 movimiento", "3 movimientos". */
export const moveCount = (count: string | number): string =>
  counted(count, { one: 'movimiento', other: 'movimientos' });

/** Where a wall is: between two cells, or in a tile maze on one. */
export const where = ({ from, cell }: Slots): string => (from ? `entre ${from} y ${cell}` : `en ${cell}`);
