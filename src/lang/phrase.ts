export type Slots = Record<string, string | number>;

/** Text with `{slots}`, or a function of them where plurals or word order call for one. */
export type Phrase = string | ((slots: Slots) => string);
export type Phrases = Record<string, Phrase>;

/** The type of an English table in another language: the same keys, no more and no fewer. */
export type Translated<English> = Record<keyof English, Phrase>;

/** "1 move", "3 moves". */
export const counted = (count: string | number, noun: string): string =>
  `${count} ${noun}${Number(count) === 1 ? '' : 's'}`;

export const capitalized = <Text extends string>(text: Text) =>
  (text.charAt(0).toUpperCase() + text.slice(1)) as Capitalize<Text>;

/** Where a wall is: between two cells, or in a tile maze on one. */
export const where = ({ from, cell }: Record<string, unknown>) => (from ? `between ${from} and ${cell}` : `at ${cell}`);

export function fill(phrase: Phrase, slots: Slots): string {
  if (typeof phrase === 'function') return String(phrase(slots));
  return phrase.replace(/\{(\w+)\}/g, (slot, name: string) => String(slots[name] ?? slot));
}
