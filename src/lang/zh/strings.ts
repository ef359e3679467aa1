// Simplified Chinese. One term for one thing: 格子 cell, 步 move, 步骤 step, 代价 cost, 边缘集 frontier, 条目 entry.
import type { Phrases } from '../phrase.js';
import { algorithms } from './algorithms.js';
import { homework } from './homework.js';
import { panels } from './panels.js';
import { player } from './player.js';
import { program } from './program.js';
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
  ...player,
  ...panels,
  ...algorithms,
  ...homework,
  ...program,
};
