/**
 * A maze for each student, the trace and walk exercises, and the saving and replaying of attempts.
 * The quiz and the program exercise build on this feature.
 *
 * @csspart student - The student's name, `student-name`, or the prompt for it.
 * @csspart tracing - The exercise of tracing a search, which holds `rules`, `question` and `feedback`.
 * @csspart walk - The card of `exercise="walk"`, which holds `walk-news`, `walk-rules` and `walk-comparison`.
 */
import { errorMessage } from '../../lang/en/errors.js';
import { nothing } from 'lit';
import { MazeError } from '../../core/errors.js';
import type { Feature } from '../../element/feature.js';
import { captionPanel } from '../../element/panels/caption.js';
import { combined } from '../../element/session/activity.js';
import { savedWorkCard } from './saved-work-card.js';
import { SavedWork } from './saved-work.js';
import { workKindOf } from './task.js';
import { isGraded } from '../../element/session/graded.js';
import type { State } from '../../element/session/state.js';
import type { View } from '../../element/view.js';
import { tooLargeToTrace } from '../../judge/homework/trace/rules.js';
import { tooLargeToWalk } from '../../judge/homework/walk.js';
import { homeworkStrings } from '../../lang/en/homework.js';
import { AttemptSaver } from './attempt-saver.js';
import { givenCode } from './given-code.js';
import { ignoreRepeats } from './repeats.js';
import { assignSeed } from './student/assign-seed.js';
import { nameCard, WAITING_FOR_NAME } from './student/name-card.js';
import { PageName } from './student/page-name.js';
import { needsName } from './student/student.js';
import { styles as studentStyles } from './student/styles.js';
import { styles } from './styles.js';
import { tracingCaption, tracingPanel } from './trace-exercise/panel.js';
import { spokenTracing } from './trace-exercise/spoken.js';
import { errorsOf as tracingErrors, isTracing, setExercise } from './trace-exercise/standing.js';
import { styles as traceStyles } from './trace-exercise/styles.js';
import { tracingActivity } from './trace-exercise/turns.js';
import { Fog } from './walk-exercise/fog.js';
import { walkPanel } from './walk-exercise/panel.js';
import { blindWalkOf, walkActivity, walkErrors, walkOf } from './walk-exercise/progress.js';
import { keepPlanTrue, replayPlan } from './walk-exercise/replay.js';
import { Steering } from './walk-exercise/steering.js';
import { styles as walkStyles } from './walk-exercise/styles.js';
import { replaySentence, spokenText } from './walk-exercise/text.js';

function conflictsIn({ values }: State): MazeError[] {
  const other = values.exercise && (['quiz', 'compare', 'changes'] as const).find((name) => values[name]);
  return other ? [new MazeError('unsupported', errorMessage('settingsConflict', { name: 'exercise', other }))] : [];
}

function caption(view: View, sentence: string) {
  if (needsName(view.state)) return captionPanel(view.t('studentWaiting'));
  const walk = walkOf(view.state);
  return walk ? walkPanel(view, walk, sentence) : tracingCaption(view);
}

function spoken(view: View, sentence: string): string | undefined {
  const walk = blindWalkOf(view.state);
  if (walk) return spokenText(view, walk);
  return spokenTracing(view, sentence) ?? (needsName(view.state) ? view.t('studentWaiting') : undefined);
}

export const feature: Feature<'homework'> = {
  name: 'homework',
  strings: homeworkStrings,
  styles: [studentStyles, styles, traceStyles, walkStyles],
  assignSeed,
  refuseMaze(maze, state) {
    const kind = workKindOf(state);
    return kind === 'trace' ? tooLargeToTrace(maze) : kind === 'walk' ? tooLargeToWalk(maze) : undefined;
  },
  plan: (state, plain) => (isTracing(state) ? { ...plain, restsAtStart: true } : replayPlan(state, plain)),
  *precompute(shown, state) {
    return [yield* setExercise(shown, state), yield* keepPlanTrue(shown, state)];
  },
  activity: (state) =>
    combined([
      needsName(state) ? WAITING_FOR_NAME : {},
      // The solution is concealed before and after an attempt too, since the next attempt is on the same maze.
      isGraded(state) ? { conceals: new Set(['solution']) } : {},
      tracingActivity(state) ?? {},
      walkActivity(state) ?? {},
    ]),
  errors: (state) =>
    [conflictsIn(state), givenCode.of(state).error ?? [], tracingErrors(state), walkErrors(state)].flat(),
  mount(context) {
    const { host, store } = context;
    const name = new PageName(host, store);
    ignoreRepeats(host.renderRoot, store);
    const saved = SavedWork.of(host, store);
    const attempts = new AttemptSaver(saved, store);
    host.addController(new Fog(context));
    new Steering(store).listenIn(host.renderRoot);
    return {
      beforeUpdate() {
        name.update();
        attempts.update();
      },
      hint: (view) => [nameCard(view), workKindOf(view.state) ? savedWorkCard(view, saved) : nothing],
      toolbar: tracingPanel,
      sentence: replaySentence,
      caption,
      spoken,
    };
  },
};
