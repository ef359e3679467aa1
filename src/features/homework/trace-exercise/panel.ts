import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { type Answered, FOUND, MAX_COST, NOTHING, type Question } from '../../../judge/homework/trace/index.js';
import { isReplay, retake } from '../attempt.js';
import { resultCard } from '../result-card.js';
import { button } from '../../../element/panels/button.js';
import type { Command } from '../../../element/session/command.js';
import { stepOf } from '../../../element/session/queries.js';
import type { View } from '../../../element/view.js';
import { hasStrayAnswers, type Numbered, type Standing, standingOf } from './standing.js';
import { feedbackText, nothingLabel, questionText, rulesText, stateText } from './text.js';
import { answer, catchUp, review, showRules } from './turns.js';

/** It stands just before the maze, so its buttons are a Shift+Tab away from the cell cursor. */
export function tracingPanel(view: View) {
  const { state, t } = view;
  const standing = standingOf(state);
  if (!standing)
    return hasStrayAnswers(state) && !isReplay(state)
      ? action(view, 'retake', t('tracingStartAgain'), retake)
      : nothing;
  const { scene, number, reviewed } = standing;
  const { words, actions } = SCENES[scene](view, standing);
  // The key starts each new text at its top.
  return html`<div class="tracing" part="tracing" role="group" aria-label=${t('tracingLabel')} data-scene=${scene}>
    ${keyed(`${scene} ${number} ${reviewed?.number}`, html`<div class="words" tabindex="0">${words}</div>`)}
    <div class="row">${actions}</div>
  </div>`;
}

/** Keeps each "(4, 2)" on one line. Splitting at a group leaves its matches at the odd places. */
const withWholeCells = (text: string) =>
  text
    .split(/(\(\d+(?:, \d+)+\))/)
    .map((piece, place) => (place % 2 ? html`<span class="cell-name">${piece}</span>` : piece));

/** It is idle without a command. */
const action = ({ dispatch }: View, name: string, label: string, command: Command | undefined, look?: 'primary') =>
  button({ name, label, look, isIdle: !command, onClick: () => dispatch(command!) });

const rulesButton = (view: View) => action(view, 'rules', view.t('tracingRules'), showRules);

const wayBack = ({ state, t }: View, { open }: Standing) =>
  t(open && !isReplay(state) ? 'tracingToQuestion' : 'tracingToResult');

const prompt = ({ t }: View, { exercise }: Standing, number: number, question: Question) =>
  html`<p>
    <strong>${t('tracingNumber', { number })}</strong>
    <span part="question">${withWholeCells(questionText(t, exercise, question))}</span>
  </p>`;

const feedback = ({ t }: View, { exercise }: Standing, answered: Answered | undefined) =>
  answered
    ? html`<p class="verdict" part="feedback" data-verdict=${answered.mistake ? 'wrong' : 'right'}>
        ${withWholeCells(feedbackText(t, exercise, answered))}
      </p>`
    : nothing;

/** The browser itself turns away a number with too many decimals, so that costs no point. */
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

type Scene = (view: View, standing: Standing) => { words: unknown; actions: unknown };

const rules: Scene = (view, standing) => ({
  words: html`<p><strong>${view.t('tracingIntro')}</strong></p>
    <ul part="rules">
      ${rulesText(view.t, standing.exercise).map((rule) => html`<li>${rule}</li>`)}
    </ul>`,
  actions: action(view, 'begin', standing.last ? wayBack(view, standing) : view.t('tracingBegin'), catchUp, 'primary'),
});

const question: Scene = (view, standing) => {
  const { t } = view;
  const { exercise, number, last } = standing;
  const open = standing.open!;
  return {
    words: html`${feedback(view, standing, last)} ${prompt(view, standing, number, open)}
      <p class="note">${withWholeCells(stateText(t, exercise, open))}</p>`,
    actions: html`${rulesButton(view)}
    ${
      open.kind === 'cost'
        ? costForm(view, exercise.rules.unit)
        : [
            action(view, 'found', t('traceFound'), answer(FOUND)),
            action(view, 'nothing', nothingLabel(t, open), answer(NOTHING)),
          ]
    }`,
  };
};

const past: Scene = (view, standing) => {
  const { state, t } = view;
  const { reviewed, slips } = standing;
  /** Negative for a slip before the one in view, or else before the cursor. */
  const place = ({ number, question }: Numbered) =>
    reviewed ? number - reviewed.number : question.cursor - stepOf(state);
  const [earlier, later] = [slips.findLast((slip) => place(slip) < 0), slips.find((slip) => place(slip) > 0)];
  return {
    words: reviewed
      ? [prompt(view, standing, reviewed.number, reviewed.question), feedback(view, standing, reviewed)]
      : html`<p class="note">${t('tracingLookingBack')}</p>`,
    actions: [
      action(view, 'earlier-slip', t('tracingEarlierSlip'), earlier && review(earlier)),
      action(view, 'later-slip', t('tracingLaterSlip'), later && review(later)),
      action(view, 'catch-up', wayBack(view, standing), catchUp, 'primary'),
    ],
  };
};

const result: Scene = (view, standing) => {
  const { t } = view;
  const { open, last, number, marking, slips } = standing;
  return {
    words: open
      ? html`<p>${t('tracingUnfinished', { number })}</p>`
      : [last?.mistake ? feedback(view, standing, last) : nothing, resultCard(view, marking)],
    actions: [
      rulesButton(view),
      slips.length > 0 ? action(view, 'review', t('tracingReview'), review(slips[0])) : nothing,
    ],
  };
};

const SCENES: Record<Standing['scene'], Scene> = { rules, question, past, result };

/** Replaces the step's usual sentence, which would often give the answer away. */
export function tracingCaption({ state, t }: View) {
  const standing = standingOf(state);
  if (!standing?.open || stepOf(state) !== standing.cursor) return undefined;
  const costHint = standing.exercise.rules.unit > 1 ? 'tracingDecimalHint' : 'tracingCostHint';
  const hint = standing.scene !== 'question' ? '' : t(standing.open.kind === 'cost' ? costHint : 'tracingHint');
  return html`<p class="caption note" part="caption">${hint}</p>`;
}
