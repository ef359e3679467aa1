import { MazeError } from '../../../core/errors.js';
import { addressBeside, loadBeside } from '../../../element/kit/beside.js';
import type { Job } from '../../../element/session/jobs.js';
import type { State } from '../../../element/session/state.js';
import type { View } from '../../../element/view.js';
import { portableAttributes } from '../embed-code.js';
import type { Download } from '../files.js';
import { nameOf } from '../names.js';
import type { PackagedActivity } from './activity.js';

/** The build writes this, since a page on disk cannot read the files themselves. */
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

/** They tell of the teacher's own try, and not of the task. */
const OF_ONE_TRY = ['phase', 'step', 'show-solution', 'attempt-code', 'trace'];

export const isGraded = ({ values }: State): boolean => ['quiz', 'exercise'].some((name) => Reflect.get(values, name));

function activityOf(view: View, host: Element): PackagedActivity {
  const { state, t } = view;
  const attributes = Object.fromEntries(portableAttributes(state).filter(([name]) => !OF_ONE_TRY.includes(name)));
  // Students get neither the export panel nor what the teacher has typed into the editor.
  const panels = state.values.panels === 'all' ? 'controls timeline legend log stack code' : state.values.panels;
  attributes.panels = panels.replace(/\bexport\b/, '').trim() || 'none';
  const starter = Reflect.get(state.fromPage, 'program') ?? state.blocks?.find(({ slot }) => slot === 'program')?.text;
  if (starter) attributes.program = starter;
  else delete attributes.program;
  if (state.values.strings) attributes.strings = JSON.stringify(state.values.strings);
  return {
    title: document.title.trim() || nameOf(view, state.shown!.maze),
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
  const response = await fetch(addressBeside(file)).catch(() => undefined);
  if (response?.ok) return [file, await response.text()];
  throw new MazeError(
    'load-failed',
    `${file} could not be read. To package an exercise with programs, open this page from a web server that has all of dist/.`,
  );
}

async function zipOf(activity: PackagedActivity, isTranslated: boolean): Promise<Blob> {
  const [{ scormZip }, { texts, programFiles, languages }] = await Promise.all([
    loadBeside<Writer>('export/scorm.js'),
    loadBeside<Contents>('export/scorm-contents.js'),
  ]);
  const { exercise, panels } = activity.attributes;
  const more = exercise === 'program' || /\bprogram\b/.test(panels) ? await Promise.all(programFiles.map(fetched)) : [];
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
