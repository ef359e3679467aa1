// The plurals and elisions that a French phrase needs.
import { formatsFor, type Slots } from '../phrase.js';

type Slot = Slots[string];

export const { counted, plural } = formatsFor('fr');

/** "1 case", "3 cases": for a word whose plural takes an s. */
export const some = (count: Slot, word: string): string => counted(count, { one: word, other: `${word}s` });

export const inMoves = (count: Slot): string => some(count, 'déplacement');

/** "vers le nord", but "vers l’est" and "dans le sens horaire". */
export const towards = (side: Slot): string =>
  /^[aeiou]/.test(String(side)) ? `vers l’${side}` : `${String(side).startsWith('sens ') ? 'dans' : 'vers'} le ${side}`;

/** "le côté nord est un mur", "les côtés nord et sud sont des murs". */
export const ofSides =
  (one: string, several: string) =>
  ({ directions, count }: Slots): string =>
    Number(count) > 1 ? `les côtés ${directions} ${several}` : `le côté ${directions} ${one}`;

/** Where a wall is: between two cells, or in a tile maze on one. */
export const where = ({ from, cell }: Slots): string => (from ? `entre ${from} et ${cell}` : `en ${cell}`);
