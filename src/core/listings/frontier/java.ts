import { commaList, compose, type Listing } from '../listing.js';
import { heuristicComment, javaNumberType, moveCostTerm } from '../terms.js';
import type { Form } from './form.js';

export function java(form: Form): Listing {
  const { variation, frontierName, keys, isRanked, isNewestFirst, hasEstimate, reopens, testsOnPush } = form;
  const { marksOnPush, marksOnPop, keepsBest, carriesCost } = form;
  const cost = moveCostTerm(variation, 'cell', 'next');
  const entryIsCell = !isRanked && !marksOnPop;
  const number = javaNumberType(variation);
  const [sum, boxed, zero] = variation.isDiagonal ? ['double', 'Double', '0.0'] : ['int', 'Integer', '0'];
  const numbers = carriesCost && keys[0].name !== 'g' ? [...keys, { name: 'g', value: 'g' }] : keys;
  const declared = numbers.map(({ name }) => `${name === 'g' ? sum : number} ${name}`);
  const entry = (ranks: string[], cell: string, prev: string) =>
    entryIsCell
      ? cell
      : `new Entry(${commaList(ranks, isRanked && (isNewestFirst ? 'n--' : 'n++'), cell, marksOnPop && prev)})`;
  const [zeros, ranks] = [numbers.map(() => '0'), numbers.map(({ value }) => value)];
  const take = `${frontierName}.${frontierName === 'queue' ? 'remove' : isNewestFirst ? 'removeLast' : 'removeFirst'}()`;
  const namesEntry = marksOnPop || carriesCost;
  const cell = namesEntry ? 'entry.cell()' : entryIsCell ? take : `${take}.cell()`;

  return compose(
    !entryIsCell &&
      `record Entry(${commaList(declared, isRanked && 'int n', 'Cell cell', marksOnPop && 'Cell prev')}) {}\n`,
    'List<Cell> solve(Cell start) {',
    keepsBest && `  var best = new HashMap<Cell, ${boxed}>();`,
    isRanked && [
      '  var queue = new PriorityQueue<>(',
      keys.map(({ name }, place) => `    ${place === 0 ? 'Comparator.comparing' : '  .thenComparing'}(Entry::${name})`),
      '      .thenComparing(Entry::n));',
      '  int n = 0;',
    ],
    !isRanked &&
      `  ${frontierName === 'queue' ? 'Queue' : 'Deque'}<${entryIsCell ? 'Cell' : 'Entry'}> ${frontierName} = new ArrayDeque<>();`,
    keepsBest && `  best.put(start, ${zero});`,
    !marksOnPop && '  cameFrom.put(start, null);',
    `  ${frontierName}.add(${entry(zeros, 'start', 'null')}); @FIRST`,
    testsOnPush && '  if (goals.contains(start)) return List.of(start); @START_IS_GOAL',
    `  while (!${frontierName}.isEmpty()) {`,
    namesEntry && `    Entry entry = ${take};`,
    carriesCost && `    ${sum} soFar = entry.g();`,
    `    Cell cell = ${commaList(cell, marksOnPop && 'prev = entry.prev()')};${marksOnPush ? ' @SOLVE_TRY' : ''}`,
    keepsBest && ['    if (visited.contains(cell)) continue;', '    visited.add(cell); @SOLVE_TRY'],
    marksOnPop && [
      '    if (cameFrom.containsKey(cell)) continue; @SOLVE_SKIP',
      '    cameFrom.put(cell, prev); @SOLVE_TRY',
    ],
    !testsOnPush && '    if (goals.contains(cell)) return pathTo(cell); @SOLVE_PATH',
    '    for (Cell next : passages(cell)) {',
    keepsBest && [
      `      ${sum} g = best.get(cell) + ${cost};`,
      '      if (best.getOrDefault(next, g + 1) <= g) continue;',
      '      best.put(next, g);',
    ],
    !keepsBest && '      if (cameFrom.containsKey(next)) continue;',
    !marksOnPop && '      cameFrom.put(next, cell);',
    reopens && '      visited.remove(next);',
    carriesCost && `      ${sum} g = soFar + ${cost};`,
    hasEstimate && `      ${number} h = estimate(next);${heuristicComment(variation, ' //')}`,
    `      ${frontierName}.add(${entry(ranks, 'next', 'cell')}); @SOLVE_ENQUEUE`,
    testsOnPush && [
      '      if (goals.contains(next)) {',
      marksOnPop && '        cameFrom.put(next, cell);',
      '        return pathTo(next); @SOLVE_PATH',
      '      }',
    ],
    '    }',
    '  }',
    '  return null;',
    '}',
  );
}
