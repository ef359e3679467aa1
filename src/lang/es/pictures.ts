import type { pictures as english } from '../en/pictures.js';
import type { Translated } from '../phrase.js';

export const pictures = {} satisfies Translated<typeof english>;
