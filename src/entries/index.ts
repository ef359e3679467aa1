// The whole element, with every feature at hand.
import { strayKeys } from '../element/text/strings.js';
import { feature as program } from '../features/program/index.js';
import { feature as tracing } from '../features/homework/trace-exercise/index.js';
import { feature as walking } from '../features/homework/walk-exercise/index.js';
import { warnOfKey } from '../lang/unknown-key.js';
import { defineWith } from './whole.js';

export type { MazeEventMap } from '../element/events.js';
export { MazeAnimator } from '../element/maze-animator.js';
export type { Strings } from '../element/text/strings.js';
export { registerTranslation } from '../lang/registry.js';

strayKeys.report = warnOfKey;

defineWith({ program: [program], tracing: [tracing], walking: [walking] });
