// A walker that plans again whenever the maze changes.
import { walkRun } from '../../../core/replanning/walk-run.js';
import type { Feature } from '../../../element/feature.js';
import { isInForce } from '../../../element/session/queries.js';
import { algorithmStrings } from '../../../lang/en/algorithms.js';
import { failedWalkLog } from './log.js';
import { offer } from './offer.js';
import { styles } from './styles.js';

export const feature: Feature = {
  ...offer,
  strings: algorithmStrings,
  styles: [styles],
  logOf: failedWalkLog,
  plan: (state, plain) => (isInForce(state, 'changes') ? { ...plain, kind: 'walk', start: walkRun } : undefined),
};
