import { customAlgorithms } from './custom-algorithms.js';
import { errors } from './errors.js';
import { mazeText } from './maze-text.js';
import { options } from './options.js';
import { pictures } from './pictures.js';
import { pseudocode } from './pseudocode.js';
import { titles } from './titles.js';

export const strings = {
  ...options,
  ...mazeText,
  ...pictures,
  ...customAlgorithms,
  ...titles,
  ...pseudocode,
  ...errors,
};
