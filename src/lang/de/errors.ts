import type { errors as english } from '../en/errors.js';
import type { Translated } from '../phrase.js';

export const errors = {} satisfies Translated<typeof english>;
