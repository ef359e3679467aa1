// Iterative deepening limits the moves of a path. IDA* limits its f, and tries the most promising passage first.
import {
  compose,
  heuristicNote,
  isWhole,
  javaNumber,
  moveCost,
  moveCostInWords,
  type Steered,
  weighted,
} from './compose.js';
import type { Listing, Listings } from './listing.js';

/** The options of IDA*. Iterative deepening has none. */
type Steering = Steered | undefined;

const TIES = { estimate: 'the least h', fifo: 'the first', lifo: 'the last' };

function pseudocode(steering: Steering): Listing {
  const h = steering && weighted(steering, 'h');
  return compose(
    steering ? ['solve(cell, g):', `  f = g + ${h}`] : 'solve(cell, moves):',
    `  if ${steering ? 'f' : 'moves'} > limit: cut off, return false @SOLVE_CUTOFF`,
    '  mark cell visited @SOLVE_TRY',
    '  if cell is the goal: return true @GOAL',
    '  for each passage from cell to next:',
    steering && `    (by least f; of equals, ${TIES[steering.ties ?? 'estimate']})`,
    '    if next is not visited:',
    `      if solve(next, ${steering ? `g + ${moveCostInWords(steering)}` : 'moves + 1'}): @CALL`,
    '        return true @SOLVE_RETURN',
    '  unmark cell',
    '  return false @BACKTRACK',
    '\nsearch(start):',
    `  limit = ${steering ? `${h} of start` : '0'}`,
    '  repeat, a round at a time: @SOLVE_ROUND',
    '    if solve(start, 0): return true',
    '    if nothing was cut off: return false',
    `    limit = ${steering ? 'the least f cut off' : 'limit + 1'}`,
    steering && heuristicNote(steering, '\nthe estimate h:'),
  );
}

/** A diagonal move's cost depends on the cell that it comes from, so what ranks the passages is told that too. */
const origin = (steering: Steering, name = 'cell') => (steering?.isDiagonal ? `${name}, ` : '');

/** What the three programming languages write alike. */
function termsOf(steering: Steering, next: string, length?: string) {
  if (!steering) return { spent: 'moves', measure: 'moves', onward: 'moves + 1', firstLimit: '0', bound: 'limit' };
  // Fractions that should be equal may differ by rounding.
  const bound = isWhole(steering) ? 'limit' : 'limit + 1e-9';
  return {
    spent: 'g',
    measure: 'f',
    onward: `g + ${moveCost(steering, 'cell', next, length)}`,
    firstLimit: weighted(steering, 'estimate(start)'),
    bound,
  };
}

function python(steering: Steering): Listing {
  const { spent, measure, onward, firstLimit, bound } = termsOf(steering, 'nxt', 'move_length');
  const ways = steering?.ties === 'lifo' ? 'passages(cell)[::-1]' : 'passages(cell)';
  return compose(
    `def solve(cell, ${spent}, limit, cut):`,
    steering && `    f = g + ${weighted(steering, 'estimate(cell)')}${heuristicNote(steering, '  #')}`,
    `    if ${measure} > ${bound}:`,
    `        cut.add(${measure})`,
    '        return False @SOLVE_CUTOFF',
    '    visited.add(cell) @SOLVE_TRY',
    '    if cell in goals:',
    '        return True @GOAL',
    `    for nxt in ${steering ? `sorted(${ways}, key=${steering.isDiagonal ? 'lambda c: rank(cell, c)' : 'rank'})` : ways}:`,
    '        if nxt not in visited:',
    `            if solve(nxt, ${onward}, limit, cut): @CALL`,
    '                return True @SOLVE_RETURN',
    '    visited.remove(cell)',
    '    return False @BACKTRACK',
    steering && [
      `\ndef rank(${origin(steering, 'origin')}cell):`,
      '    h = estimate(cell)',
      `    return ${moveCost(steering, 'origin', 'cell', 'move_length')} + ${weighted(steering, 'h')}${steering.ties === 'estimate' ? ', h' : ''}`,
    ],
    '\ndef search(start):',
    `    limit = ${firstLimit}`,
    '    while True:',
    '        cut = set() @SOLVE_ROUND',
    '        if solve(start, 0, limit, cut): return True',
    '        if not cut: return False',
    `        limit ${steering ? '= min(cut)' : '+= 1'}`,
  );
}

function java(steering: Steering): Listing {
  const { spent, measure, onward, firstLimit, bound } = termsOf(steering, 'next');
  const number = javaNumber(steering ?? {});
  const boxed = number === 'int' ? 'Integer' : 'Double';
  return compose(
    `boolean solve(Cell cell, ${steering?.isDiagonal ? 'double' : 'int'} ${spent}, ${number} limit, Set<${boxed}> cut) {`,
    steering && `  ${number} f = g + ${weighted(steering, 'estimate(cell)')};${heuristicNote(steering, ' //')}`,
    `  if (${measure} > ${bound}) {`,
    `    cut.add(${measure});`,
    '    return false; @SOLVE_CUTOFF',
    '  }',
    '  visited.add(cell); @SOLVE_TRY',
    '  if (goals.contains(cell)) return true; @GOAL',
    `  for (Cell next : ${steering ? `ranked(${origin(steering)}passages(cell))` : 'passages(cell)'}) {`,
    '    if (visited.contains(next)) continue;',
    `    if (solve(next, ${onward}, limit, cut)) return true; @CALL @SOLVE_RETURN`,
    '  }',
    '  visited.remove(cell);',
    '  return false; @BACKTRACK',
    '}',
    steering && [
      `\nList<Cell> ranked(${origin(steering, 'Cell cell')}List<Cell> cells) {`,
      steering.ties === 'lifo' && '  Collections.reverse(cells);',
      steering.ties === 'estimate' && '  cells.sort(Comparator.comparing(c -> estimate(c)));',
      `  cells.sort(Comparator.comparing(c -> ${moveCost(steering, 'cell', 'c')} + ${weighted(steering, 'estimate(c)')}));`,
      '  return cells;',
      '}',
    ],
    '\nboolean search(Cell start) {',
    `  ${number} limit = ${firstLimit};`,
    '  while (true) {',
    `    var cut = new HashSet<${boxed}>(); @SOLVE_ROUND`,
    '    if (solve(start, 0, limit, cut)) return true;',
    '    if (cut.isEmpty()) return false;',
    `    limit ${steering ? '= Collections.min(cut)' : '+= 1'};`,
    '  }',
    '}',
  );
}

function javascript(steering: Steering): Listing {
  const { spent, measure, onward, firstLimit, bound } = termsOf(steering, 'next');
  return compose(
    `function solve(cell, ${spent}, limit, cut) {`,
    steering && `  const f = g + ${weighted(steering, 'estimate(cell)')};${heuristicNote(steering, ' //')}`,
    `  if (${measure} > ${bound}) {`,
    `    cut.add(${measure});`,
    '    return false; @SOLVE_CUTOFF',
    '  }',
    '  visited.add(cell); @SOLVE_TRY',
    '  if (goals.has(cell)) return true; @GOAL',
    `  for (const next of ${steering ? `ranked(${origin(steering)}passages(cell))` : 'passages(cell)'}) {`,
    '    if (visited.has(next)) continue;',
    `    if (solve(next, ${onward}, limit, cut)) return true; @CALL @SOLVE_RETURN`,
    '  }',
    '  visited.delete(cell);',
    '  return false; @BACKTRACK',
    '}',
    steering && [
      `\nfunction ranked(${origin(steering)}cells) {`,
      `  const rank = (c) => ${moveCost(steering, 'cell', 'c')} + ${weighted(steering, 'estimate(c)')};`,
      steering.ties === 'lifo' && '  cells.reverse();',
      steering.ties === 'estimate' && '  cells.sort((a, b) => estimate(a) - estimate(b));',
      '  return cells.sort((a, b) => rank(a) - rank(b));',
      '}',
    ],
    '\nfunction search(start) {',
    `  let limit = ${firstLimit};`,
    '  while (true) {',
    '    const cut = new Set(); @SOLVE_ROUND',
    '    if (solve(start, 0, limit, cut)) return true;',
    '    if (cut.size === 0) return false;',
    `    limit ${steering ? '= Math.min(...cut)' : '+= 1'};`,
    '  }',
    '}',
  );
}

export const deepeningListings = (steering?: Steered): Listings => ({
  pseudocode: pseudocode(steering),
  python: python(steering),
  java: java(steering),
  javascript: javascript(steering),
});
