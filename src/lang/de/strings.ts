// German. A move is a Zug and a step a Schritt, a path a Pfad and a way a Weg, the frontier the Front.
import type { Phrases } from '../phrase.js';
import { algorithms } from './algorithms.js';
import { basics } from './basics.js';
import { exercises } from './exercises.js';
import { panels } from './panels.js';
import { programs } from './programs.js';
import { tools } from './tools.js';
import { customAlgorithms } from './custom-algorithms.js';
import { errors } from './errors.js';
import { mazeText } from './maze-text.js';
import { options } from './options.js';
import { pictures } from './pictures.js';
import { pseudocode } from './pseudocode.js';
import { titles } from './titles.js';

export const strings: Phrases = {
  ...options,
  ...mazeText,
  ...pictures,
  ...customAlgorithms,
  ...titles,
  ...pseudocode,
  ...errors,
  ...basics,
  ...algorithms,
  ...panels,
  ...tools,
  ...exercises,
  ...programs,
};
