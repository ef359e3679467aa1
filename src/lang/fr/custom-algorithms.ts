import type { customAlgorithms as english } from '../en/custom-algorithms.js';
import type { Translated } from '../phrase.js';

export const customAlgorithms = {
  nameTaken: 'Le nom {name} est déjà pris. Choisissez-en un autre.',
} satisfies Translated<typeof english>;
