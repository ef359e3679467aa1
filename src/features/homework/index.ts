// Keeps the attempt at a quiz or an exercise, and opens the one in `attempt-code`.
import { errorMessage } from '../../lang/en/errors.js';
import { nothing } from 'lit';
import { MazeError } from '../../core/errors.js';
import type { Feature } from '../../element/feature.js';
import { savedWorkCard } from './saved-work-card.js';
import { SavedWork } from './saved-work.js';
import { workKindOf } from './task.js';
import { isGraded } from '../../element/session/graded.js';
import type { State } from '../../element/session/state.js';
import { homeworkStrings } from '../../lang/en/homework.js';
import { AttemptSaver } from './attempt-saver.js';
import { givenCode } from './given-code.js';
import { offer } from './offer.js';
import { ignoreRepeats } from './repeats.js';
import { styles } from './styles.js';

function conflictsIn({ values }: State): MazeError[] {
  const other = values.exercise && (['quiz', 'compare', 'changes'] as const).find((name) => values[name]);
  return other ? [new MazeError('unsupported', errorMessage('settingsConflict', { name: 'exercise', other }))] : [];
}

export const feature: Feature = {
  ...offer,
  strings: homeworkStrings,
  styles: [styles],
  errors: (state) => [...conflictsIn(state), ...[givenCode.of(state).error ?? []].flat()],
  // Also before and after an attempt, since the next one is on the same maze.
  activity: (state) => (isGraded(state) ? { conceals: new Set(['solution']) } : undefined),
  mount({ host, store }) {
    ignoreRepeats(host.renderRoot, store);
    const saved = SavedWork.of(host, store);
    const attempts = new AttemptSaver(saved, store);
    return {
      overrule: () => attempts.update(),
      hint: (view) => (workKindOf(view.state) ? savedWorkCard(view, saved) : nothing),
    };
  },
};
