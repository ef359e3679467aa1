import type { pseudocode as english } from '../en/pseudocode.js';
import type { Translated } from '../phrase.js';

export const pseudocode = {} satisfies Translated<typeof english>;
