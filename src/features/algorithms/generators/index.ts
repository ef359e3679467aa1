// Every built-in generator, loops and traps, and the words for their steps. The kernel has only the recursive backtracker.
import { finish } from '../../../core/generators/finishing.js';
import { generators } from '../../../core/generators/index.js';
import type { Feature } from '../../../element/feature.js';
import { algorithmStrings } from '../../../lang/en/algorithms.js';
import { explain } from './explain.js';
import { idleTrapsHint } from './idle-traps.js';
import { offer } from './offer.js';

export const feature: Feature = {
  ...offer,
  strings: algorithmStrings,
  explain,
  generators,
  finish,
  mount: () => ({ hint: idleTrapsHint }),
};
