import type { MazeGenerator } from '../algorithm.js';
import { dfs } from './dfs.js';
import { scatter } from './scatter.js';

export const generators = new Map<string, MazeGenerator>([
  ['dfs', dfs],
  ['scatter', scatter],
]);
