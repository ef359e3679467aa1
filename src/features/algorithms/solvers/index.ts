// Every built-in solver, and the words for their steps. The kernel has only the depth-first search.
import { solvers } from '../../../core/solvers/index.js';
import type { Feature } from '../../../element/feature.js';
import { markOverestimate, remarkedLane, studyExcess, excessSentence } from '../excess.js';
import { algorithmStrings } from '../../../lang/en/algorithms.js';
import { explain } from './explain.js';
import { explainJump, logJump } from './jumps.js';
import { logLine, logRefusal } from './log-line.js';
import { offer } from './offer.js';
import { explainEnd, explainUnmarking, logAction } from './unmarking/explain.js';
import { pathButtons, pathStyles } from './unmarking/path-buttons.js';

export const feature: Feature = {
  ...offer,
  strings: algorithmStrings,
  styles: [pathStyles],
  study: studyExcess,
  activity: markOverestimate,
  mount: () => ({ sentence: (view) => excessSentence(view, remarkedLane(view.state)), transport: pathButtons }),
  explain: (...step) => explainUnmarking(...step) ?? explainJump(...step) ?? explain(...step),
  explainEnd,
  logAction: (...step) => logAction(...step) ?? logJump(...step) ?? logRefusal(...step),
  solvers,
  logLine,
};
