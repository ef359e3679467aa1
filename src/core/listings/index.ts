import type { titles } from '../../lang/en/titles.js';
import type { Algorithm } from '../algorithm.js';
import { allPathsListings } from './all-paths.js';
import { carverListings } from './carver.js';
import { deepeningListings } from './deepening.js';
import { dfsListings } from './dfs.js';
import { frontierListings } from './frontier/index.js';
import { jpsListings } from './jps.js';
import type { Listings } from './listing.js';

/** The listings that algorithms do not carry themselves. Options make a new solver, but its title stays the same. */
const BY_TITLE: Record<string, ((algorithm: Algorithm) => Listings) | undefined> = {
  titleDfs: () => dfsListings(false),
  titleDfsUnmark: () => dfsListings(true),
  titleAllPaths: () => allPathsListings,
  titleIddfs: () => deepeningListings(),
  titleIdaStar: ({ variation, isDiagonal }) => deepeningListings({ ...variation, isDiagonal }),
  titleJps: jpsListings,
  titleBfs: (solver) => frontierListings('oldest', solver),
  titleDfsStack: (solver) => frontierListings('newest', solver),
  titleDijkstra: (solver) => frontierListings('g', solver),
  titleGreedy: (solver) => frontierListings('h', solver),
  titleAstar: (solver) => frontierListings('f', solver),
  titleBacktracker: () => carverListings,
} satisfies Partial<Record<keyof typeof titles, (algorithm: Algorithm) => Listings>>;

const cache = new WeakMap<Algorithm, Listings>();

export function listingsOf(algorithm: Algorithm): Listings {
  const { listings, title } = algorithm;
  if (listings || typeof title === 'string') return listings ?? {};
  if (!cache.has(algorithm)) cache.set(algorithm, BY_TITLE[title.key]?.(algorithm) ?? {});
  return cache.get(algorithm)!;
}
