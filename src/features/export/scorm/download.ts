import { featureErrorMessage } from '../../../lang/en/feature-errors.js';
import { MazeError } from '../../../core/errors.js';
import { distFileAddress, loadDistFile } from '../../../element/dist-files.js';
import type { Job } from '../../../element/session/jobs.js';
import type { View } from '../../../element/view.js';
import { studentAttributes } from '../embed-code.js';
import type { Download } from '../files.js';
import { mazeTitle } from '../titles.js';
import type { PackagedActivity } from './activity.js';

/** The build writes the package's files into a script, since a page opened from disk cannot fetch them. */
interface Contents {
  texts: Record<string, string>;
  /** The names of the files that run a student's program. */
  programFiles: string[];
  /** The script of each language that ships. */
  languages: Record<string, string | undefined>;
}

interface Writer {
  scormZip(activity: PackagedActivity, texts: Record<string, string>): Blob;
}

function activityOf(view: View, host: Element): PackagedActivity {
  const { state, t } = view;
  // The package opens at the beginning, wherever the teacher has got to.
  const attributes = Object.fromEntries(studentAttributes(state).filter(([name]) => !['phase', 'step'].includes(name)));
  if (state.values.strings) attributes.strings = JSON.stringify(state.values.strings);
  return {
    title: document.title.trim() || mazeTitle(view, state.shown!.maze),
    lang: t.translation?.lang ?? host.closest('[lang]')?.getAttribute('lang') ?? 'en',
    attributes,
    words: {
      missing: t('lmsMissing'),
      failed: t('lmsFailed'),
      saved: t('lmsSaved'),
      review: t('lmsReview'),
      practice: t('lmsPractice'),
      tooLong: t('lmsTooLong'),
    },
  };
}

async function fetched(file: string): Promise<[string, string]> {
  const response = await fetch(distFileAddress(file)).catch(() => undefined);
  if (response?.ok) return [file, await response.text()];
  throw new MazeError('load-failed', featureErrorMessage('packageFileUnreadable', { file }));
}

async function zipOf(activity: PackagedActivity, isTranslated: boolean): Promise<Blob> {
  const [{ scormZip }, { texts, programFiles, languages }] = await Promise.all([
    loadDistFile<Writer>('export/scorm.js'),
    loadDistFile<Contents>('export/scorm-contents.js'),
  ]);
  const more = activity.attributes.exercise === 'program' ? await Promise.all(programFiles.map(fetched)) : [];
  const language = (isTranslated && languages[activity.lang.split('-')[0]]) || '';
  return scormZip(activity, {
    ...texts,
    'maze-animator.js': texts['maze-animator.js'] + language,
    ...Object.fromEntries(more),
  });
}

export function* scormFile(view: View, host: Element): Job<Download> {
  const activity = activityOf(view, host);
  yield 0;
  return { ending: 'scorm.zip', content: zipOf(activity, Boolean(view.t.translation)) };
}
