/**
 * The student is the algorithm, from its first step to its last.
 *
 * @csspart tracing - The exercise of tracing a search, which holds `rules`, `question` and `feedback`.
 */
import { html } from 'lit';
import type { Feature } from '../../../element/feature.js';
import { workKindOf } from '../task.js';
import { stepOf } from '../../../element/session/queries.js';
import { tooLargeToTrace } from '../../../judge/homework/trace/rules.js';
import { homeworkStrings } from '../../../lang/en/homework.js';
import { offer } from './offer.js';
import { tracingPanel } from './panel.js';
import { spokenText } from './spoken.js';
import { errorsOf, isTracing, setExercise, standingOf } from './standing.js';
import { styles } from './styles.js';
import { tracingActivity } from './turns.js';

export const feature: Feature = {
  ...offer,
  strings: homeworkStrings,
  styles: [styles],
  plan: (state, plain) => (isTracing(state) ? { ...plain, restsAtStart: true } : undefined),
  refuseMaze: (maze, state) => (workKindOf(state) === 'trace' ? tooLargeToTrace(maze) : undefined),
  study: setExercise,
  errors: errorsOf,
  activity: tracingActivity,
  mount: () => ({
    toolbar: tracingPanel,
    spoken: spokenText,
    // The step's usual sentence would often give the answer away.
    caption({ state, t }) {
      const standing = standingOf(state);
      if (!standing?.open || stepOf(state) !== standing.cursor) return undefined;
      const costHint = standing.exercise.rules.unit > 1 ? 'tracingDecimalHint' : 'tracingCostHint';
      const hint = standing.scene !== 'question' ? '' : t(standing.open.kind === 'cost' ? costHint : 'tracingHint');
      return html`<p class="caption note" part="caption">${hint}</p>`;
    },
  }),
};
