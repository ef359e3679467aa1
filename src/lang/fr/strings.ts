// French. A cell is a « case », a way a « voie », a move a « déplacement », a frame a « cadre », the goal the « arrivée ».
import type { Phrases } from '../phrase.js';
import { controls } from './strings/controls.js';
import { homework } from './strings/homework.js';
import { panels } from './strings/panels.js';
import { program } from './strings/program.js';
import { slips } from './strings/slips.js';
import { steps } from './strings/steps.js';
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
  ...controls,
  ...steps,
  ...panels,
  ...program,
  ...homework,
  ...slips,
};
