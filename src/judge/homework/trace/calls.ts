import type { Cell } from '../../../core/maze/maze.js';
import type { Trace } from '../../../core/trace/trace.js';
import { cellAnswer, FOUND, NOTHING, type Question } from './question.js';
import { isCorridor, waysFrom } from './ways.js';

/** The questions of a recursive search: each call and each return, but for those along a corridor. */
export function* callQuestions(trace: Trace): Generator<Question> {
  const { grid, algorithm } = trace.run;
  const stack: { cell: Cell; called: Set<Cell> }[] = [];
  const marked = new Set<Cell>();
  let cursor = 0;
  let last: Question | undefined;

  function ask(answer: number): Question {
    const { cell, called } = stack.at(-1)!;
    const caller = stack.at(-2)?.cell;
    const ways = waysFrom(grid, cell, (next) => ({ isMarked: marked.has(next), isDone: called.has(next) }));
    const alsoRight = answer === NOTHING && caller !== undefined ? [cellAnswer(caller)] : [];
    const tried = new Set(marked);
    return (last = { kind: 'call', cursor, cell, cost: 0, ways, frontier: [], tried, caller, answer, alsoRight });
  }

  for (let index = 0; index < trace.length; index++) {
    const [type, cell, top] = [trace.type(index), trace.cell(index), stack.at(-1)];
    if (type === 'SOLVE_TRY') {
      if (top && !isCorridor(grid, top.cell)) yield ask(cellAnswer(cell));
      // A neighbour of the fork would be another answer, and not this one said differently.
      else if (last && grid.distance(last.cell, cell) > 1) last.alsoRight.push(cellAnswer(cell));
      top?.called.add(cell);
      stack.push({ cell, called: new Set() });
      marked.add(cell);
    } else if (type === 'BACKTRACK') {
      const isPassingBack = isCorridor(grid, cell) && top!.called.size > 0;
      if (!isPassingBack) yield ask(grid.isGoal(cell) ? FOUND : NOTHING);
      stack.pop();
      if (algorithm.unmarks) marked.delete(cell);
    } else if (type === 'SOLVE_RETURN') {
      // Every call below passes the news on.
      return yield ask(FOUND);
    } else {
      // Shown early, a refused call would give the answer away.
      continue;
    }
    cursor = index + 1;
  }
}
