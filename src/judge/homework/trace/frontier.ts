import { type Cell, moveCost } from '../../../core/maze/maze.js';
import { type Entry, entryAt } from '../../../core/trace/queue.js';
import type { Trace } from '../../../core/trace/trace.js';
import { cellAnswer, FOUND, NOTHING, type Question } from './question.js';
import { countsCost, type Rules } from './rules.js';
import { isCorridor, waysFrom } from './ways.js';

/** The questions of a frontier search: what leaves, what joins and at what cost, but for moves that are forced. */
export function* frontierQuestions(trace: Trace, rules: Rules): Generator<Question> {
  const { grid } = trace.run;
  const tried = new Set<Cell>();
  /** The g of each cell's latest entry. */
  const costs = new Map<Cell, number>();
  let frontier: Entry[] = [];
  let inHand = { cell: grid.start, cost: 0 };
  let joined: Cell[] = [];
  /** The student has yet to say that nothing more joins. */
  let isExpanding = false;
  let wasChosen = false;
  let isInCorridor = false;

  function ask(kind: Question['kind'], cursor: number, answer: number, joining = joined.at(-1)): Question {
    const ways = waysFrom(grid, inHand.cell, (cell) => ({
      isMarked: rules.marking === 'push' ? costs.has(cell) : rules.marking === 'pop' && tried.has(cell),
      best: rules.marking === 'cost' ? costs.get(cell) : undefined,
      isDone: joined.includes(cell),
    }));
    return { kind, cursor, ...inHand, ways, frontier, tried: new Set(tried), joining, answer, alsoRight: [] };
  }

  function* join(index: number): Generator<Question> {
    const entry = entryAt(trace, index);
    const { cell, cost, estimate } = entry;
    // The start is in the frontier before the first question.
    if (index > 0) {
      isInCorridor = isCorridor(grid, inHand.cell) && joined.length === 0;
      isExpanding = !isInCorridor;
      if (!isInCorridor) yield ask('join', index, cellAnswer(cell));
      const isRoutine = isInCorridor && !wasChosen && moveCost(grid, inHand.cell, cell) === 1;
      if (countsCost(rules) && !isRoutine)
        yield { ...ask('cost', index, Math.round(rules.unit * cost), cell), estimate };
    }
    frontier = [...frontier.filter((other) => rules.marking === 'pop' || other.cell !== cell), entry];
    costs.set(cell, cost);
    joined.push(cell);
  }

  function* leave(index: number): Generator<Question> {
    const entry = entryAt(trace, trace.taken(index));
    if (isExpanding) yield ask('join', index, NOTHING);
    const followsCorridor = rules.structure === 'stack' && isInCorridor;
    wasChosen = !followsCorridor && frontier.some(({ cell }) => cell !== entry.cell);
    if (wasChosen) yield ask('leave', index, cellAnswer(entry.cell));
    frontier = frontier.filter((other) => other.joined !== entry.joined);
    isInCorridor = false;
    isExpanding = trace.type(index) === 'SOLVE_TRY';
    if (!isExpanding) return;
    tried.add(entry.cell);
    inHand = { cell: entry.cell, cost: entry.cost };
    joined = [];
  }

  for (let index = 0; index < trace.length; index++) {
    const type = trace.type(index);
    if (type === 'SOLVE_ENQUEUE') yield* join(index);
    else if (type === 'SOLVE_TRY' || type === 'SOLVE_SKIP') yield* leave(index);
    else if (type === 'SOLVE_PATH') return yield ask('join', index, FOUND);
  }
  if (isExpanding) yield ask('join', trace.length, NOTHING);
  yield ask('leave', trace.length, NOTHING);
}
