// A lesson as students get it: its attributes, its link and its tag. open.ts reads them back.
import { blockText } from '../../../core/formats/lines.js';
import { attributeOf } from '../../../element/settings/setting.js';
import { readSetting, SETTING_NAMES, SETTINGS } from '../../../element/settings/table.js';
import { escaped, escapedText, tagOf, UNWRITABLE } from '../../../features/export/markup.js';
import { withStudentPanels } from '../../../features/export/student-panels.js';
import type { Attributes, Lesson, Purpose } from '../lesson.js';

const LINE_LENGTH = 100;

/** An iframe and a SCORM package must have a title. */
export const UNTITLED = 'maze-animator';

/** Whether students answer, and get a score. */
export const isTask = (attributes: Attributes): boolean => 'quiz' in attributes || 'exercise' in attributes;

/** The purpose that a lesson's attributes suggest. Markup names the purpose only where it is another. */
export function purposeOf(attributes: Attributes): Purpose {
  if (attributes.exercise === 'program') return 'program';
  if (attributes.exercise) return 'trace';
  if ('quiz' in attributes) return 'quiz';
  if (attributes.compare) return 'race';
  return attributes.phase === 'build' ? 'carve' : 'recursion';
}

/** Takes out the defaults, the teacher's panels, and whatever would give away the answer to a task. */
export function forStudents(given: Attributes): Attributes {
  const attributes = { ...given };
  for (const name of SETTING_NAMES) {
    const { initial, whenBare, isPrivate } = SETTINGS[name];
    const text = attributes[attributeOf(name)];
    const { value, error } = readSetting(name, text === '' ? (whenBare ?? text) : text);
    // A student's program is compared with the solver that the page names, so even the default solver must be kept.
    const isNamed = name === 'solver' && /program/.test(`${given.exercise} ${given.panels}`);
    if (isPrivate || name === 'attemptCode' || (value === initial && !error && !isNamed))
      delete attributes[attributeOf(name)];
  }
  // A `<pre>` loses its last line end. Every way must state the same task, so none has it.
  for (const name of ['text', 'program']) if (attributes[name]) attributes[name] = attributes[name].replace(/\n$/, '');
  if (isTask(attributes)) for (const name of ['step', 'show-solution', 'program-record']) delete attributes[name];
  return withStudentPanels(attributes);
}

/** `forStudents`, and the purpose if the attributes do not show it. */
export function attributesOf({ attributes: given, purpose }: Lesson): Attributes {
  const attributes = forStudents(given);
  return purposeOf(attributes) === purpose ? attributes : { ...attributes, 'data-purpose': purpose };
}

/** The attributes of a link or a tag, which has no page of its own to hold a title and a language. */
export const labelledAttributesOf = (lesson: Lesson): Attributes => ({
  ...attributesOf(lesson),
  ...(lesson.lang !== 'en' && { lang: lesson.lang }),
  ...(lesson.title && { 'data-title': lesson.title }),
});

type Block = [opening: string, text: string];

/** The `<pre>` children that an attribute can be written as. */
function blocksOf(name: string, value: string): Block[] {
  if (name === 'text') return [['<pre>', value]];
  if (name === 'program') return [['<pre slot="program">', value]];
  const setting = name === 'program-tests' ? 'programTests' : name === 'program-files' ? 'programFiles' : undefined;
  if (!setting || readSetting(setting, value).error) return [];
  return Object.entries<string>(JSON.parse(value)).map(([file, text]) => [
    setting === 'programTests' ? '<pre slot="test">' : `<pre slot="file" data-name="${escaped(file)}">`,
    text,
  ]);
}

const indented = (text: string) => text.replace(/^(?=.)/gm, '    ');

/** The element takes the indentation and the outer blank lines off a block, so not every text can be one. */
const readsBack = ([opening, text]: Block) =>
  text !== '' && !UNWRITABLE.test(opening + text) && blockText(indented(text)) === text;

/** The tag, with mazes and programs as children that can be read and edited. */
export function readableTag(all: Attributes): string {
  const attributes = { ...all };
  let content = '';
  for (const [name, value] of Object.entries(all)) {
    const blocks = blocksOf(name, value);
    if (blocks.length === 0 || !blocks.every(readsBack)) continue;
    delete attributes[name];
    for (const [opening, text] of blocks) content += `\n  ${opening}\n${escapedText(indented(text))}\n  </pre>`;
  }
  return tagOf(attributes, content && `${content}\n`, tagOf(attributes).length > LINE_LENGTH ? '\n  ' : ' ');
}
