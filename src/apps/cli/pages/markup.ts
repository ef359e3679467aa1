// Writes HTML as text. Every value is escaped, unless it is itself a template.

export interface Template {
  strings: readonly string[];
  values: readonly unknown[];
}

/** A value may also be a list, or a template of Lit that has only text. `undefined` and `false` write nothing. */
export const markup = (strings: readonly string[], ...values: unknown[]): Template => ({ strings, values });

/** For our own styles and scripts, which must not be escaped. */
export const verbatim = (text: string): Template => markup([text]);

export function written(value: unknown): string {
  if (value === undefined || value === false) return '';
  if (Array.isArray(value)) return value.map(written).join('');
  if (typeof value !== 'object') return String(value).replace(/[&<>"]/g, (char) => `&#${char.charCodeAt(0)};`);
  const { strings, values } = value as Template;
  return strings.map((text, index) => text + written(values[index])).join('');
}
