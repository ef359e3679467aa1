// Writes a lesson's attributes as a tag, an address or an iframe. The export panel and the builder both use this.

export type Attributes = Readonly<Record<string, string>>;

/** HTML cannot write NUL or half a surrogate pair, and reads a reference to a C1 control as another character. */
export const UNWRITABLE = /[\0\x80-\x9f\p{Cs}]/u;

const reference = (char: string) => `&#${char.charCodeAt(0)};`;

/** A bare CR would be read as LF. */
export const escaped = (text: string): string => text.replace(/[&<>"]|[^\P{Cc}\n]/gu, reference);

/** Text between tags keeps its quotes, so that a program in a `<pre>` is easy to read. */
export const escapedText = (text: string): string => text.split('"').map(escaped).join('"');

/** An edited maze is JSON, which is easier to read between single quotes. */
const quoted = (value: string): string =>
  value.includes('"') && !value.includes("'") ? `'${escapedText(value)}'` : `"${escaped(value)}"`;

const inScript = (text: string): string =>
  JSON.stringify(text).replace(/[^ -;=-~]/g, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** `content` is HTML. A value that HTML cannot hold is set by a script after the tag. */
export function tagOf(attributes: Attributes, content = '', separator = ' '): string {
  let [written, setters] = ['', ''];
  for (const [name, value] of Object.entries(attributes)) {
    if (UNWRITABLE.test(value))
      setters += `document.currentScript.previousElementSibling.setAttribute("${name}", ${inScript(value)});`;
    else written += separator + (value ? `${name}=${quoted(value)}` : name);
  }
  const tag = `<maze-animator${written}${separator.replace(/ +$/, '')}>${content}</maze-animator>`;
  return setters ? `${tag}\n<script>${setters}</script>` : tag;
}

const SETTER = /document\.currentScript\.previousElementSibling\.setAttribute\("([\w-]+)", ("(?:[^"\\]|\\.)*")\);/g;

/** Reads the attributes back from the script that `tagOf` writes, without running it. */
export const attributesSetBy = (script: string): Attributes =>
  Object.fromEntries(Array.from(script.matchAll(SETTER), ([, name, value]) => [name, JSON.parse(value)]));

/** Where a copy of the element is. */
export interface Addresses {
  script: string;
  isModule?: boolean;
  /** The address of embed.html. */
  page: string;
}

/** The scripts that a tag in this language needs, one a line. */
export function scriptsOf({ script, isModule, page }: Addresses, language = 'en'): string {
  const [lang] = language.split('-');
  const element = `<script ${isModule ? 'type="module" ' : ''}src="${escaped(script)}"></script>`;
  if (lang === 'en') return element;
  return `<script src="${escaped(page.replace(/[^/]*$/, `lang/${lang}.js`))}"></script>\n${element}`;
}

/** An address cannot hold half a surrogate pair, so such a value is written as JSON. */
export function addressOf(page: string, attributes: Attributes): string {
  const fields = Object.entries(attributes).map(([name, value]) =>
    value.isWellFormed() ? [name, value] : [`${name}.json`, JSON.stringify(value)],
  );
  return `${page}#${new URLSearchParams(fields)}`;
}

export function iframeOf(address: string, title: string): string {
  const label = escaped(title.toWellFormed().replace(/\p{Cc}/gu, ''));
  return `<iframe src="${escaped(address)}" title="${label}" width="100%" height="640" style="border: 0" allow="clipboard-write; fullscreen"></iframe>`;
}

/** Whether an address means something else, or nothing, on another computer. */
export function isLocal(address: string): boolean {
  const { protocol, hostname } = new URL(address);
  return protocol === 'file:' || /(^|\.)localhost\.?$|^127(\.\d+){3}$|^0\.0\.0\.0$|^\[::1?\]$/.test(hostname);
}
