import type { Solver } from '../algorithm.js';
import { bfs } from './bfs.js';
import { dfsCallFirst } from './dfs-call-first.js';
import { dfsIterative } from './dfs-iterative.js';
import { dfs } from './dfs.js';

export const solvers = new Map<string, Solver>([
  ['dfs', dfs],
  ['dfs-call-first', dfsCallFirst],
  ['dfs-iterative', dfsIterative],
  ['bfs', bfs],
]);
