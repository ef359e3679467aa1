import type { mazeText as english } from '../en/maze-text.js';
import type { Translated } from '../phrase.js';

export const mazeText = {} satisfies Translated<typeof english>;
