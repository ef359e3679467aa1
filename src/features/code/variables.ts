import { isStack } from '../../core/search-structure.js';
import { isReturning, runningDepth } from '../../core/trace/debugger.js';
import { callsMadeBy, returnedBy, targetOf } from '../../core/trace/frames.js';
import type { Playhead } from '../../core/trace/playhead.js';
import { roundAt, totalAt } from '../../core/trace/rounds.js';
import type { Cell, Position } from '../../core/maze/maze.js';
import type { Translate } from '../../element/text/translator.js';
import { numbersOf, placeName, tidy } from '../../element/text/words.js';

type Variable<Value = string | number> = [name: string, value: Value];

/** The cells that the highlighted line refers to. */
interface Scope {
  cell: Position;
  next?: Position;
  prev?: Cell | null;
}

/** The steps that `loops` and `traps` add come after the listing has ended. */
const FINISHING = ['BUILD_LOOP', 'BUILD_TRAP'];
const ABOUT_A_WALL = ['BUILD_CARVE', 'BUILD_WALL', 'BUILD_SKIP'];

/** The values at the highlighted line, under the names that the listing uses. */
export function variablesAt(t: Translate, playhead: Playhead, code: string, isResumed = false): Variable[] {
  const { trace, index, type, grid, size } = playhead;
  const names = (name: string) => new RegExp(`\\b${name}\\b`).test(code);
  if (type === 'SOLVE_ROUND') return roundVariables(playhead).filter(([name]) => names(name));
  if (!type || !trace.isLocal(index) || FINISHING.includes(type)) return [];
  const place = (where: Cell | Position | null | undefined) => (where == null ? undefined : placeName(t, grid, where));
  const hasNext = names('next') || names('nxt');
  const from = trace.from(index);
  if (!trace.hasCalls && !hasNext && from !== null && ABOUT_A_WALL.includes(type))
    return [[t('wallVariable'), t('wallBetween', { from: place(from)!, cell: place(trace.cell(index))! })]];

  const hasResumed = isResumed && isReturning(playhead);
  const scope = trace.hasCalls ? frameScope(playhead, hasResumed) : loopScope(playhead, hasNext);
  const numbers = scope && numbersOf(t, grid, scope.cell);
  const named = {
    row: numbers?.row,
    col: numbers?.col,
    next: place(scope?.next),
    nxt: place(scope?.next),
    prev: place(scope?.prev),
  };
  const result = trace.hasCalls && !trace.run.algorithm.isIterative ? returnedBy(trace, index) : undefined;
  const variables: Variable<string | number | undefined>[] = [
    ['cell', place(scope?.cell)],
    // Python listings say `nxt`, because `next` is a built-in function there.
    ...Object.entries(named).filter(([name]) => names(name) && !(name === 'next' && names('nxt'))),
    ...(trace.run.algorithm.roundsBy
      ? roundVariables(playhead, hasResumed).filter(([name]) => names(name))
      : costAt(playhead, code)),
    [t('depthVariable'), trace.hasCalls ? runningDepth(playhead, hasResumed) : undefined],
    [t(isStack(trace.frontier) ? 'stackVariable' : 'queueVariable'), trace.frontier && size],
    [
      t(hasResumed ? 'receivedVariable' : 'resultVariable'),
      result === 'true' || result === 'false' ? t(result) : undefined,
    ],
  ];
  return variables.flatMap(([name, value]) => (value === undefined ? [] : [[name, value]]));
}

/** The scope of the running frame, if there is one. */
function frameScope(playhead: Playhead, isResumed: boolean): Scope | undefined {
  const { trace, index, type, calls } = playhead;
  const { isIterative } = trace.run.algorithm;
  // A loop pushes the next frame while its `cell` is still the one below.
  const isPushing = isIterative && type === 'SOLVE_TRY' && playhead.size > 1;
  const depth = runningDepth(playhead, isResumed) - (isPushing ? 1 : 0);
  if (depth === 0) return playhead.size === 0 ? { cell: targetOf(trace, index) } : undefined;
  const hasCalled = isIterative ? isPushing : depth < playhead.size || type === 'SOLVE_RETURN';
  const child = hasCalled ? callsMadeBy(playhead, depth).at(0) : undefined;
  const call = calls[depth - 1];
  return {
    cell: targetOf(trace, call),
    next: child === undefined ? undefined : targetOf(trace, child),
    prev: trace.from(call),
  };
}

function loopScope({ trace, index, type, grid }: Playhead, hasNext: boolean): Scope {
  // A cell that was just carved into is still `next` when it joins the frontier.
  const isCarvedInto =
    type === 'BUILD_FRONTIER' && trace.type(index - 1) === 'BUILD_CARVE' && trace.cell(index - 1) === trace.cell(index);
  const step = isCarvedInto && hasNext ? index - 1 : index;
  const [from, target] = [trace.from(step), targetOf(trace, step)];
  const looksAhead = from !== null && trace.isLookAhead(step) && (hasNext || trace.run.phase === 'solve');
  return looksAhead ? { cell: grid.position(from), next: target } : { cell: target, prev: from };
}

/** The round's limit, and the cost so far of the running frame. */
function roundVariables(playhead: Playhead, isResumed = false): Variable[] {
  const { trace, calls } = playhead;
  const round = roundAt(playhead);
  if (!round) return [];
  const limit: Variable = ['limit', tidy(round.limit)];
  const depth = runningDepth(playhead, isResumed);
  if (depth === 0) return [limit];
  const call = calls[depth - 1];
  const spent = tidy(trace.costs.at(call));
  if (trace.run.algorithm.roundsBy === 'moves') return [['moves', spent], limit];
  return [['g', spent], ['f', tidy(totalAt(trace, call))], limit];
}

/** The cost of reaching the step's cell, if the listing has a variable for it. */
function costAt({ trace, index, type }: Playhead, code: string): Variable[] {
  if (!trace.ranksByCost || (type !== 'SOLVE_TRY' && type !== 'SOLVE_ENQUEUE')) return [];
  // In a listing with another name for the cell's own cost, `g` is only ever that of the next cell.
  const isOfNext = type === 'SOLVE_ENQUEUE' && trace.from(index) !== null;
  const lookUp = isOfNext ? undefined : /best(\[cell\]|\.get\(cell\))|\bso(_f|F)ar\b/.exec(code)?.[0];
  const name = trace.run.algorithm.costName ?? lookUp ?? /\bg\b/.exec(code)?.[0];
  return name ? [[name, tidy(trace.costs.at(index))]] : [];
}
