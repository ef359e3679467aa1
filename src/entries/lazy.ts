// The bare tag alone. Each feature is fetched when it is first needed.
import { define } from '../element/maze-animator.js';
import { noteOrigin } from '../element/origin.js';
import { strayKeys } from '../element/text/strings.js';
import { FEATURES } from './features.js';
import type * as registry from '../lang/registry.js';

export type { MazeEventMap } from '../element/events.js';
export { MazeAnimator } from '../element/maze-animator.js';
export type { Strings } from '../element/text/strings.js';

/** As in the main entry, but it resolves once the language is in place. */
export const registerTranslation = async (...given: Parameters<typeof registry.registerTranslation>): Promise<void> =>
  (await import('../lang/registry.js')).registerTranslation(...given);

strayKeys.report ??= async (key) => (await import('../lang/check-key.js')).checkKey(key);

noteOrigin({ entry: 'lazy', address: import.meta.url });

define(FEATURES);
