import type { Solver } from '../algorithm.js';
import { allPaths } from './all-paths.js';
import { astar } from './astar.js';
import { bfs } from './bfs.js';
import { bidirectionalBfs } from './bidirectional-bfs.js';
import { deadEndFill } from './dead-end-fill.js';
import { dfsCallFirst } from './dfs-call-first.js';
import { dfsIterative } from './dfs-iterative.js';
import { dfsShortest } from './dfs-shortest.js';
import { dfsStack } from './dfs-stack.js';
import { dfsUnmark } from './dfs-unmark.js';
import { dfs } from './dfs.js';
import { dijkstra } from './dijkstra.js';
import { dstarLite } from './dstar-lite.js';
import { greedy } from './greedy.js';
import { idaStar } from './ida-star.js';
import { iddfs } from './iddfs.js';
import { jps } from './jps.js';
import { wallFollower } from './wall-follower.js';

/** The built-in solvers, in the order in which Settings lists them. */
export const solvers = new Map<string, Solver>(
  Object.entries({
    dfs,
    'dfs-call-first': dfsCallFirst,
    'dfs-iterative': dfsIterative,
    'dfs-shortest': dfsShortest,
    'dfs-unmark': dfsUnmark,
    'all-paths': allPaths,
    iddfs,
    'dfs-stack': dfsStack,
    bfs,
    dijkstra,
    astar,
    'ida-star': idaStar,
    jps,
    greedy,
    'dstar-lite': dstarLite,
    'bidirectional-bfs': bidirectionalBfs,
    'wall-follower': wallFollower,
    'dead-end-fill': deadEndFill,
  }),
);
