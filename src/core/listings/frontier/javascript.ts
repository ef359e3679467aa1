import { commaList, compose, type Listing } from '../listing.js';
import { heuristicComment, moveCostTerm } from '../terms.js';
import type { Form } from './form.js';

export function javascript(form: Form): Listing {
  const { variation, frontierName, keys, isRanked, isNewestFirst, hasEstimate, reopens, testsOnPush } = form;
  const { marksOnPush, marksOnPop, keepsBest, carriesCost } = form;
  const cost = moveCostTerm(variation, 'cell', 'next');
  const entryIsCell = !isRanked && !marksOnPop;
  const numbers = carriesCost && keys[0].name !== 'g' ? [...keys, { name: 'g', value: 'g' }] : keys;
  const zeros = numbers.map(({ name }) => `${name}: 0`);
  const ranks = numbers.map(({ name, value }) => (name === value ? name : `${name}: ${value}`));
  const first = entryIsCell ? 'start' : `{ ${commaList('cell: start', marksOnPop && 'prev: null', zeros)} }`;
  const later = entryIsCell ? 'next' : `{ ${commaList('cell: next', marksOnPop && 'prev: cell', ranks)} }`;
  const taken = entryIsCell ? 'cell' : `{ ${commaList('cell', marksOnPop && 'prev', carriesCost && 'g: soFar')} }`;
  // The sort is stable, so in descending order the last entry is the newest of those with the least rank.
  const [low, high] = isNewestFirst ? 'ba' : 'ab';
  const comparison = keys.map(({ name }) => `${low}.${name} - ${high}.${name}`).join(' || ');

  return compose(
    'function solve(start) {',
    keepsBest && '  const best = new Map([[start, 0]]);',
    !marksOnPop && '  cameFrom.set(start, null);',
    `  const ${frontierName} = [${first}]; @FIRST`,
    testsOnPush && '  if (goals.has(start)) return [start]; @START_IS_GOAL',
    `  while (${frontierName}.length > 0) {`,
    isRanked && `    queue.sort((a, b) => ${comparison});`,
    `    const ${taken} = ${frontierName}.${isNewestFirst ? 'pop' : 'shift'}();${marksOnPush ? ' @SOLVE_TRY' : ''}`,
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
    hasEstimate && `      const h = estimate(next);${heuristicComment(variation, ' //')}`,
    `      ${frontierName}.push(${later}); @SOLVE_ENQUEUE`,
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
