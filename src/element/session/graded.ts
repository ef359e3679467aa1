// While a task is graded, the user can neither change it nor see its answers.
// This rule is part of the element, so that it applies to every control, even before any feature has loaded.
import { ASSIGNMENT_SETTINGS, namesFor, type SettingName } from '../settings/table.js';
import type { State } from './state.js';

/** The panels in which the user chooses the maze or the search. */
export const SETUP_PANELS = ['settings', 'edit', 'program'];

/** Whether `panels` lists this panel by name. `all` does not count. */
export const namesPanel = ({ values }: State, panel: string): boolean => values.panels.split(' ').includes(panel);

/** Every exercise and quiz that the page sets is graded, except a quiz with a setup panel and no `student`. */
export function isGraded(state: State): boolean {
  const { exercise, quiz, student } = state.fromPage;
  return Boolean(exercise || (quiz && (student || !SETUP_PANELS.some((panel) => namesPanel(state, panel)))));
}

/** Whether a graded task hides this panel, even if `panels` includes it. */
export function isHiddenWhileGraded(state: State, panel: string): boolean {
  if (!isGraded(state)) return false;
  // The export panel prints answer keys, so it appears only if the page names it, as a teacher's copy does.
  if (panel === 'export') return !namesPanel(state, panel);
  // The listing is the solution of a program exercise.
  if (state.fromPage.exercise === 'program') return ['settings', 'edit', 'code'].includes(panel);
  return SETUP_PANELS.includes(panel);
}

/** The settings that no control may write. */
export const lockedSettings = (state: State): SettingName[] =>
  isGraded(state) ? [...namesFor('build', 'reading', 'search'), 'text', 'src', ...ASSIGNMENT_SETTINGS] : [];
