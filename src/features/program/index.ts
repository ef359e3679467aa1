// The reader's own program, or what it printed, on the timeline.
import { nothing } from 'lit';
import { MazeError, resultOrError } from '../../core/errors.js';
import type { Feature } from '../../element/feature.js';
import { isReplay } from '../homework/attempt.js';
import { savedWorkCard } from '../homework/saved-work-card.js';
import { SavedWork } from '../homework/saved-work.js';
import { workKindOf } from '../homework/task.js';
import type { Translate } from '../../element/text/translator.js';
import { checkProgramMaze } from '../../judge/program/task-for.js';
import { findingStrings } from '../../lang/en/findings.js';
import { programStrings } from '../../lang/en/program.js';
import { feature as algorithms } from '../algorithms/index.js';
import { feature as givenMaze } from '../given-maze/index.js';
import { feature as homework } from '../homework/index.js';
import { giveWayToSolver, isOvertaken, markFinding } from './commands.js';
import { Conductor } from './conductor.js';
import { debuggerStyles } from './debugger/index.js';
import { DraftSaver } from './draft-saver.js';
import { explain, explainEnd, logAction, ownLog } from './explain.js';
import { labPanel } from './lab/panel.js';
import { isLab } from './lab/state.js';
import { labStyles } from './lab/styles.js';
import { ownMazeStyles } from './own-maze-card.js';
import { DeskPanel } from './panels/desk.js';
import { ownPlan } from './plan.js';
import { checkPrinted, printedOf } from './printed.js';
import { hasDesk } from './state.js';
import { styles } from './styles.js';

export const feature: Feature<'program'> = {
  name: 'program',
  requires: [givenMaze, algorithms, homework],
  // A replay runs no program, and its result code may have any size of maze.
  refuseMaze: (maze, state) =>
    (isLab(state) && !isReplay(state) && resultOrError(() => checkProgramMaze(maze))) || undefined,
  plan: ownPlan,
  precompute: checkPrinted,
  explain,
  explainEnd,
  logAction,
  logOf: ownLog,
  errors(state) {
    const read = printedOf(state)?.read;
    return read instanceof MazeError && !hasDesk(state) ? [read] : [];
  },
  strings: { ...programStrings, ...findingStrings },
  styles: [debuggerStyles, ...ownMazeStyles, labStyles, ...styles],
  activity: markFinding,
  mount({ host, store }) {
    let t: Translate;
    const conductor = new Conductor(host, store, () => t);
    const panel = new DeskPanel(host, store, conductor);
    const saved = SavedWork.of(host, store);
    const drafts = new DraftSaver(store, () => conductor.cancel());
    return {
      beforeUpdate() {
        if (hasDesk(store.state)) {
          saved.add(drafts);
          // In homework, the feature of that name does this and shows the card.
          if (!workKindOf(store.state)) saved.update();
        }
        if (isOvertaken(store.state)) store.dispatch(giveWayToSolver);
      },
      hint(view) {
        if (isLab(view.state)) return labPanel(view, conductor);
        return hasDesk(view.state) && !workKindOf(view.state) ? savedWorkCard(view, saved) : nothing;
      },
      widePanel(view) {
        ({ t } = view);
        return hasDesk(view.state) ? panel.render(view) : nothing;
      },
    };
  },
};
