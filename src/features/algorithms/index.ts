// Every built-in generator and solver, diagonal moves and replanning, and the words for their steps.
// The bare tag has only the recursive backtracker and the depth-first search.
import { withDiagonals } from '../../core/diagonals/grid.js';
import { finish } from '../../core/generators/finishing.js';
import { generators } from '../../core/generators/index.js';
import { replanningRun } from '../../core/replanning/walk.js';
import { solvers } from '../../core/solvers/index.js';
import type { Feature } from '../../element/feature.js';
import { isActive } from '../../element/session/queries.js';
import { algorithmStrings } from '../../lang/en/algorithms.js';
import { createDiagonalsHint, trapsHint } from './hints.js';
import { markOverestimate, laneToExplain, precomputeExcess, excessSentence } from './excess.js';
import { explainBuild, explain } from './text/explain.js';
import { failedReplanningLog, logLine, logRefusal } from './text/log.js';
import { styles } from './styles.js';
import { explainJump, logJump } from './text/frontier.js';
import { explainEnd, explainUnmarking, logAction } from './text/unmarking.js';
import { pathButtons } from './path-buttons.js';

export const feature: Feature<'algorithms'> = {
  name: 'algorithms',
  strings: algorithmStrings,
  styles: [styles],
  catalog: { generators, finish, solvers, withDiagonals },
  plan: (state, plain) => (isActive(state, 'changes') ? { ...plain, kind: 'walk', start: replanningRun } : undefined),
  precompute: precomputeExcess,
  activity: markOverestimate,
  explain: (...step) => explainBuild(...step) ?? explainUnmarking(...step) ?? explainJump(...step) ?? explain(...step),
  explainEnd,
  logAction: (...step) => logAction(...step) ?? logJump(...step) ?? logRefusal(...step),
  logLine,
  logOf: failedReplanningLog,
  mount() {
    const diagonalsHint = createDiagonalsHint();
    return {
      hint: (view) => [trapsHint(view), diagonalsHint(view)],
      sentence: (view) => excessSentence(view, laneToExplain(view.state)),
      transport: pathButtons,
    };
  },
};
