// The entry of the classic script.
import { noteOrigin } from '../element/origin.js';
import './global.js';
import './index.js';

noteOrigin({ entry: 'classic', address: (globalThis.document?.currentScript as HTMLScriptElement | null)?.src });
