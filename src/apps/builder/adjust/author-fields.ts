// The fields for settings that only a lesson's author chooses. They are not in the table of settings, because every
// page would then load them, and students would get them in Settings. Their defaults and checks still come from it.
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { input, select } from '../../../element/panels/fields.js';
import { setByControl } from '../../../element/session/commands.js';
import { SETUP_PANELS } from '../../../element/session/graded.js';
import { isGiven } from '../../../element/session/queries.js';
import { attributeOf } from '../../../element/settings/setting.js';
import {
  BUTTONS,
  DEFAULTS,
  includesWord,
  PANELS,
  type SettingName,
  type Values,
} from '../../../element/settings/table.js';
import type { View } from '../../../element/view.js';
import { ASK } from '../../../features/homework/task.js';
import { quizSlice } from '../../../features/quiz/state.js';
import { questionCountOf } from '../../../judge/homework/student-seed.js';
import { capitalized } from '../../../lang/phrase.js';
import { type BuilderKey, t } from '../strings.js';
import { lanesField } from './lanes.js';

type Panel = (typeof PANELS)[number];

/** These let a student change the task, or print its answers. */
const AUTHOR_PANELS = [...SETUP_PANELS, 'export'];

export const isTask = ({ quiz, exercise }: Values): boolean => Boolean(quiz || exercise);

const fieldOf = ({ state, dispatch }: View, name: SettingName, label: string) => ({
  name: attributeOf(name),
  label,
  value: String(state.values[name] ?? ''),
  onChange: (value: string) => dispatch(setByControl({ [name]: value })),
});

/** The compiler asks for a label for each value that the setting takes. */
const menu = <Name extends SettingName>(
  view: View,
  name: Name,
  label: BuilderKey,
  labels: Record<Values[Name] & string, string>,
) => select({ ...fieldOf(view, name, t(label)), choices: Object.entries(labels) });

const option = (type: string, name: string, value: string, label: unknown, isOn: boolean, onChange: () => void) =>
  html`<label class="option">
    <input type=${type} name=${name} value=${value} .checked=${live(isOn)} @change=${onChange} /><span>${label}</span>
  </label>`;

/** Checkboxes for a setting that is a list of words. */
function checklist<Word extends string>(
  { state, dispatch }: View,
  name: 'panels' | 'buttons',
  all: readonly Word[],
  offered: readonly Word[],
  labelOf: (word: Word) => string,
) {
  // In a task, `all` leaves out the panels that give its answers away.
  const isOn = (word: string) =>
    state.values[name].split(' ').includes(word) ||
    (includesWord(state.values[name], word) && offered.includes(word as Word));
  function toggle(word: Word) {
    const words = all.filter((each) => isOn(each) !== (each === word));
    const isDefault = String(words.toSorted()) === String(DEFAULTS[name].split(' ').sort());
    dispatch(setByControl({ [name]: isDefault ? undefined : words.join(' ') || 'none' }));
  }
  return html`<fieldset class="checklist">
    <legend>${t(`adjust${capitalized(name)}`)}</legend>
    ${all.map((word) =>
      offered.includes(word) || isOn(word)
        ? option('checkbox', name, word, labelOf(word), isOn(word), () => toggle(word))
        : nothing,
    )}
  </fieldset>`;
}

function panelsField(view: View) {
  const isOffered = (panel: Panel) =>
    panel !== 'program' && !(isTask(view.state.values) && AUTHOR_PANELS.includes(panel));
  return checklist(view, 'panels', PANELS, PANELS.filter(isOffered), (panel) => t(`adjustPanel${capitalized(panel)}`));
}

function studentField({ state, dispatch }: View) {
  const { student, quiz, exercise, panels } = state.values;
  const hasOneMaze = isGiven(state) || exercise === 'program';
  const choice = (value: string, title: BuilderKey, note: BuilderKey, changes: Partial<Values>) =>
    option(
      'radio',
      'student',
      value,
      html`${t(title)}<small class="quiet">${t(note)}</small>`,
      Boolean(student) === Boolean(value),
      () => dispatch(setByControl({ student: value, ...changes })),
    );
  const forStudents = panels.split(' ').filter((panel) => panel === 'program' || !AUTHOR_PANELS.includes(panel));
  return html`<fieldset>
    <legend>${t('adjustStudent')}</legend>
    ${choice('', quiz ? 'adjustRoom' : 'adjustPractice', hasOneMaze ? 'adjustNoName' : 'adjustNoNameOneMaze', {})}
    ${choice(ASK, 'adjustHomework', hasOneMaze ? 'adjustName' : 'adjustNameOwnMaze', {
      panels: forStudents.join(' ') || 'none',
    })}
  </fieldset>`;
}

/** Says so if the search gives fewer questions than the teacher asks for. */
function shortageOf({ state, t: words }: View, wanted: number) {
  const count = quizSlice.of(state).questionSet?.questions.length ?? wanted;
  if (count === 0) return html`<p class="warning">${words('quizEmpty')}</p>`;
  // Each student's own maze is chosen for its questions, and is not the one that was counted.
  const isCounted = !state.values.student || isGiven(state);
  return isCounted && count < wanted ? html`<p class="quiet">${t('adjustFewerQuestions', { count })}</p>` : nothing;
}

function quizField(view: View) {
  const count = questionCountOf(view.state.values.quiz);
  const counts = [...new Set([1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, count])].sort((a, b) => a - b).map(String);
  const field = fieldOf(view, 'quiz', t('adjustQuiz'));
  return html`${select({ ...field, value: String(count), choices: counts.map((each) => [each, each]) })}
    <div role="status">${shortageOf(view, count)}</div>`;
}

function codeLanguageField(view: View) {
  const labels: Record<NonNullable<Values['codeLanguage']>, string> = {
    pseudocode: view.t('pseudocode'),
    python: view.t('python'),
    java: view.t('java'),
    javascript: view.t('javascript'),
  };
  return select({
    ...fieldOf(view, 'codeLanguage', t('adjustCodeLanguage')),
    choices: Object.entries(labels).map(([value, label]) => [value === 'pseudocode' ? '' : value, label]),
  });
}

interface AuthorField {
  render(view: View): unknown;
  applies?(view: View): boolean;
}

const isPlayed = ({ state }: View) => !isTask(state.values);

export const AUTHOR_FIELDS: Partial<Record<SettingName, AuthorField>> = {
  seed: {
    render: (view) => input(fieldOf(view, 'seed', view.t('seed'))),
    applies: ({ state }) => !isGiven(state),
  },
  compare: { render: lanesField, applies: ({ state }) => Boolean(state.values.compare) },
  quiz: { render: quizField, applies: ({ state }) => Boolean(state.values.quiz) },
  student: { render: studentField, applies: ({ state }) => isTask(state.values) },
  panels: { render: panelsField },
  codeLanguage: { render: codeLanguageField, applies: ({ state }) => includesWord(state.values.panels, 'code') },
  buttons: {
    render: (view) =>
      checklist(view, 'buttons', BUTTONS, BUTTONS, (name) => view.t(name === 'solution' ? 'viewSolution' : name)),
    applies: ({ state }) => includesWord(state.values.panels, 'controls'),
  },
  labels: {
    render: (view) =>
      menu(view, 'labels', 'adjustLabels', {
        auto: t('adjustLabelsAuto'),
        depth: t('adjustLabelsDepth'),
        order: t('adjustLabelsOrder'),
        cost: t('adjustLabelsCost'),
        estimate: t('adjustLabelsEstimate'),
        total: t('adjustLabelsTotal'),
        none: t('adjustLabelsNone'),
      }),
  },
  speed: { render: (view) => input(fieldOf(view, 'speed', t('adjustSpeed')), [0.1, 100_000, 0.1]) },
  theme: {
    render: (view) =>
      menu(view, 'theme', 'adjustTheme', {
        auto: t('adjustThemeAuto'),
        light: t('adjustThemeLight'),
        dark: t('adjustThemeDark'),
      }),
  },
  autoplay: {
    render: ({ state: { values }, dispatch }) =>
      option('checkbox', 'autoplay', '', t('adjustAutoplay'), values.autoplay, () =>
        dispatch(setByControl({ autoplay: !values.autoplay })),
      ),
    applies: isPlayed,
  },
};
