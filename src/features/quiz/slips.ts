import type { Mistake } from '../../judge/quiz/mistakes.js';

/** Each kind of slip, as the teacher reads of it. */
export const slipStrings = {
  slipQuizShown: 'Asked to be shown the answer',
  slipQuizValue: 'Returned the wrong value',
  slipQuizSelf: 'Returned to the call itself',
  slipQuizStart: 'Went back to the start',
  slipQuizSkipped: 'Returned past the caller',
  slipQuizNotWaiting: 'Returned to a cell where no call is waiting',
  slipQuizFar: 'Jumped to a cell that is not a neighbour',
  slipQuizWall: 'Went through a wall',
  slipQuizVisited: 'Entered a visited cell',
  slipQuizOrder: 'Tried the ways out of order',
  slipQuizDeeper: 'Resumed a frame too far down the stack',
  slipQuizUnreachable: 'Chose a cell that no frame leads to',
  slipQuizTried: 'Took a cell that had left the frontier',
  slipQuizNotQueued: 'Took a cell that had not joined the frontier',
  slipQuizLater: 'Took a later cell from a queue',
  slipQuizRank: 'Took a cell whose priority was not the lowest',
  slipQuizTie: 'Broke a tie that goes by estimate wrongly',
  slipQuizTieByCost: 'Broke a tie that goes by cost wrongly',
  slipQuizTieOldest: 'Gave a tie to the later entry',
  slipQuizTieNewest: 'Gave a tie to the earlier entry',
  slipQuizBuried: 'Popped a cell from under the top of a stack',
  slipQuizStale: 'Took a stale entry',
  slipQuizRounding: 'Took a cell that lost only by rounding',
  slipQuizOwnOrder: 'Missed the solver’s own order',
} satisfies Record<`slipQuiz${Mistake['kind'] | 'Shown'}`, string>;
