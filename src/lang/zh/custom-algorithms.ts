import type { customAlgorithms as english } from '../en/custom-algorithms.js';
import type { Translated } from '../phrase.js';

export const customAlgorithms = {
  nameTaken: '名称 {name} 已被占用。请另选一个。',
} satisfies Translated<typeof english>;
