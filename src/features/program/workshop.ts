// The half in which a program is written, run and examined. It lies beside the classic script, as what runs it does.
import { nothing } from 'lit';
import type { Half } from '../../element/kit/halves.js';
import { savedWorkCard } from '../../element/kit/homework/saved-work-card.js';
import { SavedWork } from '../../element/kit/homework/saved-work.js';
import { savedWorkStrings } from '../../element/kit/homework/strings.js';
import { workKindOf } from '../../element/kit/homework/task.js';
import { kitStyles } from '../../element/kit/styles.js';
import type { Translate } from '../../element/text/strings.js';
import { giveWayToSolver, isOvertaken, markFinding } from './commands.js';
import { Conductor } from './conductor.js';
import { debuggerStrings, debuggerStyles } from './debugger/index.js';
import { DraftSaver } from './draft-saver.js';
import { labPanel } from './lab/panel.js';
import { isLab } from './lab/state.js';
import { labStrings } from './lab/strings.js';
import { labStyles } from './lab/styles.js';
import { ownMazeStrings, ownMazeStyles } from './own-maze-card.js';
import { DeskPanel } from './panels/desk.js';
import { hasDesk } from './state.js';
import { strings } from './strings.js';
import { styles } from './styles.js';

export const workshop: Half = {
  strings: { ...strings, ...debuggerStrings, ...ownMazeStrings, ...labStrings, ...savedWorkStrings },
  styles: [kitStyles, debuggerStyles, ...ownMazeStyles, labStyles, ...styles],
  activity: markFinding,
  mount({ host, store }) {
    let t: Translate;
    const conductor = new Conductor(host, store, () => t);
    const panel = new DeskPanel(host, store, conductor);
    const saved = SavedWork.of(host, store);
    const drafts = new DraftSaver(store, () => conductor.cancel());
    return {
      overrule() {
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
      desk(view) {
        ({ t } = view);
        return hasDesk(view.state) ? panel.render(view) : nothing;
      },
    };
  },
};
