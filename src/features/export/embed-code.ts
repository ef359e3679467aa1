// The HTML and the addresses that put the lesson on screen into another page.
import type { Copied } from '../../element/panels/copy.js';
import { ASK, TASK_SETTINGS, taskOf } from '../homework/task.js';
import { attributesOf } from '../../element/session/attributes.js';
import { isGraded } from '../../element/session/graded.js';
import type { State } from '../../element/session/state.js';
import { attributeOf } from '../../element/settings/setting.js';
import { SETTING_NAMES } from '../../element/settings/table.js';
import type { View } from '../../element/view.js';
import { origin } from '../../element/dist-files.js';
import { type Addresses, addressOf, type Attributes, iframeOf, isLocal, scriptsOf, tagOf } from './markup.js';
import { withStudentPanels } from './student-panels.js';

/** The attributes include the maze's text, since another page may not be able to fetch the file that it came from. */
function portableAttributes(state: State): Record<string, string> {
  const { given } = state.shown!.source;
  const attributes: Record<string, string> = { ...attributesOf(state), ...(given && { text: given.text }) };
  // Each student gives their own name and their own answers.
  if (state.fromPage.student === ASK) attributes.student = ASK;
  for (const name of ['src', 'attempt-code']) delete attributes[name];
  // A tag opens at step 0 of the search, and a step alone is a step of the search.
  if (attributes.phase === 'solve') {
    delete attributes.phase;
    if (attributes.step === '0') delete attributes.step;
  }
  return attributes;
}

/** These attributes describe the teacher's own attempt, and not the task. */
const ATTEMPT_ATTRIBUTES = ['show-solution', 'trace', 'program', 'program-language', 'program-args', 'program-input'];

/** A task as students get it: graded, without the teacher's panels, and without what the teacher has typed while trying it. */
export function studentAttributes(state: State): Attributes {
  const { fromPage, textChildren } = state;
  const attributes = portableAttributes(state);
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
  return withStudentPanels(attributes);
}

function warningAbout(address: string): Copied['warning'] {
  if (address.startsWith(PLACEHOLDER)) return 'embedPlaceholder';
  return isLocal(address) ? 'embedLocal' : undefined;
}

/** The other page may be in another language, so a translated lesson gets a `lang` attribute. */
function attributesWithLanguage({ state, t }: View, isForOthers = true): Attributes {
  let attributes: Attributes = portableAttributes(state);
  if (isForOthers) attributes = isGraded(state) ? studentAttributes(state) : withStudentPanels(attributes);
  return t.translation ? { ...attributes, lang: t.translation.lang } : attributes;
}

export function embedCode(view: View): Copied {
  const copy = addresses();
  const text = `${scriptsOf(copy, view.t.translation?.lang)}\n${tagOf(attributesWithLanguage(view))}`;
  return { text, warning: warningAbout(copy.script) };
}

export const embedAddress = (view: View, isForOthers = true): string =>
  addressOf(addresses().page, attributesWithLanguage(view, isForOthers));

export function iframeCode(view: View, title: string): Copied {
  const address = embedAddress(view);
  return { text: iframeOf(address, title), warning: warningAbout(address) };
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
