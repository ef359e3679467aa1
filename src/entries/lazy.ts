// The kernel alone. Each feature is fetched when it is first needed.
import type { Feature } from '../element/feature.js';
import { define } from '../element/maze-animator.js';
import { noteOrigin } from '../element/origin.js';
import type { Offer } from '../element/session/behaviour.js';
import { strayKeys } from '../element/text/strings.js';
import { offer as code } from '../features/code/offer.js';
import { offer as compare } from '../features/race/offer.js';
import { offer as diagonals } from '../features/algorithms/diagonals/offer.js';
import { offer as edit } from '../features/edit/offer.js';
import { offer as exporting } from '../features/export/offer.js';
import { offer as floors } from '../features/shapes/floors/offer.js';
import { offer as generators } from '../features/algorithms/generators/offer.js';
import { offer as homework } from '../features/homework/offer.js';
import { offer as links } from '../features/links/offer.js';
import { offer as program } from '../features/program/offer.js';
import { offer as quiz } from '../features/quiz/offer.js';
import { offer as reader } from '../features/given-maze/offer.js';
import { offer as settings } from '../features/settings/offer.js';
import { offer as shapes } from '../features/shapes/offer.js';
import { offer as solvers } from '../features/algorithms/solvers/offer.js';
import { offer as stack } from '../features/stack/offer.js';
import { offer as stats } from '../features/stats/offer.js';
import { offer as student } from '../features/homework/student/offer.js';
import { offer as tracing } from '../features/homework/trace-exercise/offer.js';
import { offer as walker } from '../features/algorithms/replanning/offer.js';
import { offer as walking } from '../features/homework/walk-exercise/offer.js';
import type * as registry from '../lang/registry.js';

export type { MazeEventMap } from '../element/events.js';
export { MazeAnimator } from '../element/maze-animator.js';
export type { Strings } from '../element/text/strings.js';

/** As in the main entry, but it resolves once the language is in place. */
export const registerTranslation = async (...given: Parameters<typeof registry.registerTranslation>): Promise<void> =>
  (await import('../lang/registry.js')).registerTranslation(...given);

strayKeys.report ??= async (key) => (await import('../lang/check-key.js')).checkKey(key);

const later = (offer: Offer, fetch: () => Promise<{ feature: Feature }>) => ({
  ...offer,
  load: async () => (await fetch()).feature,
});

noteOrigin({ entry: 'lazy', address: import.meta.url });

// In the order of whole.ts.
define([
  later(links, () => import('../features/links/index.js')),
  later(reader, () => import('../features/given-maze/index.js')),
  later(program, () => import('../features/program/index.js')),
  later(generators, () => import('../features/algorithms/generators/index.js')),
  later(solvers, () => import('../features/algorithms/solvers/index.js')),
  later(floors, () => import('../features/shapes/floors/index.js')),
  later(shapes, () => import('../features/shapes/index.js')),
  later(diagonals, () => import('../features/algorithms/diagonals/index.js')),
  later(stack, () => import('../features/stack/index.js')),
  later(code, () => import('../features/code/index.js')),
  later(student, () => import('../features/homework/student/index.js')),
  later(homework, () => import('../features/homework/index.js')),
  later(quiz, () => import('../features/quiz/index.js')),
  later(tracing, () => import('../features/homework/trace-exercise/index.js')),
  later(walking, () => import('../features/homework/walk-exercise/index.js')),
  later(walker, () => import('../features/algorithms/replanning/index.js')),
  later(compare, () => import('../features/race/index.js')),
  later(stats, () => import('../features/stats/index.js')),
  later(settings, () => import('../features/settings/index.js')),
  later(edit, () => import('../features/edit/index.js')),
  later(exporting, () => import('../features/export/index.js')),
]);
