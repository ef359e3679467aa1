import { titleMessage } from '../../lang/en/titles.js';
import { frontierListings } from '../listings/frontier/index.js';
import { breadthFirst } from './breadth-first.js';
import { byArrival, frontierSearch, varying } from './frontier-search.js';

export const bfs = varying({ mark: 'push', goalTest: 'pop' }, (variation) => {
  const order = byArrival(variation, false);
  // The usual form needs no heap, which makes it several times as fast.
  const isUsual = variation.mark === 'push' && variation.goalTest === 'pop';
  return {
    run: isUsual ? breadthFirst : (maze, tools) => frontierSearch(maze, tools, { ...variation, order }),
    title: titleMessage('titleBfs'),
    structure: { hasCalls: false, frontier: order },
    minimizes: 'moves',
    hasTraceExercise: true,
    listings: frontierListings,
  };
});
