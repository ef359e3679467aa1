import type { MazeGenerator } from '../algorithm.js';
import { dfs } from './dfs.js';

export const generators = new Map<string, MazeGenerator>([['dfs', dfs]]);
