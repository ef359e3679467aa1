// Iterative deepening limits a path's moves. IDA* limits its f, and tries the passage with the least f first.
import { compose, type Listing, type Listings } from './listing.js';
import { pseudocodeListing } from './pseudocode.js';
import {
  hasWholeCosts,
  heuristicComment,
  heuristicName,
  javaNumberType,
  type ListingOptions,
  moveCostTerm,
  weighted,
} from './terms.js';

/** The options of IDA*, or undefined for plain iterative deepening. */
type IdaOptions = ListingOptions | undefined;

const TIES = { estimate: 'byLeastFThenLeastH', fifo: 'byLeastFThenFirst', lifo: 'byLeastFThenLast' } as const;

function pseudocode(ida: IdaOptions): Listing {
  const isIda = ida !== undefined;
  const heuristic = heuristicName(ida ?? {});
  const call = ida?.isDiagonal ? 'ifSolveNextWithDiagonalCost' : isIda ? 'ifSolveNextWithCost' : 'ifSolveNextWithMoves';
  return pseudocodeListing(
    [
      isIda ? 'defineSolveCellCost' : 'defineSolveCellMoves',
      isIda && '  setF',
      `  ${isIda ? 'ifFOverLimitCutOff' : 'ifMovesOverLimitCutOff'} @SOLVE_CUTOFF`,
      '  markCellVisited @SOLVE_TRY',
      '  ifGoalReturnTrue @GOAL',
      '  forEachPassage',
      isIda && `    ${TIES[ida.ties ?? 'estimate']}`,
      '    ifNextIsNotVisited',
      `      ${call} @CALL`,
      '        returnTrue @SOLVE_RETURN',
      '  unmarkCell',
      '  returnFalse @BACKTRACK',
      '\ndefineSearchStart',
      isIda ? '  setLimitToEstimate' : '  setLimitToZero',
      '  repeatInRounds @SOLVE_ROUND',
      '    ifSolveStartReturnTrue',
      '    ifNothingCutOffReturnFalse',
      isIda ? '    setLimitToLeastCutOff' : '    raiseLimitByOne',
      heuristic !== '' && '\nnameOfHeuristic',
    ],
    { h: weighted(ida ?? {}, 'h'), factor: weighted(ida ?? {}, ''), heuristic },
  );
}

/** With diagonals a move's cost depends on where it starts, so the ranking function also takes that cell. */
const origin = (ida: IdaOptions, name = 'cell') => (ida?.isDiagonal ? `${name}, ` : '');

/** The expressions that are the same in Python, Java and JavaScript. */
function termsOf(ida: IdaOptions, next: string, length?: string) {
  if (!ida) return { costSoFar: 'moves', measure: 'moves', costOfNext: 'moves + 1', firstLimit: '0', bound: 'limit' };
  // Fractions that should be equal may differ by rounding.
  const bound = hasWholeCosts(ida) ? 'limit' : 'limit + 1e-9';
  return {
    costSoFar: 'g',
    measure: 'f',
    costOfNext: `g + ${moveCostTerm(ida, 'cell', next, length)}`,
    firstLimit: weighted(ida, 'estimate(start)'),
    bound,
  };
}

function python(ida: IdaOptions): Listing {
  const { costSoFar, measure, costOfNext, firstLimit, bound } = termsOf(ida, 'nxt', 'move_length');
  const passages = ida?.ties === 'lifo' ? 'passages(cell)[::-1]' : 'passages(cell)';
  return compose(
    `def solve(cell, ${costSoFar}, limit, cut):`,
    ida && `    f = g + ${weighted(ida, 'estimate(cell)')}${heuristicComment(ida, '  #')}`,
    `    if ${measure} > ${bound}:`,
    `        cut.add(${measure})`,
    '        return False @SOLVE_CUTOFF',
    '    visited.add(cell) @SOLVE_TRY',
    '    if cell in goals:',
    '        return True @GOAL',
    `    for nxt in ${ida ? `sorted(${passages}, key=${ida.isDiagonal ? 'lambda c: rank(cell, c)' : 'rank'})` : passages}:`,
    '        if nxt not in visited:',
    `            if solve(nxt, ${costOfNext}, limit, cut): @CALL`,
    '                return True @SOLVE_RETURN',
    '    visited.remove(cell)',
    '    return False @BACKTRACK',
    ida && [
      `\ndef rank(${origin(ida, 'origin')}cell):`,
      '    h = estimate(cell)',
      `    return ${moveCostTerm(ida, 'origin', 'cell', 'move_length')} + ${weighted(ida, 'h')}${ida.ties === 'estimate' ? ', h' : ''}`,
    ],
    '\ndef search(start):',
    `    limit = ${firstLimit}`,
    '    while True:',
    '        cut = set() @SOLVE_ROUND',
    '        if solve(start, 0, limit, cut): return True',
    '        if not cut: return False',
    `        limit ${ida ? '= min(cut)' : '+= 1'}`,
  );
}

function java(ida: IdaOptions): Listing {
  const { costSoFar, measure, costOfNext, firstLimit, bound } = termsOf(ida, 'next');
  const number = javaNumberType(ida ?? {});
  const boxed = number === 'int' ? 'Integer' : 'Double';
  return compose(
    `boolean solve(Cell cell, ${ida?.isDiagonal ? 'double' : 'int'} ${costSoFar}, ${number} limit, Set<${boxed}> cut) {`,
    ida && `  ${number} f = g + ${weighted(ida, 'estimate(cell)')};${heuristicComment(ida, ' //')}`,
    `  if (${measure} > ${bound}) {`,
    `    cut.add(${measure});`,
    '    return false; @SOLVE_CUTOFF',
    '  }',
    '  visited.add(cell); @SOLVE_TRY',
    '  if (goals.contains(cell)) return true; @GOAL',
    `  for (Cell next : ${ida ? `ranked(${origin(ida)}passages(cell))` : 'passages(cell)'}) {`,
    '    if (visited.contains(next)) continue;',
    `    if (solve(next, ${costOfNext}, limit, cut)) return true; @CALL @SOLVE_RETURN`,
    '  }',
    '  visited.remove(cell);',
    '  return false; @BACKTRACK',
    '}',
    ida && [
      `\nList<Cell> ranked(${origin(ida, 'Cell cell')}List<Cell> cells) {`,
      ida.ties === 'lifo' && '  Collections.reverse(cells);',
      ida.ties === 'estimate' && '  cells.sort(Comparator.comparing(c -> estimate(c)));',
      `  cells.sort(Comparator.comparing(c -> ${moveCostTerm(ida, 'cell', 'c')} + ${weighted(ida, 'estimate(c)')}));`,
      '  return cells;',
      '}',
    ],
    '\nboolean search(Cell start) {',
    `  ${number} limit = ${firstLimit};`,
    '  while (true) {',
    `    var cut = new HashSet<${boxed}>(); @SOLVE_ROUND`,
    '    if (solve(start, 0, limit, cut)) return true;',
    '    if (cut.isEmpty()) return false;',
    `    limit ${ida ? '= Collections.min(cut)' : '+= 1'};`,
    '  }',
    '}',
  );
}

function javascript(ida: IdaOptions): Listing {
  const { costSoFar, measure, costOfNext, firstLimit, bound } = termsOf(ida, 'next');
  return compose(
    `function solve(cell, ${costSoFar}, limit, cut) {`,
    ida && `  const f = g + ${weighted(ida, 'estimate(cell)')};${heuristicComment(ida, ' //')}`,
    `  if (${measure} > ${bound}) {`,
    `    cut.add(${measure});`,
    '    return false; @SOLVE_CUTOFF',
    '  }',
    '  visited.add(cell); @SOLVE_TRY',
    '  if (goals.has(cell)) return true; @GOAL',
    `  for (const next of ${ida ? `ranked(${origin(ida)}passages(cell))` : 'passages(cell)'}) {`,
    '    if (visited.has(next)) continue;',
    `    if (solve(next, ${costOfNext}, limit, cut)) return true; @CALL @SOLVE_RETURN`,
    '  }',
    '  visited.delete(cell);',
    '  return false; @BACKTRACK',
    '}',
    ida && [
      `\nfunction ranked(${origin(ida)}cells) {`,
      `  const rank = (c) => ${moveCostTerm(ida, 'cell', 'c')} + ${weighted(ida, 'estimate(c)')};`,
      ida.ties === 'lifo' && '  cells.reverse();',
      ida.ties === 'estimate' && '  cells.sort((a, b) => estimate(a) - estimate(b));',
      '  return cells.sort((a, b) => rank(a) - rank(b));',
      '}',
    ],
    '\nfunction search(start) {',
    `  let limit = ${firstLimit};`,
    '  while (true) {',
    '    const cut = new Set(); @SOLVE_ROUND',
    '    if (solve(start, 0, limit, cut)) return true;',
    '    if (cut.size === 0) return false;',
    `    limit ${ida ? '= Math.min(...cut)' : '+= 1'};`,
    '  }',
    '}',
  );
}

export const deepeningListings = (ida?: ListingOptions): Listings => ({
  pseudocode: pseudocode(ida),
  python: python(ida),
  java: java(ida),
  javascript: javascript(ida),
});
