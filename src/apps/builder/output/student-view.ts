// What the export feature needs in order to print or package a lesson, in the students' language.
import { REAL_TIME } from '../../../element/session/jobs.js';
import { Session } from '../../../element/session/session.js';
import { numberingOf, type Translate, translator } from '../../../element/text/translator.js';
import type { View } from '../../../element/view.js';
import { FEATURES } from '../../../entries/features.js';
import { exportStrings } from '../../../lang/en/export.js';
import { translationOf } from '../../../lang/registry.js';
import { setAttributes, settle } from '../../headless.js';
import { setTextChildren } from '../../../element/session/commands.js';
import type { Lesson } from '../lesson.js';

const translationFor = ({ lang }: Lesson) => translationOf(Object.assign(document.createElement('p'), { lang }));

export const exportWords = (lesson: Lesson): Translate =>
  translator([{ strings: exportStrings }], {}, undefined, translationFor(lesson));

export async function studentView(lesson: Lesson): Promise<View> {
  const features = await Promise.all(FEATURES.map(async ({ load }) => (await load()).feature));
  // A lesson has no `src`, so nothing is fetched.
  const session = new Session(features, { ...REAL_TIME, fetchText: async () => '', changed() {} });
  setAttributes(session, lesson.attributes);
  session.dispatch(setTextChildren([]));
  await settle(session);
  const { state, activity, dispatch, errors } = session;
  if (errors.length > 0) throw errors[0];
  const t = translator(features, state.values.strings, numberingOf(state.values), translationFor(lesson));
  return { state, activity, dispatch, t };
}
