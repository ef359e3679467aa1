// A direction follows "nach" and a caller follows "zu", so that one form of each fits every sentence.
import { formatsFor } from '../phrase.js';

type Slot = string | number;

export const { counted, plural } = formatsFor('de');

/** In the nominative and the accusative. */
export const moveCount = (count: Slot) => counted(count, { one: 'Zug', other: 'Züge' });
export const cells = (count: Slot) => counted(count, { one: 'Zelle', other: 'Zellen' });

/** Where a wall is: between two cells, or in a tile maze on one. */
export const where = (from: Slot | undefined, cell: Slot) => (from ? `zwischen ${from} und ${cell}` : `bei ${cell}`);
