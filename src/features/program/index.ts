// The program feature runs a student's program, or reads what it printed, and shows the search on the timeline.
import { nothing } from 'lit';
import { MazeError, resultOrError } from '../../core/errors.js';
import type { Feature } from '../../element/feature.js';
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
import { assignmentErrorsOf } from './assignment.js';
import { debuggerStyles } from './debugger/view.js';
import { DraftSaver } from './draft-saver.js';
import { exercisePanel, exerciseStyles } from './exercise/panel.js';
import { isProgramExercise } from './exercise/state.js';
import { ProgramPanel } from './panels/program-panel.js';
import { checkPrintedTrace, checkedTraceOf } from './printed-trace.js';
import { RunController } from './run-controller.js';
import { hasProgramPanel } from './state.js';
import { explain, explainEnd, logAction, studentLog } from './student-steps.js';
import { styles } from './styles.js';
import { switchToSolver, isSolverRequested, markFinding, studentPlan } from './timeline.js';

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
    return [...assignmentErrorsOf(state), ...(read instanceof MazeError && !hasProgramPanel(state) ? [read] : [])];
  },
  strings: { ...programStrings, ...findingStrings },
  styles: [debuggerStyles, exerciseStyles, ...styles],
  activity: markFinding,
  mount({ host, store }) {
    let t: Translate;
    const controller = new RunController(host, store, () => t);
    const panel = new ProgramPanel(host, store, controller);
    const saved = SavedWork.of(host, store);
    const drafts = new DraftSaver(store, () => controller.cancel());
    return {
      beforeUpdate() {
        if (hasProgramPanel(store.state)) {
          saved.add(drafts);
          // In homework, the homework feature updates the saved work and shows its card.
          if (!workKindOf(store.state)) saved.update();
        }
        if (isSolverRequested(store.state)) store.dispatch(switchToSolver);
      },
      hint(view) {
        if (isProgramExercise(view.state)) return exercisePanel(view, controller);
        return hasProgramPanel(view.state) && !workKindOf(view.state) ? savedWorkCard(view, saved) : nothing;
      },
      widePanel(view) {
        ({ t } = view);
        return hasProgramPanel(view.state) ? panel.render(view) : nothing;
      },
    };
  },
};
