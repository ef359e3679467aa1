import type { Algorithm } from '../algorithm.js';
import { dfs as carver } from '../generators/dfs.js';
import { dfs } from '../solvers/dfs.js';
import { carverListings } from './carver.js';
import { dfsListings } from './dfs.js';
import type { Listings } from './listing.js';

/** The bare tag shows no code, so its two algorithms do not import their listings, as all others do. */
const cache = new WeakMap<Algorithm, Listings>([
  [carver, carverListings],
  [dfs, dfsListings(false)],
]);

export function listingsOf(algorithm: Algorithm): Listings {
  const { listings = {} } = algorithm;
  if (!cache.has(algorithm)) cache.set(algorithm, typeof listings === 'function' ? listings(algorithm) : listings);
  return cache.get(algorithm)!;
}
