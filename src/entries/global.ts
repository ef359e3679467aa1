// The one global name of a classic script.
import * as core from './core.js';
import { registerTranslation } from '../lang/registry.js';

// The first copy defined the element, so its algorithms are the ones that the element sees.
(globalThis as { MazeAnimator?: object }).MazeAnimator ??= { ...core, registerTranslation };
