import { MAX_CHANGES } from '../../../core/limits.js';
import { readChanges } from '../../../core/runs/search-run.js';
import type { Offer } from '../../../element/session/behaviour.js';
import { linked, setting, type ValuesOf } from '../../../element/settings/setting.js';
import type { KeysOf } from '../../../element/text/strings.js';

const settings = {
  /** How many random changes hit the maze while it is walked, up to 100,000. @default 0 */
  changes: setting(
    readChanges,
    0,
    linked('search', { yieldsTo: ['compare'], field: { place: 60, range: [0, MAX_CHANGES, 1] } }),
  ),
};

const labels = { changes: 'Changes' };

declare module '../../../element/settings/values.js' {
  interface Values extends ValuesOf<typeof settings> {}
}
declare module '../../../element/text/strings.js' {
  interface StringKeys extends KeysOf<typeof labels> {}
}

export const offer: Offer = { name: 'walker', settings, labels, isWanted: ({ values }) => values.changes > 0 };
