import { compose, heuristicNote, list, moveCost } from '../compose.js';
import type { Listing } from '../listing.js';
import type { Form } from './form.js';

export function javascript(form: Form): Listing {
  const { variation, store, keys, isRanked, isNewestFirst, hasEstimate, reopens, testsOnPush } = form;
  const { marksOnPush, marksOnPop, keepsBest, carriesCost } = form;
  const cost = moveCost(variation, 'cell', 'next');
  const isBare = !isRanked && !marksOnPop;
  const numbers = carriesCost && keys[0].name !== 'g' ? [...keys, { name: 'g', value: 'g' }] : keys;
  const zeros = numbers.map(({ name }) => `${name}: 0`);
  const ranks = numbers.map(({ name, value }) => (name === value ? name : `${name}: ${value}`));
  const first = isBare ? 'start' : `{ ${list('cell: start', marksOnPop && 'prev: null', zeros)} }`;
  const later = isBare ? 'next' : `{ ${list('cell: next', marksOnPop && 'prev: cell', ranks)} }`;
  const taken = isBare ? 'cell' : `{ ${list('cell', marksOnPop && 'prev', carriesCost && 'g: soFar')} }`;
  // A sort keeps equals in their order, so the newest of the least is the last of a list that falls.
  const [low, high] = isNewestFirst ? 'ba' : 'ab';
  const comparison = keys.map(({ name }) => `${low}.${name} - ${high}.${name}`).join(' || ');

  return compose(
    'function solve(start) {',
    keepsBest && '  const best = new Map([[start, 0]]);',
    !marksOnPop && '  cameFrom.set(start, null);',
    `  const ${store} = [${first}]; @FIRST`,
    testsOnPush && '  if (goals.has(start)) return [start]; @START_IS_GOAL',
    `  while (${store}.length > 0) {`,
    isRanked && `    queue.sort((a, b) => ${comparison});`,
    `    const ${taken} = ${store}.${isNewestFirst ? 'pop' : 'shift'}();${marksOnPush ? ' @SOLVE_TRY' : ''}`,
    keepsBest && ['    if (visited.has(cell)) continue;', '    visited.add(cell); @SOLVE_TRY'],
    marksOnPop && ['    if (cameFrom.has(cell)) continue; @SOLVE_SKIP', '    cameFrom.set(cell, prev); @SOLVE_TRY'],
    !testsOnPush && '    if (goals.has(cell)) return pathTo(cell); @SOLVE_PATH',
    '    for (const next of passages(cell)) {',
    keepsBest && [
      `      const g = best.get(cell) + ${cost};`,
      '      if (best.get(next) <= g) continue;',
      '      best.set(next, g);',
    ],
    !keepsBest && '      if (cameFrom.has(next)) continue;',
    !marksOnPop && '      cameFrom.set(next, cell);',
    reopens && '      visited.delete(next);',
    carriesCost && `      const g = soFar + ${cost};`,
    hasEstimate && `      const h = estimate(next);${heuristicNote(variation, ' //')}`,
    `      ${store}.push(${later}); @SOLVE_ENQUEUE`,
    testsOnPush && [
      '      if (goals.has(next)) {',
      marksOnPop && '        cameFrom.set(next, cell);',
      '        return pathTo(next); @SOLVE_PATH',
      '      }',
    ],
    '    }',
    '  }',
    '  return null;',
    '}',
  );
}
