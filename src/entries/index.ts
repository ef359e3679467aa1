// The whole element, with every feature at hand.
import { strayKeys } from '../element/text/strings.js';
import { feature as program } from '../features/program/index.js';
import { feature as tracing } from '../features/homework/trace-exercise/index.js';
import { feature as walking } from '../features/homework/walk-exercise/index.js';
import { warnOfKey } from '../lang/unknown-key.js';
import { define } from '../element/maze-animator.js';
import { feature as code } from '../features/code/index.js';
import { feature as compare } from '../features/race/index.js';
import { feature as diagonals } from '../features/algorithms/diagonals/index.js';
import { feature as edit } from '../features/edit/index.js';
import { feature as exporting } from '../features/export/index.js';
import { feature as floors } from '../features/shapes/floors/index.js';
import { feature as generators } from '../features/algorithms/generators/index.js';
import { feature as homework } from '../features/homework/index.js';
import { feature as links } from '../features/links/index.js';
import { feature as quiz } from '../features/quiz/index.js';
import { feature as reader } from '../features/given-maze/index.js';
import { feature as settings } from '../features/settings/index.js';
import { feature as shapes } from '../features/shapes/index.js';
import { feature as solvers } from '../features/algorithms/solvers/index.js';
import { feature as stack } from '../features/stack/index.js';
import { feature as stats } from '../features/stats/index.js';
import { feature as student } from '../features/homework/student/index.js';
import { feature as walker } from '../features/algorithms/replanning/index.js';

export type { MazeEventMap } from '../element/events.js';
export { MazeAnimator } from '../element/maze-animator.js';
export type { Strings } from '../element/text/strings.js';
export { registerTranslation } from '../lang/registry.js';

strayKeys.report = warnOfKey;

// The order settles that of the tabs, and which activity has the clicks.
define([
  links,
  reader,
  program,
  generators,
  solvers,
  floors,
  shapes,
  diagonals,
  stack,
  code,
  student,
  homework,
  quiz,
  tracing,
  walking,
  walker,
  compare,
  stats,
  settings,
  edit,
  exporting,
]);
