import { isReturning } from '../trace/debugger.js';
import { baseCaseOf, isUnexplained } from '../trace/frames.js';
import type { Playhead } from '../trace/playhead.js';
import type { Listing } from './listing.js';

type Marks = (string | false | undefined)[];

/** The line that the current step marks and, while a call returns, the line that it returns to. */
export function markedLines(
  { lines }: Listing,
  playhead: Playhead,
  isResumed = false,
): { current?: number; caller?: number } {
  if (!playhead.type) return {};
  const lineOf = (marks: Marks) => marks.map((mark) => (mark ? lines[mark] : undefined)).find(Boolean);
  const hasCaller = isReturning(playhead) && playhead.size > 1;
  if (isResumed && isReturning(playhead)) return { current: hasCaller ? lineOf(resumeMarks(playhead)) : undefined };
  const current = lineOf(stepMarks(playhead));
  return { current, caller: hasCaller && lines.CALL !== current ? lines.CALL : undefined };
}

const resumeMarks = ({ type }: Playhead): Marks => ['CALL', type === 'SOLVE_RETURN' ? 'PATH_TOP' : 'TOP'];

/** The marks that fit the current step, the most specific first. */
function stepMarks(playhead: Playhead): Marks {
  const { trace, index, type, grid } = playhead;
  const cell = trace.cell(index);
  const follows = (earlier: string) => index > 0 && trace.type(index - 1) === earlier && trace.cell(index - 1) === cell;
  // A search may start from several cells.
  const isInitialCell = type === 'SOLVE_ENQUEUE' && trace.from(index) === null && playhead.count('SOLVE_TRY') === 0;
  return [
    (index === 0 || isInitialCell) && 'FIRST',
    type === 'SOLVE_PATH' && playhead.count('SOLVE_TRY') === 0 && 'START_IS_GOAL',
    type === 'SOLVE_REFUSE' && !isUnexplained(trace, index) && baseCaseOf(trace, index).toUpperCase(),
    (type === 'SOLVE_RETURN' || type === 'BACKTRACK') && trace.run.phase === 'solve' && grid.isGoal(cell) && 'GOAL',
    type === 'BUILD_FRONTIER' && follows('BUILD_START') && !trace.run.algorithm.isCustom && 'BUILD_START',
    type === 'BUILD_CARVE' && follows('BUILD_SCAN') && 'JOIN',
    type === 'BUILD_CARVE' && ['NORTH', 'SOUTH'][trace.side(index)],
    type,
    type === 'STACK_OVERFLOW' && 'CALL',
  ];
}
