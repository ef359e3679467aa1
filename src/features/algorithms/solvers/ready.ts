import type { Cell } from '../../../core/maze/maze.js';
import type { Trace } from '../../../core/trace/trace.js';
import type { Translate } from '../../../element/text/translator.js';
import { placeName } from '../../../element/text/words.js';

/** Says where a search will begin, judging by its first steps. Undefined if it begins only at the start cell. */
export function readySentence(t: Translate, trace: Trace): string | undefined {
  const { grid } = trace.run;
  const at = (cell: Cell) => ({ cell: placeName(t, grid, cell) });
  /** The cell of a step that has no parent cell. */
  const rootAt = (index: number) =>
    index < trace.length && ['SOLVE_TRY', 'SOLVE_ENQUEUE'].includes(trace.type(index)) && trace.from(index) === null
      ? trace.cell(index)
      : undefined;

  const roots = new Set<Cell>();
  for (let index = 0, root; (root = rootAt(index)) !== undefined; index++) roots.add(root);
  const [first] = roots;
  if (roots.has(grid.start)) return roots.size > 1 ? t('sayReadyAtEnds', at(grid.start)) : undefined;
  if (roots.size > 1 && roots.size === grid.goals.length) return t('sayReadyAtGoals');
  if (roots.size > 0) return t('sayReadyAtGoal', at(first));
  return trace.length > 0 && trace.type(0) === 'SOLVE_FILL'
    ? t('sayReadyToFill', at(trace.cell(0)))
    : t('sayReadyPlain');
}
