import { loadDistFile } from '../../../element/dist-files.js';
import type { Job } from '../../../element/session/jobs.js';
import type { Translate } from '../../../element/text/translator.js';
import type { View } from '../../../element/view.js';
import { studentAttributes } from '../embed-code.js';
import type { Download } from '../files.js';
import { elementFiles, programFiles } from '../packed-files.js';
import { mazeTitle } from '../titles.js';
import type { PackagedActivity } from './activity.js';

interface Writer {
  scormZip(activity: PackagedActivity, texts: Record<string, string>): Blob;
}

/** `t` is in the students' language. */
export async function scormPackage(lesson: Omit<PackagedActivity, 'words'>, t: Translate): Promise<Blob> {
  const [{ scormZip }, element, program] = await Promise.all([
    loadDistFile<Writer>('export/scorm.js'),
    elementFiles(t.translation?.lang ?? 'en'),
    lesson.attributes.exercise === 'program' ? programFiles() : {},
  ]);
  const words = {
    missing: t('lmsMissing'),
    failed: t('lmsFailed'),
    saved: t('lmsSaved'),
    review: t('lmsReview'),
    practice: t('lmsPractice'),
    tooLong: t('lmsTooLong'),
  };
  return scormZip({ ...lesson, words }, { ...element, ...program });
}

export function* scormFile(view: View, host: Element): Job<Download> {
  const { state, t } = view;
  const attributes = { ...studentAttributes(state) };
  // The package opens at the beginning, wherever the teacher has got to.
  for (const name of ['phase', 'step']) delete attributes[name];
  if (state.values.strings) attributes.strings = JSON.stringify(state.values.strings);
  const title = document.title.trim() || mazeTitle(view, state.shown!.maze);
  const lang = t.translation?.lang ?? host.closest('[lang]')?.getAttribute('lang') ?? 'en';
  yield 0;
  return { ending: 'scorm.zip', content: scormPackage({ title, lang, attributes }, t) };
}
