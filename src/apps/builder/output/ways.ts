// The ways to take a lesson away, and which of them suit a lesson.
import { saveFile } from '../../../element/save-file.js';
import { addressOf, iframeOf, scriptsOf } from '../../../features/export/markup.js';
import { print } from '../../../features/export/print.js';
import { scormPackage } from '../../../features/export/scorm/download.js';
import { worksheet } from '../../../features/export/sheets.js';
import type { Lesson } from '../lesson.js';
import { attributesOf, isTask, labelledAttributesOf, readableTag, UNTITLED } from './markup.js';
import { offlinePage } from './offline-page.js';
import { exportWords, studentView } from './student-view.js';

type CopiedWay = 'link' | 'iframe' | 'tag';
export type Way = CopiedWay | 'file' | 'scorm' | 'print';

/** Java does not run in a page, so the teacher marks it with the command. */
export const isJava = ({ attributes }: Lesson): boolean =>
  attributes.exercise === 'program' && attributes['program-language'] === 'java';

/** The ways that need no website, the most suitable first. */
export function waysWithoutSite(lesson: Lesson): Way[] {
  if (lesson.purpose === 'worksheet') return ['print', 'file'];
  if (!isTask(lesson.attributes) || isJava(lesson)) return ['file'];
  return lesson.attributes.layout === 'slide' ? ['file', 'scorm'] : ['scorm', 'file'];
}

/** Whether students only watch the lesson on a page. Where the builder is hosted, a link is then the easiest way. */
export const isForReading = ({ purpose, attributes }: Lesson): boolean =>
  purpose !== 'worksheet' && !isTask(attributes) && attributes.layout !== 'slide';

/** `folder` is the address of a hosted copy. Without one, a tag loads its scripts from beside its own page. */
export function textOf(way: CopiedWay, lesson: Lesson, folder = ''): string {
  const attributes = labelledAttributesOf(lesson);
  const page = `${folder}embed.html`;
  if (way === 'tag')
    return `${scriptsOf({ script: `${folder}maze-animator.js`, page }, lesson.lang)}\n${readableTag(attributes)}`;
  const link = addressOf(page, attributes);
  return way === 'link' ? link : iframeOf(link, lesson.title || UNTITLED);
}

/** The name has only letters, digits and hyphens, so that it needs no quotes on a command line. */
export function fileNameOf({ title }: Lesson, way: 'file' | 'scorm'): string {
  const words = [...title.toLowerCase()]
    .slice(0, 60)
    .join('')
    .match(/[\p{L}\p{M}\p{N}]+/gu);
  return (words?.join('-') ?? 'lesson') + (way === 'file' ? '.html' : '-scorm.zip');
}

export async function download(way: 'file' | 'scorm', lesson: Lesson): Promise<void> {
  const { title, lang } = lesson;
  const content =
    way === 'file'
      ? offlinePage(lesson)
      : scormPackage({ title: title || UNTITLED, lang, attributes: attributesOf(lesson) }, exportWords(lesson));
  saveFile(fileNameOf(lesson, way), await content);
}

export interface Printing {
  count: number;
  /** What students do on paper: draw the path, or number the cells as the search tries them. */
  task: 'path' | 'trace';
}

export async function printWorksheet(lesson: Lesson, { count, task }: Printing, hasAnswers: boolean): Promise<void> {
  const job = worksheet(await studentView(lesson), count, task);
  let next = job.next();
  while (!next.done) next = job.next();
  print(next.value.filter(({ isAnswer }) => hasAnswers || !isAnswer));
}
