/**
 * A maze for each student, the trace and walk exercises, and the saving and replaying of attempts.
 * The quiz and the program exercise build on this feature.
 *
 * @csspart student - The student's name, `student-name`, or the prompt for it.
 * @csspart tracing - The trace exercise, which holds `rules`, `question` and `feedback`.
 * @csspart walk - The walk exercise, which holds `walk-news`, `walk-rules` and `walk-comparison`.
 */
import { errorMessage } from '../../lang/en/errors.js';
import { nothing } from 'lit';
import { MazeError } from '../../core/errors.js';
import type { Feature } from '../../element/feature.js';
import { captionPanel } from '../../element/panels/caption.js';
import { combineActivities } from '../../element/session/activity.js';
import { savedWorkCard } from './saved-work-card.js';
import { SavedWork } from './saved-work.js';
import { workKindOf, needsName } from './task.js';
import { isGraded } from '../../element/session/graded.js';
import type { State } from '../../element/session/state.js';
import type { View } from '../../element/view.js';
import { tooLargeToTrace } from '../../judge/homework/trace-exercise/rules.js';
import { tooLargeToWalk } from '../../judge/homework/walk-exercise.js';
import { homeworkStrings } from '../../lang/en/homework.js';
import { AttemptSaver, givenCode } from './attempt-saver.js';
import { ignoreRepeats } from './repeats.js';
import { assignSeed } from './assign-seed.js';
import { nameCard, WAITING_FOR_NAME, PageName, studentStyles } from './student-name.js';
import { resultStyles } from './result-card.js';
import { traceCaption, tracePanel, spokenTraceText } from './trace-exercise/panel.js';
import { traceErrors, isTraceExercise, prepareExercise, traceActivity } from './trace-exercise/state.js';
import { styles as traceStyles } from './trace-exercise/styles.js';
import { FogController } from './walk-exercise/fog.js';
import { walkPanel } from './walk-exercise/panel.js';
import { unfinishedWalkOf, walkErrors, walkOf } from './walk-exercise/state.js';
import { refreshPlan, replayPlan } from './walk-exercise/replay.js';
import { Steering, walkActivity } from './walk-exercise/steering.js';
import { styles as walkStyles } from './walk-exercise/styles.js';
import { replaySentence, spokenText } from './walk-exercise/text.js';

function conflictsIn({ values }: State): MazeError[] {
  const other = values.exercise && (['quiz', 'compare', 'changes'] as const).find((name) => values[name]);
  return other ? [new MazeError('unsupported', errorMessage('settingsConflict', { name: 'exercise', other }))] : [];
}

function caption(view: View, sentence: string) {
  if (needsName(view.state)) return captionPanel(view.t('studentWaiting'));
  const walk = walkOf(view.state);
  return walk ? walkPanel(view, walk, sentence) : traceCaption(view);
}

function spoken(view: View, sentence: string): string | undefined {
  const walk = unfinishedWalkOf(view.state);
  if (walk) return spokenText(view, walk);
  return spokenTraceText(view, sentence) ?? (needsName(view.state) ? view.t('studentWaiting') : undefined);
}

export const feature: Feature<'homework'> = {
  name: 'homework',
  strings: homeworkStrings,
  styles: [studentStyles, resultStyles, traceStyles, walkStyles],
  assignSeed,
  refuseMaze(maze, state) {
    const kind = workKindOf(state);
    return kind === 'trace' ? tooLargeToTrace(maze) : kind === 'walk' ? tooLargeToWalk(maze) : undefined;
  },
  plan: (state, plain) => (isTraceExercise(state) ? { ...plain, skipsBuild: true } : replayPlan(state, plain)),
  *precompute(shown, state) {
    return [yield* prepareExercise(shown, state), yield* refreshPlan(shown, state)];
  },
  activity: (state) =>
    combineActivities([
      needsName(state) ? WAITING_FOR_NAME : {},
      // The solution is concealed before and after an attempt too, since the next attempt is on the same maze.
      isGraded(state) ? { conceals: new Set(['solution']) } : {},
      traceActivity(state) ?? {},
      walkActivity(state) ?? {},
    ]),
  errors: (state) =>
    [conflictsIn(state), givenCode.of(state).error ?? [], traceErrors(state), walkErrors(state)].flat(),
  mount(context) {
    const { host, store } = context;
    const name = new PageName(host, store);
    ignoreRepeats(host.renderRoot, store);
    const saved = SavedWork.of(host, store);
    const attempts = new AttemptSaver(saved, store);
    host.addController(new FogController(context));
    new Steering(store).listenIn(host.renderRoot);
    return {
      beforeUpdate() {
        name.update();
        attempts.update();
      },
      hint: (view) => [nameCard(view), workKindOf(view.state) ? savedWorkCard(view, saved) : nothing],
      toolbar: tracePanel,
      sentence: replaySentence,
      caption,
      spoken,
    };
  },
};
