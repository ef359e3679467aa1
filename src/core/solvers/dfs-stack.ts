import { titleMessage } from '../../lang/en/titles.js';
import { frontierListings } from '../listings/frontier/index.js';
import { byArrival, frontierSearch, varying } from './frontier-search.js';

/** Breadth-first search with a stack for its queue. The passage pushed last is tried first. */
export const dfsStack = varying({ mark: 'pop', goalTest: 'pop' }, (variation) => {
  const order = byArrival(variation, true);
  return {
    run: (maze, tools) => frontierSearch(maze, tools, { ...variation, order }),
    title: titleMessage('titleDfsStack'),
    structure: { hasCalls: false, frontier: order },
    minimizes: 'nothing',
    hasTraceExercise: true,
    listings: frontierListings,
  };
});
