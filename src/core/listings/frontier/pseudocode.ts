import { compose, heuristicNote, moveCostInWords } from '../compose.js';
import type { Listing } from '../listing.js';
import type { Form } from './form.js';

function taken({ keys: [key], store, isNewestFirst, hasCost }: Form): string {
  if (!key && store === 'queue') return 'the front of the queue';
  if (!key) return `the ${isNewestFirst ? 'newest' : 'oldest'} in the frontier`;
  const rank = key.name === key.value ? key.name : `${key.name} = ${key.value}`;
  return hasCost ? `the least ${rank}` : `the one with the least ${rank}`;
}

function joins({ store, hasCost, hasEstimate }: Form): string {
  if (hasCost) return 'in the queue, with g';
  if (hasEstimate) return 'in the queue at h(next)';
  return store === 'queue' ? 'at the back of the queue' : 'in the frontier';
}

export function pseudocode(form: Form): Listing {
  const { variation, store, hasCost, marksOnPush, marksOnPop, keepsBest, testsOnPush } = form;
  const first = marksOnPush ? 'mark start, and put it' : 'put start';
  const heuristic = heuristicNote(variation, '\nthe estimate h:');
  return compose(
    'solve(start):',
    `  ${first} in the ${store}${hasCost ? ', with g = 0' : ''} @FIRST`,
    testsOnPush && '  if start is the goal: return its path @START_IS_GOAL',
    `  while the ${store} is not empty:`,
    `    cell = take ${taken(form)}${marksOnPop ? '' : ' @SOLVE_TRY'}`,
    variation.ties === 'fifo' && '      (of equals, the oldest)',
    variation.ties === 'lifo' && '      (of equals, the newest)',
    marksOnPop && ['    if cell is marked: skip it @SOLVE_SKIP', '    mark cell @SOLVE_TRY'],
    !testsOnPush && '    if cell is the goal: return its path @SOLVE_PATH',
    '    for each passage from cell to next:',
    hasCost && `      g = g of cell + ${moveCostInWords(variation)}`,
    keepsBest ? '      if g is the best yet for next:' : '      if next is not marked:',
    marksOnPush && '        mark next as reached from cell',
    `        put next ${joins(form)} @SOLVE_ENQUEUE`,
    testsOnPush && '        if next is the goal: return its path @SOLVE_PATH',
    '  return no path',
    heuristic,
  );
}
