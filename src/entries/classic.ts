// The entry of the classic script. The program panel lies beside it, in dist/program/ with what runs a program.
import { noteOrigin } from '../element/origin.js';
import type { State } from '../element/session/state.js';
import { strayKeys } from '../element/text/strings.js';
import { isLab } from '../features/program/lab/state.js';
import { playback } from '../features/program/playback.js';
import { hasDesk } from '../features/program/state.js';
import { warnOfKey } from '../lang/unknown-key.js';
import './global.js';
import { defineWith } from './whole.js';

// The build has `import()` go through this: see `sharing` in scripts/beside.js.
export { loadBeside } from '../element/kit/beside.js';

const name = 'program panel';
const load = async () => ({ name, ...(await import('../features/program/workshop.js')).workshop });
const isWanted = (state: State) => hasDesk(state) || isLab(state) || state.runRequest !== undefined;

noteOrigin({ entry: 'classic', address: (globalThis.document?.currentScript as HTMLScriptElement | null)?.src });

// The key may be one of the panel's.
strayKeys.report = async (key) => {
  const panel = await load().catch(() => undefined);
  if (!panel?.strings?.[key]) warnOfKey(key);
};

defineWith(playback, { name, isWanted, isQuiet: true, load });
