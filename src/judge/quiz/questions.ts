import type { Cell } from '../../core/maze/maze.js';
import { pick, type Random } from '../../core/maze/random.js';
import { returnedBy } from '../../core/trace/frames.js';
import type { Trace } from '../../core/trace/trace.js';

export interface Answer {
  cell: Cell;
  /** For a question about a return: what the call gives back, if it gives anything. */
  value?: boolean;
}

export interface Question {
  /** fork, unwind and queue ask which cell is tried next; dead-end and base-case, where a call returns to. */
  kind: 'fork' | 'dead-end' | 'unwind' | 'base-case' | 'queue';
  /** The position of the playhead's cursor when the question is asked. */
  step: number;
  answer: Answer;
}

export const asksReturn = ({ kind }: Question): boolean => kind === 'dead-end' || kind === 'base-case';

/** Every question that could be asked about a search. Each answer is read from the trace's next steps. */
export function possibleQuestions(trace: Trace, isShuffled: boolean): Question[] {
  return trace.hasCalls ? stackQuestions(trace, isShuffled) : queueQuestions(trace);
}

function queueQuestions(trace: Trace): Question[] {
  if (!trace.frontier) return [];
  // A second entry for one cell gives the search no choice, so cells are counted and not entries.
  const waiting = new Set<Cell>();
  const questions: Question[] = [];
  for (let step = 0; step < trace.length; step++) {
    const [type, cell] = [trace.type(step), trace.cell(step)];
    if (type === 'SOLVE_ENQUEUE' && !trace.outranked.at(step)) waiting.add(cell);
    if (type === 'SOLVE_TRY' && waiting.size > 1) questions.push({ kind: 'queue', step, answer: { cell } });
    if (type === 'SOLVE_TRY' || type === 'SOLVE_SKIP') waiting.delete(cell);
  }
  return questions;
}

function stackQuestions(trace: Trace, isShuffled: boolean): Question[] {
  const { grid } = trace.run;
  const visited = new Uint8Array(grid.cellCount);
  const { unmarks } = trace.run.algorithm;
  /** The current path. It is kept only for a search that unmarks cells. */
  const path: Cell[] = [];
  const unvisitedCount = (cell: Cell) => grid.passages(cell).filter((next) => !visited[next]).length;
  const questions: Question[] = [];

  for (const index of trace.visits) {
    const cell = trace.cell(index);
    const caller = trace.from(index);
    const next = nextMove(trace, index);
    if (unmarks) {
      for (const left of path.splice(trace.size(index) - 1, Infinity, cell)) visited[left] = 0;
    }
    visited[cell] = 1;
    if (next === undefined) continue;
    const type = trace.type(next);
    if (type === 'SOLVE_TRY' && unvisitedCount(cell) > 1) {
      questions.push({ kind: 'fork', step: index + 1, answer: { cell: trace.cell(next) } });
    }
    if (caller === null || (type !== 'BACKTRACK' && type !== 'SOLVE_RETURN')) continue;
    // A call is not about to return while it has calls to make, even if the depth limit will cut them off.
    if (trace.type(index + 1) === 'SOLVE_CUTOFF') continue;
    const returned = returnedBy(trace, next);
    const answer = { cell: caller, ...(returned !== 'void' && { value: returned === 'true' }) };
    // An iterative search has no calls to return from.
    if (!trace.run.algorithm.isIterative && (type === 'SOLVE_RETURN' || !grid.isGoal(cell))) {
      questions.push({ kind: type === 'BACKTRACK' ? 'dead-end' : 'base-case', step: index + 1, answer });
    }

    // Without marks, the picture does not show which moves the earlier calls have tried.
    if (unmarks) continue;
    let [resumed, returns]: [number | undefined, number] = [next, 0];
    for (; resumed !== undefined && trace.type(resumed) === 'BACKTRACK'; returns++) resumed = nextMove(trace, resumed);
    if (returns < 2 || resumed === undefined || trace.type(resumed) !== 'SOLVE_TRY') continue;
    // The student would need the shuffled order of the call that resumes, and showing it would reveal that call.
    if (isShuffled && unvisitedCount(trace.from(resumed) ?? cell) > 1) continue;
    questions.push({ kind: 'unwind', step: next + 1, answer: { cell: trace.cell(resumed) } });
  }
  return questions;
}

/** The index of the next step that does more than check a cell. */
function nextMove(trace: Trace, index: number): number | undefined {
  for (let next = index + 1; next < trace.length; next++) {
    if (!trace.turnsBack(next) && trace.type(next) !== 'OTHER') return next;
  }
  return undefined;
}

/**
 * Picks one question from each of `count` equal sections of the run. The base case and kinds not yet asked are
 * preferred.
 */
export function chooseQuestions(questions: Question[], count: number, random: Random): Question[] {
  if (questions.length <= count) return questions;
  const chosen: Question[] = [];
  const timesAsked = ({ kind }: Question) =>
    kind === 'base-case' && count > 1 ? -1 : chosen.filter((question) => question.kind === kind).length;
  for (let section = 0; section < count; section++) {
    const [start, end] = [section, section + 1].map((edge) => Math.floor((edge * questions.length) / count));
    const candidates = questions.slice(start, end);
    const least = candidates.reduce((lowest, question) => Math.min(lowest, timesAsked(question)), Infinity);
    chosen.push(
      pick(
        candidates.filter((question) => timesAsked(question) === least),
        random,
      ),
    );
  }
  return chosen;
}
