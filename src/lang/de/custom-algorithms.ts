import type { customAlgorithms as english } from '../en/custom-algorithms.js';
import type { Translated } from '../phrase.js';

export const customAlgorithms = {
  nameTaken: 'Der Name {name} ist vergeben. Wähle einen anderen.',
} satisfies Translated<typeof english>;
