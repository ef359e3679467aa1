// Reads a lesson back from a link, an iframe, a tag, a page or a SCORM package. Nothing in it is run or fetched.
import { strFromU8, unzipSync } from 'fflate';
import { blockText } from '../../core/formats/lines.js';
import { childTextIn, recordTextOf, testsAndFilesOf } from '../../element/session/queries.js';
import type { TextChild } from '../../element/session/state.js';
import { attributeOf } from '../../element/settings/setting.js';
import { SETTING_NAMES } from '../../element/settings/table.js';
import { attributesSetBy } from '../../features/export/markup.js';
import type { PackagedActivity } from '../../features/export/scorm/activity.js';
import { fieldsIn, hashOfEmbed } from '../embed/address.js';
import { type Attributes, type Lesson, PURPOSES } from './lesson.js';
import { forStudents, purposeOf, UNTITLED } from './output/markup.js';
import { type BuilderKey, t } from './strings.js';

/** A page with Python in it has about 11 MB. */
const MAX_BYTES = 50_000_000;
const SETTING_ATTRIBUTES = SETTING_NAMES.map(attributeOf);

function refuse(key: BuilderKey): never {
  throw new Error(t(key));
}

/** The preview gets every attribute, so one that would run a script or fetch a picture there is left out. */
const isInert = ([name, value]: [string, string]): boolean =>
  /^(?!on)[a-z][\w-]*$/.test(name) && !(name === 'style' && /(url|image|image-set|src)\(|\\/i.test(value));

/** `page` has the title and the language of the page around the tag, or of its frame. */
function lessonOf(all: Attributes, page: { title?: string; lang?: string } = {}): Lesson {
  const { 'data-title': title = page.title, 'data-purpose': stored, lang = page.lang, src, ...others } = all;
  if (src && !others.text) refuse('openHasSrc');
  const attributes = forStudents(Object.fromEntries(Object.entries(others).filter(isInert)));
  const purpose = PURPOSES.find((each) => each === stored) ?? purposeOf(attributes);
  return {
    purpose,
    title: title === UNTITLED ? '' : (title ?? ''),
    lang: /^[a-z]{2,3}(-[a-z\d]+)*$/i.test(lang ?? '') ? lang! : 'en',
    attributes,
  };
}

function lessonInHash(hash: string, title?: string): Lesson {
  const fields = fieldsIn(hash, () => refuse('openDamaged'));
  const known = [...SETTING_ATTRIBUTES, 'lang', 'dir'];
  const kept = fields.filter(([name]) => known.includes(name) || name.startsWith('data-'));
  return kept.length > 0 ? lessonOf(Object.fromEntries(kept), { title }) : refuse('openNoLesson');
}

/** The attributes that say the same as the tag's children. */
function attributesOfChildren(tag: Element): Attributes {
  const textChildren: TextChild[] = Array.from(
    tag.querySelectorAll<HTMLElement>('pre, script[type="text/plain"]'),
    ({ slot, textContent, dataset }) => ({ slot, text: blockText(textContent ?? ''), data: { ...dataset } }),
  );
  // A listing has no attribute, so the builder could only lose it.
  if (textChildren.some(({ slot }) => slot === 'code')) refuse('openHasListing');
  const children = { values: {}, textChildren };
  const settings = {
    ...Object.fromEntries(textChildren.map(({ slot, text }) => [slot, text])),
    ...testsAndFilesOf(children),
    programRecord: recordTextOf(children),
    text: childTextIn(textChildren),
  } as Record<string, string | undefined>;
  return Object.fromEntries(
    SETTING_NAMES.flatMap((name) => (settings[name] === undefined ? [] : [[attributeOf(name), settings[name]]])),
  );
}

function lessonInHtml(html: string): Lesson {
  // A parsed document is inert: it runs no script, loads nothing and upgrades no element.
  const page = new DOMParser().parseFromString(html, 'text/html');
  const tag = page.querySelector('maze-animator');
  if (tag) {
    const own = Object.fromEntries(Array.from(tag.attributes, ({ name, value }) => [name, value]));
    const script = tag.nextElementSibling?.matches('script') ? tag.nextElementSibling.textContent : '';
    const title = page.querySelector('head > title')?.textContent?.trim();
    const lang = tag.closest<HTMLElement>('[lang]')?.lang;
    // `src` outranks a child, as it does in the element.
    const children = { ...attributesOfChildren(tag), ...(own.src && { text: '' }) };
    return lessonOf({ ...children, ...own, ...attributesSetBy(script ?? '') }, { title, lang });
  }
  for (const frame of page.querySelectorAll<HTMLElement>('iframe, a')) {
    const hash = hashOfEmbed(frame.getAttribute('src') ?? frame.getAttribute('href') ?? '');
    if (hash) return lessonInHash(hash, frame.title);
  }
  refuse('openNoLesson');
}

/** `text` is HTML, an address, or the part of an address from its `#` on. Throws an error with a plain message. */
export function lessonFrom(text: string): Lesson {
  const hash = /^[^\s<#]*(#.*)$/.exec(text.trim())?.[1];
  return hash ? lessonInHash(hash) : lessonInHtml(text);
}

function activityIn(zip: Uint8Array): PackagedActivity {
  try {
    const files = unzipSync(zip, {
      filter: ({ name, originalSize }) => /(^|\/)activity\.js$/.test(name) && originalSize <= MAX_BYTES,
    });
    const { title, lang, attributes, words } = JSON.parse(/\{.*\}/s.exec(strFromU8(Object.values(files)[0]))![0]);
    if ([title, lang, ...Object.values(attributes)].every((value) => typeof value === 'string'))
      return { title, lang, attributes, words };
  } catch {
    // Whatever is wrong with the zip, the teacher is told the same.
  }
  refuse('openNoPackage');
}

export async function lessonFromFile(file: File): Promise<Lesson> {
  if (file.size > MAX_BYTES) refuse('openTooLarge');
  const isZip = (await file.slice(0, 2).text()) === 'PK';
  if (!isZip) return lessonFrom(await file.text());
  const { attributes, title, lang } = activityIn(new Uint8Array(await file.arrayBuffer()));
  return lessonOf(attributes, { title, lang });
}
