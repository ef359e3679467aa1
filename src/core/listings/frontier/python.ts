import { commaList, compose, type Listing } from '../listing.js';
import { heuristicComment, moveCostTerm } from '../terms.js';
import type { Form } from './form.js';

export function python(form: Form): Listing {
  const { variation, frontierName, keys, isRanked, isNewestFirst, hasEstimate, reopens, testsOnPush } = form;
  const { marksOnPush, marksOnPop, keepsBest, carriesCost } = form;
  const cost = moveCostTerm(variation, 'cell', 'nxt', 'move_length');
  const entryIsCell = !marksOnPop && !carriesCost;
  const fields = (cell: string, prev: string, cost: string) => commaList(cell, marksOnPop && prev, carriesCost && cost);
  const entry = (ranks: string[], contents: string) => {
    if (isRanked) return `(${commaList(ranks, isNewestFirst ? '-next(n)' : 'next(n)', contents)})`;
    return entryIsCell ? contents : `(${contents})`;
  };
  const [zeros, ranks] = [keys.map(() => '0'), keys.map(({ value }) => value)];
  const [first, later] = [entry(zeros, fields('start', 'None', '0')), entry(ranks, fields('nxt', 'cell', 'g'))];
  const taken = fields('cell', 'prev', 'so_far');
  const takeLeast = entryIsCell ? 'cell = heappop(queue)[-1]' : `*_, ${taken} = heappop(queue)`;
  const take = isRanked ? takeLeast : `${taken} = ${frontierName}.${isNewestFirst ? 'pop' : 'popleft'}()`;

  const join = [
    marksOnPush && 'came_from[nxt] = cell',
    keepsBest && 'best[nxt], came_from[nxt] = g, cell',
    reopens && 'visited.discard(nxt)',
    carriesCost && `g = so_far + ${cost}`,
    hasEstimate && `h = estimate(nxt)${heuristicComment(variation, '  #')}`,
    isRanked && `entry = ${later}`,
    `${isRanked ? 'heappush(queue, entry)' : `${frontierName}.append(${later})`} @SOLVE_ENQUEUE`,
    testsOnPush && 'if nxt in goals:',
    testsOnPush && marksOnPop && '    came_from[nxt] = cell',
    testsOnPush && '    return path_to(nxt) @SOLVE_PATH',
  ];
  return compose(
    'def solve(start):',
    isRanked && (keepsBest ? '    best, n = {start: 0}, count()' : '    n = count()'),
    !marksOnPop && '    came_from[start] = None',
    `    ${frontierName} = ${isRanked ? `[${first}]` : `deque([${first}])`} @FIRST`,
    testsOnPush && ['    if start in goals:', '        return [start] @START_IS_GOAL'],
    `    while ${frontierName}:`,
    `        ${take}${marksOnPush ? ' @SOLVE_TRY' : ''}`,
    keepsBest && ['        if cell in visited: continue', '        visited.add(cell) @SOLVE_TRY'],
    marksOnPop && ['        if cell in came_from: continue @SOLVE_SKIP', '        came_from[cell] = prev @SOLVE_TRY'],
    !testsOnPush && ['        if cell in goals:', '            return path_to(cell) @SOLVE_PATH'],
    '        for nxt in passages(cell):',
    keepsBest && [
      `            g = best[cell] + ${cost}`,
      '            if nxt in best and best[nxt] <= g:',
      '                continue',
    ],
    !keepsBest && '            if nxt not in came_from:',
    join.map((line) => line && ' '.repeat(keepsBest ? 12 : 16) + line),
    '    return None',
  );
}
