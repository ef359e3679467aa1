import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Answered } from '../../../judge/homework/trace-exercise/marking.js';
import { FOUND, MAX_COST, NOTHING, type Question } from '../../../judge/homework/trace-exercise/questions.js';
import { isReplay, retake } from '../attempt.js';
import { resultCard } from '../result-card.js';
import { needsName } from '../task.js';
import { button } from '../../../element/panels/button.js';
import type { Command } from '../../../element/session/commands.js';
import { stepOf } from '../../../element/session/queries.js';
import type { View } from '../../../element/view.js';
import {
  hasInvalidAnswers,
  type ExerciseState,
  exerciseStateOf,
  answer,
  goToLatest,
  review,
  showRules,
} from './state.js';
import { feedbackText, nothingLabel, questionText, rulesText, stateText } from './text.js';
import { withUnbrokenCells } from '../../../element/panels/caption.js';

/** The panel comes just before the maze, so that Shift+Tab moves from the cell cursor to its buttons. */
export function tracePanel(view: View) {
  const { state, t } = view;
  const current = exerciseStateOf(state);
  if (!current)
    return hasInvalidAnswers(state) && !isReplay(state)
      ? action(view, 'retake', t('tracingStartAgain'), retake)
      : nothing;
  const { screen, number, reviewed } = current;
  const { words, actions } = SCREENS[screen](view, current);
  // In Firefox, Orca reads a focused box only by its name. The other screens are announced as they appear.
  const name = screen === 'rules' ? spokenTraceText(view, '') : nothing;
  const box = html`<div class="words" tabindex="0" role="group" aria-label=${name}>${words}</div>`;
  // `keyed` makes a new box for each new text, which resets its scroll position.
  return html`<div class="tracing" part="tracing" role="group" aria-label=${t('tracingLabel')} data-screen=${screen}>
    ${keyed(`${screen} ${number} ${reviewed?.number}`, box)}
    <div class="row">${actions}</div>
  </div>`;
}

/** A button that dispatches a command. Without a command, the button is disabled. */
const action = ({ dispatch }: View, name: string, label: string, command: Command | undefined, look?: 'primary') =>
  button({ name, label, look, isDisabled: !command, onClick: () => dispatch(command!) });

const rulesButton = (view: View) => action(view, 'rules', view.t('tracingRules'), showRules);

const backLabel = ({ state, t }: View, { openQuestion }: ExerciseState) =>
  t(openQuestion && !isReplay(state) ? 'tracingToQuestion' : 'tracingToResult');

const prompt = ({ t }: View, { exercise }: ExerciseState, number: number, question: Question) =>
  html`<p>
    <strong>${t('tracingNumber', { number })}</strong>
    <span part="question">${withUnbrokenCells(questionText(t, exercise, question))}</span>
  </p>`;

const feedback = ({ t }: View, { exercise }: ExerciseState, answered: Answered | undefined) =>
  answered
    ? html`<p class="verdict" part="feedback" data-verdict=${answered.mistake ? 'wrong' : 'right'}>
        ${withUnbrokenCells(feedbackText(t, exercise, answered))}
      </p>`
    : nothing;

/** The browser itself rejects a number with too many decimals, so that such a number costs no point. */
function costForm({ t, dispatch }: View, unit: number) {
  function onSubmit(event: SubmitEvent) {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    const cost = form.querySelector('input')!.valueAsNumber;
    form.reset();
    dispatch(answer(Math.round(unit * cost)));
  }
  return html`<form class="row" @submit=${onSubmit}>
    <label class="field">
      <span>${t('tracingCost')}</span>
      <input
        part="field cost-field"
        type="number"
        inputmode=${unit > 1 ? 'decimal' : 'numeric'}
        step=${1 / unit}
        min="0"
        max=${MAX_COST}
        required
      />
    </label>
    <button class="primary" part="button cost-button">${t('tracingCheck')}</button>
  </form>`;
}

/**
 * The actions are a list, so that a button's node lasts from one screen to the next. Orca does not announce the maze,
 * nor give it the arrow keys, if the focus comes from a button that was removed.
 */
type Screen = (view: View, current: ExerciseState) => { words: unknown; actions: unknown[] };

const rulesScreen: Screen = (view, current) => ({
  words: html`<p><strong>${view.t('tracingIntro')}</strong></p>
    <ul part="rules">
      ${rulesText(view.t, current.exercise).map((rule) => html`<li>${rule}</li>`)}
    </ul>`,
  // The field for the name has a Begin button of its own.
  actions: needsName(view.state)
    ? []
    : [action(view, 'begin', current.last ? backLabel(view, current) : view.t('tracingBegin'), goToLatest, 'primary')],
});

const questionScreen: Screen = (view, current) => {
  const { t } = view;
  const { exercise, number, last } = current;
  const open = current.openQuestion!;
  return {
    words: html`${feedback(view, current, last)} ${prompt(view, current, number, open)}
      <p class="note">${withUnbrokenCells(stateText(t, exercise, open))}</p>`,
    actions: [
      rulesButton(view),
      ...(open.kind === 'cost'
        ? [costForm(view, exercise.rules.unit)]
        : [
            action(view, 'found', t('traceFound'), answer(FOUND)),
            action(view, 'nothing', nothingLabel(t, open), answer(NOTHING)),
          ]),
    ],
  };
};

const pastScreen: Screen = (view, current) => {
  const { state, t } = view;
  const { reviewed, wrongAnswers } = current;
  /** Negative for a mistake before the one that is shown, or before the cursor if none is shown. */
  const offsetOf = ({ number, question }: Answered) =>
    reviewed ? number - reviewed.number : question.cursor - stepOf(state);
  const [earlier, later] = [
    wrongAnswers.findLast((wrong) => offsetOf(wrong) < 0),
    wrongAnswers.find((wrong) => offsetOf(wrong) > 0),
  ];
  return {
    words: reviewed
      ? [prompt(view, current, reviewed.number, reviewed.question), feedback(view, current, reviewed)]
      : html`<p class="note">${t('tracingLookingBack')}</p>`,
    actions: [
      action(view, 'earlier-slip', t('tracingEarlierSlip'), earlier && review(earlier)),
      action(view, 'later-slip', t('tracingLaterSlip'), later && review(later)),
      action(view, 'catch-up', backLabel(view, current), goToLatest, 'primary'),
    ],
  };
};

const resultScreen: Screen = (view, current) => {
  const { t } = view;
  const { openQuestion, last, number, marking, wrongAnswers } = current;
  return {
    words: openQuestion
      ? html`<p>${t('tracingUnfinished', { number })}</p>`
      : [last?.mistake ? feedback(view, current, last) : nothing, resultCard(view, marking)],
    actions: [
      rulesButton(view),
      wrongAnswers.length > 0 ? action(view, 'review', t('tracingReview'), review(wrongAnswers[0])) : nothing,
    ],
  };
};

const SCREENS: Record<ExerciseState['screen'], Screen> = {
  rules: rulesScreen,
  question: questionScreen,
  past: pastScreen,
  result: resultScreen,
};

/** Replaces the step's usual sentence, which would often give the answer away. */
export function traceCaption({ state, t }: View) {
  const current = exerciseStateOf(state);
  if (!current?.openQuestion || stepOf(state) !== current.cursor) return undefined;
  const costHint = current.exercise.rules.unit > 1 ? 'tracingDecimalHint' : 'tracingCostHint';
  const hint = current.screen !== 'question' ? '' : t(current.openQuestion.kind === 'cost' ? costHint : 'tracingHint');
  return html`<p class="caption note" part="caption">${hint}</p>`;
}

function sentencesOf({ t }: View, current: ExerciseState, usual: string): (string | undefined)[] {
  const { screen, exercise, openQuestion, last, number, reviewed, marking } = current;
  const feedback = last && feedbackText(t, exercise, last);
  switch (screen) {
    case 'rules':
      return [t('tracingIntro'), ...rulesText(t, exercise)];
    case 'past':
      return reviewed
        ? [
            t('tracingNumberSpoken', { number: reviewed.number }),
            questionText(t, exercise, reviewed.question),
            feedbackText(t, exercise, reviewed),
          ]
        : [usual];
    case 'result':
      return [
        feedback,
        openQuestion
          ? t('tracingUnfinished', { number })
          : t('tracingDone', { score: marking.score, count: marking.outOf }),
      ];
    case 'question':
      return [
        feedback,
        t('tracingNumberSpoken', { number }),
        questionText(t, exercise, openQuestion!),
        stateText(t, exercise, openQuestion!),
        number === 1 && openQuestion!.kind !== 'cost'
          ? t('tracingKeys', { nothing: nothingLabel(t, openQuestion!), found: t('traceFound') })
          : undefined,
      ];
  }
}

/** What a screen reader announces: everything that is needed to do the exercise without seeing it. */
export function spokenTraceText(view: View, usual: string): string | undefined {
  const current = exerciseStateOf(view.state);
  return current && sentencesOf(view, current, usual).filter(Boolean).join(' ');
}
