import { featureErrorMessage } from '../../../lang/en/feature-errors.js';
import { withDiagonals } from '../../../core/diagonals/grid.js';
import type { Grid } from '../../../core/maze/grid.js';
import type { Order } from '../../../core/maze/order.js';
import { searchRun } from '../../../core/runs/search-run.js';
import { record } from '../../../core/trace/recorder.js';
import type { Work } from '../attempt.js';
import { callQuestions, frontierQuestions, type Question } from './questions.js';
import { cannotTrace, type Rules, rulesOf, solverToTrace } from './rules.js';

const MAX_QUESTIONS = 400;
/** A search that unmarks cells can be very long even in a small maze, so its recording has a limit. */
const MAX_STEPS = 20_000;

export interface Exercise {
  grid: Grid;
  order: Order;
  rules: Rules;
  questions: readonly Question[];
  /** How many steps the search has. */
  length: number;
}

function* limited<Item>(
  items: Iterable<Item>,
  limit: number,
  key: 'traceExerciseTooManySteps' | 'traceExerciseTooManyQuestions',
): Generator<Item> {
  let count = 0;
  for (const item of items) {
    if (++count > limit) throw cannotTrace(featureErrorMessage(key, { limit }));
    yield item;
  }
}

/** If the search cannot be traced by hand, this throws a `MazeError` that says what to change. */
export function exerciseOf(work: Pick<Work, 'maze' | 'search'>): Exercise {
  const { name, solver } = solverToTrace(work);
  const run = searchRun(withDiagonals(work.maze, work.search), name, solver, work.search);
  const trace = record({ ...run, steps: [...limited(run.steps, MAX_STEPS, 'traceExerciseTooManySteps')].values() });
  const rules = rulesOf(run, Boolean(work.search.randomize));
  const questions = rules.structure === 'calls' ? callQuestions(trace) : frontierQuestions(trace, rules);
  return {
    grid: run.grid,
    order: run.order,
    rules,
    questions: [...limited(questions, MAX_QUESTIONS, 'traceExerciseTooManyQuestions')],
    length: trace.length,
  };
}
