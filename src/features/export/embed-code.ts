// The HTML and the addresses that put the lesson on screen into another page.
import type { Copied } from '../../element/panels/copy.js';
import { ASK, TASK_SETTINGS, taskOf } from '../homework/task.js';
import { attributesOf } from '../../element/session/attributes.js';
import { isGraded, SETUP_PANELS } from '../../element/session/graded.js';
import type { State } from '../../element/session/state.js';
import { attributeOf } from '../../element/settings/setting.js';
import { SETTING_NAMES } from '../../element/settings/table.js';
import type { View } from '../../element/view.js';
import { origin } from '../../element/dist-files.js';

/** HTML cannot write NUL or half a surrogate pair, and reads a reference to a C1 control as another character. */
const UNWRITABLE = /[\0\x80-\x9f\p{Cs}]/u;

const reference = (char: string) => `&#${char.charCodeAt(0)};`;

/** A bare CR would be read as LF. */
const escaped = (text: string): string => text.replace(/[&<>"]|[^\P{Cc}\n]/gu, reference);

/** An edited maze is JSON, which is easier to read between single quotes. */
function quoted(value: string): string {
  const isLegible = value.includes('"') && !value.includes("'");
  return isLegible ? `'${value.split('"').map(escaped).join('"')}'` : `"${escaped(value)}"`;
}

const inScript = (text: string): string =>
  JSON.stringify(text).replace(/[^ -;=-~]/g, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** The attributes include the maze's text, since another page may not be able to fetch the file that it came from. */
function portableAttributes(state: State): [name: string, value: string][] {
  const { given } = state.shown!.source;
  const attributes: Record<string, string> = { ...attributesOf(state), ...(given && { text: given.text }) };
  // Each student gives their own name and their own answers.
  if (state.fromPage.student === ASK) attributes.student = ASK;
  return Object.entries(attributes).filter(([name]) => name !== 'src' && name !== 'attempt-code');
}

/** These attributes describe the teacher's own attempt, and not the task. */
const ATTEMPT_ATTRIBUTES = ['show-solution', 'trace', 'program', 'program-language', 'program-args', 'program-input'];

/** A task as students get it: graded, without the export panel, and without what the teacher has typed while trying it. */
export function studentAttributes(state: State): [name: string, value: string][] {
  const { values, fromPage, textChildren } = state;
  const attributes = Object.fromEntries(portableAttributes(state));
  // While a program's test maze is on screen, the settings of the task's own maze are used.
  if (state.source?.pageSource) {
    for (const name of TASK_SETTINGS) delete attributes[attributeOf(name)];
    Object.assign(attributes, taskOf(state));
  }
  for (const name of SETTING_NAMES.filter((each) => ATTEMPT_ATTRIBUTES.includes(attributeOf(each)))) {
    const given = fromPage[name] ?? textChildren?.find(({ slot }) => slot === name)?.text;
    if (given && typeof given === 'string') attributes[attributeOf(name)] = given;
    else delete attributes[attributeOf(name)];
  }
  const forTeacher = [...SETUP_PANELS, 'export'].filter(
    (panel) => panel !== 'program' || values.exercise !== 'program',
  );
  const panels = values.panels.split(' ').filter((panel) => !forTeacher.includes(panel));
  return Object.entries({ ...attributes, panels: panels.join(' ') || 'none' });
}

function warningAbout(address: string): Copied['warning'] {
  if (address.startsWith(PLACEHOLDER)) return 'embedPlaceholder';
  return isLocal(address) ? 'embedLocal' : undefined;
}

/** The other page may be in another language, so a translated lesson gets a `lang` attribute. */
function attributesWithLanguage({ state, t }: View, isForOthers = true): [name: string, value: string][] {
  const attributes = isForOthers && isGraded(state) ? studentAttributes(state) : portableAttributes(state);
  return t.translation ? [...attributes, ['lang', t.translation.lang]] : attributes;
}

export function embedCode(view: View): Copied {
  const { script, isModule, page } = addresses();
  let [attributes, setters] = ['', ''];
  for (const [name, value] of attributesWithLanguage(view)) {
    if (UNWRITABLE.test(value))
      setters += `document.currentScript.previousElementSibling.setAttribute("${name}", ${inScript(value)});`;
    else attributes += value ? ` ${name}=${quoted(value)}` : ` ${name}`;
  }
  const lines = [
    `<script ${isModule ? 'type="module" ' : ''}src="${escaped(script)}"></script>`,
    `<maze-animator${attributes}></maze-animator>`,
  ];
  const lang = view.t.translation?.lang.split('-')[0];
  if (lang && lang !== 'en') lines.unshift(`<script src="${escaped(new URL(`lang/${lang}.js`, page).href)}"></script>`);
  if (setters) lines.push(`<script>${setters}</script>`);
  return { text: lines.join('\n'), warning: warningAbout(script) };
}

/** An address cannot hold half a surrogate pair, so such a value is written as JSON. */
export function embedAddress(view: View, isForOthers = true): string {
  const fields = attributesWithLanguage(view, isForOthers).map(([name, value]) =>
    value.isWellFormed() ? [name, value] : [`${name}.json`, JSON.stringify(value)],
  );
  return `${addresses().page}#${new URLSearchParams(fields)}`;
}

export function iframeCode(view: View, title: string): Copied {
  const address = embedAddress(view);
  const label = escaped(title.toWellFormed().replace(/\p{Cc}/gu, ''));
  return {
    text: `<iframe src="${escaped(address)}" title="${label}" width="100%" height="640" style="border: 0" allow="clipboard-write; fullscreen"></iframe>`,
    warning: warningAbout(address),
  };
}

interface Addresses {
  script: string;
  isModule: boolean;
  /** The address of embed.html. */
  page: string;
}

export const PLACEHOLDER = 'https://your-site.example/';

const withoutQuery = (address: string) => address.replace(/[?#].*/, '');

/** The address by which the page asked for a file, with any query that it gave. */
function requestedAddress(file: string): string | undefined {
  const fetched = performance.getEntriesByType('resource').map(({ name }) => name);
  return [...Array.from(document.scripts, ({ src }) => src), ...fetched].find((src) => withoutQuery(src) === file);
}

/**
 * The addresses from which embed code loads this copy of the element. A copy inside a page's own bundle has none, and
 * gets a placeholder.
 */
function addresses(): Addresses {
  const { entry, address = '' } = origin ?? {};
  const resolve = (file: string) => new URL(file, address).href;
  if (/^(https?|file):/.test(address)) {
    if (entry === 'classic') return { script: address, isModule: false, page: resolve('embed.html') };
    if (entry === 'embed') return { script: resolve('maze-animator.js'), isModule: false, page: withoutQuery(address) };
    const script = requestedAddress(resolve('maze-animator.js'));
    if (script) return { script, isModule: true, page: resolve('../embed.html') };
  }
  return { script: `${PLACEHOLDER}maze-animator.js`, isModule: false, page: `${PLACEHOLDER}embed.html` };
}

/** Whether an address means something else, or nothing, on another computer. */
export function isLocal(address: string): boolean {
  const { protocol, hostname } = new URL(address);
  return protocol === 'file:' || /(^|\.)localhost\.?$|^127(\.\d+){3}$|^0\.0\.0\.0$|^\[::1?\]$/.test(hostname);
}
