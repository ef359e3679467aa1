// The entry of the classic script. The program panel and the exercises' cards lie beside it.
import type { Half } from '../element/kit/halves.js';
import { noteOrigin } from '../element/origin.js';
import type { Offer } from '../element/session/behaviour.js';
import { strayKeys } from '../element/text/strings.js';
import { isLab } from '../features/program/lab/state.js';
import { playback } from '../features/program/playback.js';
import { hasDesk } from '../features/program/state.js';
import { umpire as tracing } from '../features/homework/trace-exercise/umpire.js';
import { umpire as walking } from '../features/homework/walk-exercise/umpire.js';
import { warnOfKey } from '../lang/unknown-key.js';
import './global.js';
import { defineWith } from './whole.js';

// The build has `import()` go through this: see `sharing` in scripts/beside.js.
export { loadBeside } from '../element/kit/beside.js';

const beside = (name: string, isWanted: Offer['isWanted'], fetch: () => Promise<Half>) => ({
  name,
  isWanted,
  isQuiet: true,
  load: async () => ({ name, ...(await fetch()) }),
});

const workshop = beside(
  'program panel',
  (state) => hasDesk(state) || isLab(state) || state.runRequest !== undefined,
  async () => (await import('../features/program/workshop.js')).workshop,
);
const tracingCard = beside(
  'tracing card',
  tracing.isWanted,
  async () => (await import('../features/homework/trace-exercise/card.js')).card,
);
const walkingCard = beside(
  'walking card',
  walking.isWanted,
  async () => (await import('../features/homework/walk-exercise/card.js')).card,
);

noteOrigin({ entry: 'classic', address: (globalThis.document?.currentScript as HTMLScriptElement | null)?.src });

// The key may be one of theirs.
strayKeys.report = async (key) => {
  for (const { load } of [tracingCard, walkingCard, workshop]) {
    const half = await load().catch(() => undefined);
    if (half?.strings?.[key]) return;
  }
  warnOfKey(key);
};

defineWith({ program: [playback, workshop], tracing: [tracing, tracingCard], walking: [walking, walkingCard] });
