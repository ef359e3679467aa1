// A message is a sentence that is written where the reader's language is not known, such as an error or a title.
// It is plain data, so that it can be sent from a worker or a separate bundle, and is translated where it is shown.
import { fill, type Phrase, type Slots } from './phrase.js';

export interface Message {
  readonly key: string;
  /** The English, with its `{slots}` unfilled. `inEnglish` gives the finished text. */
  readonly template: string;
  readonly values: Values;
}

export interface Count {
  readonly count: number;
}

export interface List {
  readonly items: readonly Value[];
  readonly separator: string;
}

/** A string or a number is shown as it is, since it may be a user's text, a line or a cell. */
export type Value = string | number | Count | List | Message;
export type Values = Readonly<Record<string, Value>>;

/** A number whose digits are grouped as the reader's language groups them: "1,024" or "1.024". */
export const grouped = (count: number): Count => ({ count });

export const list = (items: readonly Value[], separator = ', '): List => ({ items, separator });

type SlotNames<Text> = Text extends `${string}{${infer Name}}${infer Rest}`
  ? (Name extends '' | `${string}${' ' | ',' | ':' | '"'}${string}` ? never : Name) | SlotNames<Rest>
  : never;
type ValuesFor<Text> = [SlotNames<Text>] extends [never] ? [] : [values: Record<SlotNames<Text>, Value>];

export type MessageMaker<Table> = <Key extends keyof Table & string>(
  key: Key,
  ...values: ValuesFor<Table[Key]>
) => Message;

/** Returns the function that makes the messages of an English table. The compiler checks each key and its slots. */
export function messageMaker<Table extends Record<string, string>>(table: Table): MessageMaker<Table> {
  return (key, ...[values]) => ({ key, template: table[key], values: values ?? {} });
}

export interface Language {
  /** Returns undefined where the language lacks the key, which then stays in English. */
  phrase(key: string): Phrase | undefined;
  count(count: number): string;
}

/** Fills the slots of a translated phrase, or of the English one where there is no translation or it throws. */
export function translate(phrase: Phrase | undefined, english: Phrase, values: Values, language: Language): string {
  const slots: Slots = {};
  for (const [name, value] of Object.entries(values)) {
    slots[name] = value && typeof value === 'object' ? render(value, language) : value;
  }
  try {
    return fill(phrase ?? english, slots);
  } catch {
    // A page's faulty phrase must not stop the lesson.
    return fill(english, slots);
  }
}

export function render(value: Value, language: Language): string {
  if (typeof value !== 'object') return String(value);
  if ('count' in value) return language.count(value.count);
  if ('items' in value) return value.items.map((item) => render(item, language)).join(value.separator);
  // Numbers become text here, so that a fraction keeps the point with which an attribute is written.
  const texts = Object.entries(value.values).map(([name, each]) => [name, render(each, language)]);
  return translate(language.phrase(value.key), value.template, Object.fromEntries(texts), language);
}

export const ENGLISH: Language = { phrase: () => undefined, count: (count) => count.toLocaleString('en-US') };

export const inEnglish = (value: Value): string => render(value, ENGLISH);
