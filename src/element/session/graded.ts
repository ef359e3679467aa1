// While a task is graded, the reader can neither change it nor be shown its answers.
// The element itself holds this rule, so that it applies to every control, and before any feature has loaded.
import { namesFor, type SettingName } from '../settings/table.js';
import type { State } from './state.js';

/** With these the reader chooses the maze or the search. */
export const SETUP_PANELS = ['settings', 'edit', 'program'];

/** `all` does not count as naming a panel. */
export const namesPanel = ({ values }: State, panel: string): boolean => values.panels.split(' ').includes(panel);

/** Every exercise and quiz that the page sets, except a quiz with no `student` whose page names a panel for setting it up. */
export function isGraded(state: State): boolean {
  const { exercise, quiz, student } = state.fromPage;
  return Boolean(exercise || (quiz && (student || !SETUP_PANELS.some((panel) => namesPanel(state, panel)))));
}

/** Whether a graded task goes without this panel, whatever `panels` says. */
export function isHiddenWhileGraded(state: State, panel: string): boolean {
  if (!isGraded(state)) return false;
  // It prints answer keys, so only a page that names it has it: that is the teacher's copy.
  if (panel === 'export') return !namesPanel(state, panel);
  // The listing is the solution of a program exercise.
  if (state.fromPage.exercise === 'program') return ['settings', 'edit', 'code'].includes(panel);
  return SETUP_PANELS.includes(panel);
}

/** The settings that no control may write. */
export const lockedSettings = (state: State): SettingName[] =>
  isGraded(state) ? [...namesFor('build', 'reading', 'search'), 'text', 'src'] : [];
