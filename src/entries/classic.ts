// The classic script: the main entry, and the global `MazeAnimator`.
import { setOrigin } from '../element/dist-files.js';
import './global.js';
import './index.js';

setOrigin({ entry: 'classic', address: (globalThis.document?.currentScript as HTMLScriptElement | null)?.src });
