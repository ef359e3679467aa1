// Runs a lesson without showing it. The builder's fields dispatch the element's own commands to this session, and so
// follow the element's rules for what applies, what a change resets, and what is refused.
import { Command, pickNewMaze, set, setByControl, setTextChildren } from '../../../element/session/commands.js';
import { REAL_TIME } from '../../../element/session/jobs.js';
import { isGiven } from '../../../element/session/queries.js';
import { Session } from '../../../element/session/session.js';
import { fetchText } from '../../../element/session/src-fetcher.js';
import type { State } from '../../../element/session/state.js';
import { attributeOf } from '../../../element/settings/setting.js';
import {
  DEFAULTS,
  namesFor,
  SETTING_NAMES,
  SETTINGS,
  type SettingName,
  type Values,
} from '../../../element/settings/table.js';
import { type Translate, translator } from '../../../element/text/translator.js';
import { withSearchFitted } from '../../../element/undo/fit-search.js';
import { generate } from '../../../element/undo/history.js';
import { feature as algorithms } from '../../../features/algorithms/index.js';
import { feature as givenMaze } from '../../../features/given-maze/index.js';
import { feature as homework } from '../../../features/homework/index.js';
import { feature as quiz } from '../../../features/quiz/index.js';
import { feature as race } from '../../../features/race/index.js';
import { isIgnored } from '../../../features/settings/fields.js';
import { feature as shapes } from '../../../features/shapes/index.js';
import { strings } from '../../../lang/en/strings.js';
import { translationOf } from '../../../lang/registry.js';
import type { Attributes } from '../lesson.js';
import { t } from '../strings.js';

const FEATURES = [givenMaze, algorithms, shapes, homework, quiz, race];

/** The settings are not set as a page's, because those of a graded task would then be locked. */
export function sessionOf(attributes: Attributes): Session {
  const session = new Session(FEATURES, { ...REAL_TIME, fetchText, changed() {} });
  session.dispatch(setTextChildren([]));
  for (const name of SETTING_NAMES)
    if (attributeOf(name) in attributes) session.dispatch(set(name, attributes[attributeOf(name)]));
  session.prepare();
  return session;
}

/** Resolves when the maze has been fetched and its runs are recorded. */
export async function untilReady(session: Session): Promise<void> {
  session.prepare();
  await session.srcFetched;
  session.prepare();
  await session.jobs.idle();
}

/** The element's own words, in the teacher's language and with the lesson's way of naming cells. */
export function translatorFor({ coordinates, countFrom }: Values): Translate {
  const numbering = { first: countFrom, isXY: coordinates !== 'row-col', isUpward: coordinates === 'x-y-up' };
  // These labels are short in the element's narrow panel. Here there is room to say what they mean.
  const labels = {
    solver: t('adjustSolver'),
    generator: t('adjustGenerator'),
    order: t('adjustOrder'),
    loops: t('adjustLoops'),
    traps: t('adjustTraps'),
  };
  return translator([{ strings }, ...FEATURES], labels, numbering, translationOf(document.documentElement));
}

/** A student cannot trace every search by hand. */
export function withOfferedSolvers(state: State): State {
  const { values, catalog } = state;
  if (values.exercise !== 'trace') return state;
  const solvers = [...catalog.solvers].filter(([name, solver]) => solver.hasTraceExercise || name === values.solver);
  return { ...state, catalog: { ...catalog, solvers: new Map(solvers) } };
}

/** The element picks a maze that suits the lesson only if no `student` is set. */
export const anotherMaze = (settings: Partial<Values>) =>
  withSearchFitted(
    new Command('prepared', ({ values: { student } }) => [
      generate({ ...settings, student: undefined }),
      pickNewMaze,
      new Command('prepared', ({ source }) => setByControl({ seed: source?.seed, student })),
    ]),
  );

/** A given maze has no use for these. */
export const GENERATOR_SETTINGS = SETTING_NAMES.filter((name) => SETTINGS[name].decides?.join() === 'build');

/**
 * The changes to a lesson's attributes that lead from one state's settings to another's. Step numbers are removed if
 * the steps that they count have changed.
 */
export function attributeChanges(before: Values, state: State): Record<string, string | undefined> {
  const after = { ...state.values };
  if (isGiven(state)) for (const name of GENERATOR_SETTINGS) Object.assign(after, { [name]: DEFAULTS[name] });
  else after.seed ??= state.source?.classSeed ?? state.source?.seed;

  // The options of an algorithm that is no longer chosen have no field, and no effect.
  for (const name of SETTING_NAMES) {
    const { field } = SETTINGS[name];
    if (field?.optionOf && isIgnored(state, name, field)) Object.assign(after, { [name]: DEFAULTS[name] });
  }

  const decisive = [...namesFor('build', 'reading', 'source'), ...(after.phase === 'build' ? [] : namesFor('search'))];
  if (decisive.some((name) => after[name] !== before[name])) {
    after.stopAt = undefined;
    if (after.step !== 0 && after.step !== Infinity) after.step = undefined;
  }
  // A student's program is compared with the solver that the page names, even if that is the default one.
  const isSuperfluous = (name: SettingName) => after[name] === DEFAULTS[name] && name !== 'solver';
  const textOf = (value: unknown) => (value === true ? '' : String(value));
  return Object.fromEntries(
    SETTING_NAMES.filter((name) => after[name] !== before[name] || isSuperfluous(name)).map((name) => [
      attributeOf(name),
      after[name] === DEFAULTS[name] ? undefined : textOf(after[name]),
    ]),
  );
}
