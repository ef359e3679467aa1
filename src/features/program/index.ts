// The program feature runs a student's program, or reads what it printed, and shows the search on the timeline.
import { html, nothing } from 'lit';
import { MazeError, resultOrError } from '../../core/errors.js';
import type { Feature } from '../../element/feature.js';
import type { State } from '../../element/session/state.js';
import type { Translate } from '../../element/text/translator.js';
import { checkProgramMaze } from '../../judge/program/task-for.js';
import { findingStrings } from '../../lang/en/findings.js';
import { programStrings } from '../../lang/en/program.js';
import { feature as algorithms } from '../algorithms/index.js';
import { feature as givenMaze } from '../given-maze/index.js';
import { isReplay } from '../homework/attempt.js';
import { feature as homework } from '../homework/index.js';
import { savedWorkCard } from '../homework/saved-work-card.js';
import { SavedWork } from '../homework/saved-work.js';
import { workKindOf } from '../homework/task.js';
import { askStyles } from './ask/view.js';
import { assignmentErrorsOf, statesAssignment } from './assignment.js';
import { frontierOf } from './debugger/frontier.js';
import { correctionActivity } from './choices/state.js';
import { choiceStyles } from './choices/view.js';
import { debuggerStyles } from './debugger/styles.js';
import { Unfolder } from './debugger/unfolder.js';
import { DraftSaver } from './draft-saver.js';
import { exerciseCard, exercisePanel, exerciseStyles, testMazesOf } from './exercise/panel.js';
import { handedInOf, isProgramExercise, openStoredFailure } from './exercise/state.js';
import { statementStyles } from './exercise/statement.js';
import { fileStyles } from './files/view.js';
import { ProgramPanel } from './panels/program-panel.js';
import { checkPrintedTrace, checkedTraceOf } from './printed-trace.js';
import { RunController } from './run-controller.js';
import { hasProgramPanel } from './state.js';
import { explain, explainEnd, logAction, studentLog } from './student-steps.js';
import { styles } from './styles.js';
import { spokenTest, testResults, testStyles } from './testing/results.js';
import { closeMaze, setupKeyOf, setupOf, testState } from './testing/state.js';
import { switchToSolver, isSolverRequested, markFinding, studentPlan } from './timeline.js';
import { listingStyles } from './editor/listing.js';
import { javaStyles } from './java/view.js';
import { readNewPageRecord, recordErrorsOf } from './record/state.js';

/** The teacher should see at once that a test maze cannot be used. */
function testMazeErrorsOf(state: State): MazeError[] {
  const setup = state.source && statesAssignment(state) && !isReplay(state) && setupOf(state);
  const mazes = setup && !(setup instanceof MazeError) && testMazesOf(setup);
  return mazes instanceof MazeError ? [mazes] : [];
}

export const feature: Feature<'program'> = {
  name: 'program',
  requires: [givenMaze, algorithms, homework],
  // A replay runs no program, and its result code may have any size of maze.
  refuseMaze: (maze, state) =>
    (isProgramExercise(state) && !isReplay(state) && resultOrError(() => checkProgramMaze(maze))) || undefined,
  plan: studentPlan,
  precompute: checkPrintedTrace,
  explain,
  explainEnd,
  logAction,
  logOf: studentLog,
  errors(state) {
    const read = checkedTraceOf(state)?.read;
    const traceErrors = read instanceof MazeError && !hasProgramPanel(state) ? [read] : [];
    return [...assignmentErrorsOf(state), ...testMazeErrorsOf(state), ...traceErrors, ...recordErrorsOf(state)];
  },
  strings: { ...programStrings, ...findingStrings },
  styles: [
    askStyles,
    debuggerStyles,
    exerciseStyles,
    statementStyles,
    ...styles,
    choiceStyles,
    fileStyles,
    testStyles,
    javaStyles,
    listingStyles,
  ],
  activity: (state) => ({ ...markFinding(state), frontier: frontierOf(state), ...correctionActivity(state) }),
  mount({ host, store }) {
    let t: Translate;
    const controller = new RunController(host, store, () => t);
    const panel = new ProgramPanel(host, store, controller);
    const saved = SavedWork.of(host, store);
    const drafts = new DraftSaver(store, () => controller.cancel());
    host.addController(new Unfolder(store));
    let replayed: unknown;
    function showReplayedFailure(): void {
      const result = store.state.source && isProgramExercise(store.state) && handedInOf(store.state);
      if (!result || result === replayed || !('groups' in result)) return;
      replayed = result;
      const stored = openStoredFailure(result);
      if (stored) store.dispatch(stored.command);
    }
    host.addController({ hostUpdated: () => isReplay(store.state) && showReplayedFailure() });
    return {
      beforeUpdate() {
        const readRecord = readNewPageRecord(store.state);
        if (readRecord) store.dispatch(readRecord);
        if (hasProgramPanel(store.state)) {
          saved.add(drafts);
          // In homework, the homework feature updates the saved work and shows its card.
          if (!workKindOf(store.state)) saved.update();
        }
        const { opened } = testState.of(store.state);
        if (opened && opened.key !== setupKeyOf(store.state)) store.dispatch(closeMaze);
        if (isSolverRequested(store.state)) store.dispatch(switchToSolver);
      },
      hint(view) {
        if (isProgramExercise(view.state)) return nothing;
        if (hasProgramPanel(view.state)) return workKindOf(view.state) ? nothing : savedWorkCard(view, saved);
        if (!view.state.testRequest) return nothing;
        return html`${testResults(view, controller)}
          <div class="visually-hidden" role="status">${spokenTest(view.state, view.t)}</div>`;
      },
      toolbar: (view) =>
        isProgramExercise(view.state) ? [exercisePanel(view, controller), exerciseCard(view)] : nothing,
      widePanel(view) {
        ({ t } = view);
        return hasProgramPanel(view.state) ? panel.render(view) : nothing;
      },
    };
  },
};
