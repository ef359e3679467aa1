// The bare tag alone. Each feature is fetched when it is first needed.
import { define } from '../element/maze-animator.js';
import { setOrigin } from '../element/dist-files.js';
import { FEATURES } from './features.js';

export type { MazeEventMap } from '../element/events.js';
export { MazeAnimator } from '../element/maze-animator.js';
export type { TestSummary } from '../element/session/state.js';
export type { Strings } from '../element/text/translator.js';
export { registerTranslation } from '../lang/registry.js';

setOrigin({ entry: 'lazy', address: import.meta.url });

define(FEATURES, () => import('../lang/en/strings.js'));
