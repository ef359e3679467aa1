import type { Algorithm } from '../algorithm.js';
import { dfs as carver } from '../generators/dfs.js';
import { allPaths } from '../solvers/all-paths.js';
import { astar } from '../solvers/astar.js';
import { bfs } from '../solvers/bfs.js';
import { dfsStack } from '../solvers/dfs-stack.js';
import { dfsUnmark } from '../solvers/dfs-unmark.js';
import { dfs } from '../solvers/dfs.js';
import { dijkstra } from '../solvers/dijkstra.js';
import { greedy } from '../solvers/greedy.js';
import { idaStar } from '../solvers/ida-star.js';
import { iddfs } from '../solvers/iddfs.js';
import { jps } from '../solvers/jps.js';
import { allPathsListings } from './all-paths.js';
import { carverListings } from './carver.js';
import { deepeningListings } from './deepening.js';
import { dfsListings } from './dfs.js';
import { frontierListings } from './frontier/index.js';
import { jpsListings } from './jps.js';
import type { Listings } from './listing.js';

/** Few pages show code, so these do not carry their own. Options make a new solver, but with the same title. */
const WRITERS = new Map<string, (algorithm: Algorithm) => Listings>([
  [dfs.title, () => dfsListings(false)],
  [dfsUnmark.title, () => dfsListings(true)],
  [allPaths.title, () => allPathsListings],
  [iddfs.title, () => deepeningListings()],
  [idaStar.title, ({ variation, isDiagonal }) => deepeningListings({ ...variation, isDiagonal })],
  [jps.title, jpsListings],
  [bfs.title, (solver) => frontierListings('oldest', solver)],
  [dfsStack.title, (solver) => frontierListings('newest', solver)],
  [dijkstra.title, (solver) => frontierListings('g', solver)],
  [greedy.title, (solver) => frontierListings('h', solver)],
  [astar.title, (solver) => frontierListings('f', solver)],
]);

const written = new WeakMap<Algorithm, Listings>([[carver, carverListings]]);

export function listingsOf(algorithm: Algorithm): Listings {
  if (algorithm.listings || algorithm.isCustom) return algorithm.listings ?? {};
  if (!written.has(algorithm)) written.set(algorithm, WRITERS.get(algorithm.title)?.(algorithm) ?? {});
  return written.get(algorithm)!;
}
