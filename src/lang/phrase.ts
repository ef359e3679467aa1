export type Slots = Record<string, string | number>;

/** Text with `{slots}`, or a function of them where plurals or word order call for one. */
export type Phrase = string | ((slots: Slots) => string);
export type Phrases = Record<string, Phrase>;

/** The type of an English table in another language: the same keys, no more and no fewer. */
export type Translated<English> = Record<keyof English, Phrase>;

export function fill(phrase: Phrase, slots: Slots): string {
  if (typeof phrase === 'function') return String(phrase(slots));
  return phrase.replace(/\{(\w+)\}/g, (slot, name: string) => String(slots[name] ?? slot));
}

export const capitalized = <Text extends string>(text: Text) =>
  (text.charAt(0).toUpperCase() + text.slice(1)) as Capitalize<Text>;

/** A noun's forms, by the plural categories of its language. */
type Forms = { readonly [Rule in Intl.LDMLPluralRule]?: string } & { readonly other: string };

/** Numbers and plurals as a language writes them. */
export function formatsFor(lang: string) {
  const numbers = new Intl.NumberFormat(lang, { maximumFractionDigits: 20 });
  const rules = new Intl.PluralRules(lang);

  const number = (value: string | number): string => (typeof value === 'number' ? numbers.format(value) : value);
  const plural = (count: string | number, forms: Forms): string => forms[rules.select(Number(count))] ?? forms.other;
  /** "3 Züge" */
  const counted = (count: string | number, forms: Forms): string => `${number(count)} ${plural(count, forms)}`;

  return { number, plural, counted };
}
