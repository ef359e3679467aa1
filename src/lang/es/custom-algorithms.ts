import type { customAlgorithms as english } from '../en/custom-algorithms.js';
import type { Translated } from '../phrase.js';

export const customAlgorithms = {
  nameTaken: 'El nombre {name} ya está en uso. Elige otro.',
} satisfies Translated<typeof english>;
