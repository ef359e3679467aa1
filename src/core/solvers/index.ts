import type { Solver } from '../algorithm.js';
import { bfs } from './bfs.js';
import { dfs } from './dfs.js';

export const solvers = new Map<string, Solver>([
  ['dfs', dfs],
  ['bfs', bfs],
]);
