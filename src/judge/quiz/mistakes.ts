// Why a wrong answer is wrong, worked out from the state in which the question was asked.
import type { Cell } from '../../core/maze/maze.js';
import type { Side } from '../../core/maze/sides.js';
import type { Playhead } from '../../core/trace/playhead.js';
import { queueAt } from '../../core/trace/queue.js';
import { NONE } from '../../core/trace/trace.js';
import { type Answer, asksReturn, type Question } from './questions.js';

export interface Mistake {
  kind:
    | 'Value'
    | 'Self'
    | 'Start'
    | 'Skipped'
    | 'NotWaiting'
    | 'Far'
    | 'Wall'
    | 'Visited'
    | 'Order'
    | 'Deeper'
    | 'Unreachable'
    | 'Tried'
    | 'NotQueued'
    | 'Later'
    | 'Rank'
    | 'Tie'
    | 'TieByCost'
    | 'TieOldest'
    | 'TieNewest'
    | 'Buried'
    | 'Stale'
    | 'Rounding'
    | 'OwnOrder';
  /** For Order: the side guessed, and the one that comes before it. */
  sides?: [Side, Side];
  /** For Rank and the ties: the rank of the cell guessed. */
  rank?: number;
}

export function mistakeIn(guess: Answer, question: Question, playhead: Playhead): Mistake | undefined {
  const { answer } = question;
  if (guess.cell === answer.cell) return guess.value === answer.value ? undefined : { kind: 'Value' };
  if (playhead.grid.isSolid(guess.cell)) return { kind: 'Wall' };
  if (question.kind === 'queue') return queueMistake(guess.cell, answer.cell, playhead);
  const stack = Array.from(playhead.calls.subarray(0, playhead.size), (call) => playhead.trace.cell(call));
  if (asksReturn(question)) return { kind: returnMistake(guess.cell, stack) };
  return moveMistake(guess.cell, question, stack, playhead);
}

function returnMistake(guess: Cell, stack: Cell[]): Mistake['kind'] {
  if (guess === stack.at(-1)) return 'Self';
  if (guess === stack[0]) return 'Start';
  return stack.includes(guess) ? 'Skipped' : 'NotWaiting';
}

function moveMistake(
  guess: Cell,
  { kind, answer }: Question,
  stack: Cell[],
  { trace, grid, latest }: Playhead,
): Mistake {
  const top = stack[stack.length - 1];
  const leadsTo = (cell: Cell) => (frame: Cell) => grid.passages(frame).includes(cell);
  if (kind === 'fork' && guess !== top && !leadsTo(guess)(top))
    return { kind: grid.distance(top, guess) > 1 ? 'Far' : 'Wall' };
  const isMarked = trace.run.algorithm.unmarks ? stack.includes(guess) : latest[guess] !== NONE;
  if (isMarked) return { kind: kind === 'unwind' && guess === stack[0] ? 'Start' : 'Visited' };
  const frame = stack.findLast(leadsTo(guess));
  if (frame === undefined) return { kind: 'Unreachable' };
  if (frame !== stack.findLast(leadsTo(answer.cell))) return { kind: 'Deeper' };
  return { kind: 'Order', sides: [grid.sideToward(frame, guess), grid.sideToward(frame, answer.cell)] };
}

/** Ranks that are this close differ only by floating-point rounding. */
const EPSILON = 1e-9;

function queueMistake(guess: Cell, answer: Cell, playhead: Playhead): Mistake {
  const entries = queueAt(playhead);
  // Of a cell's entries in the queue, only the first can be next.
  const [guessed, right] = [guess, answer].map((cell) => entries.find((entry) => entry.cell === cell));
  if (!guessed) return { kind: playhead.latest[guess] === NONE ? 'NotQueued' : 'Tried' };
  // A solver that a page has registered may not follow the order that it declares.
  if (!right || entries.indexOf(guessed) < entries.indexOf(right)) return { kind: 'OwnOrder' };
  if (guessed.isStale) return { kind: 'Stale' };
  const { isRanked, isNewestFirst, tiesGoTo } = playhead.trace.frontier!;
  if (!isRanked) return { kind: isNewestFirst ? 'Buried' : 'Later' };
  const { rank } = guessed;
  if (rank > right.rank) return { kind: rank - right.rank < EPSILON * rank ? 'Rounding' : 'Rank', rank };
  if (tiesGoTo === 'arrival') return { kind: isNewestFirst ? 'TieNewest' : 'TieOldest', rank };
  return { kind: tiesGoTo === 'cost' ? 'TieByCost' : 'Tie', rank };
}
