import type { Offer } from '../../element/session/behaviour.js';

/** With the lazy entry, this feature may arrive after the maze is made, and the address may have changed by then. */
export const addressAtLoad = globalThis.location?.href;

export const offer: Offer = { name: 'links', isWanted: () => /[#?&]maze\.v/.test(globalThis.location?.href) };
