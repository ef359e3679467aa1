import type { titles as english } from '../en/titles.js';
import type { Translated } from '../phrase.js';

export const titles = {} satisfies Translated<typeof english>;
