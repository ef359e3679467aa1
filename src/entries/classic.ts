// The classic script: the main entry, and the global `MazeAnimator`.
import { noteOrigin } from '../element/origin.js';
import './global.js';
import './index.js';

noteOrigin({ entry: 'classic', address: (globalThis.document?.currentScript as HTMLScriptElement | null)?.src });
