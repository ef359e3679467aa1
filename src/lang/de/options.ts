import type { options as english } from '../en/options.js';
import type { Translated } from '../phrase.js';

export const options = {} satisfies Translated<typeof english>;
