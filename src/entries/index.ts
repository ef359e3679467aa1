// The whole element, with every feature. Only the table's type is imported, so that a bundle of this entry has no `import()`.
import { define } from '../element/maze-animator.js';
import { feature as algorithms } from '../features/algorithms/index.js';
import { feature as code } from '../features/code/index.js';
import { feature as edit } from '../features/edit/index.js';
import { feature as exporting } from '../features/export/index.js';
import { feature as givenMaze } from '../features/given-maze/index.js';
import { feature as homework } from '../features/homework/index.js';
import { feature as links } from '../features/links/index.js';
import { feature as program } from '../features/program/index.js';
import { feature as quiz } from '../features/quiz/index.js';
import { feature as race } from '../features/race/index.js';
import { feature as settings } from '../features/settings/index.js';
import { feature as shapes } from '../features/shapes/index.js';
import { feature as slide } from '../features/slide/index.js';
import { feature as stack } from '../features/stack/index.js';
import { feature as stats } from '../features/stats/index.js';
import { strings } from '../lang/en/strings.js';
import type { AllFeatures } from './features.js';

export type { MazeEventMap } from '../element/events.js';
export { MazeAnimator } from '../element/maze-animator.js';
export type { TestSummary } from '../element/session/state.js';
export type { Strings } from '../element/text/translator.js';
export { registerTranslation } from '../lang/registry.js';

const features = [
  links,
  givenMaze,
  program,
  algorithms,
  shapes,
  stack,
  code,
  homework,
  quiz,
  race,
  stats,
  settings,
  edit,
  exporting,
  slide,
] satisfies AllFeatures;

define(features, async () => ({ strings }));
