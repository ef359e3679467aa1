import type { MistakeKind } from '../../../judge/homework/trace/index.js';
import type { KeysOf } from '../../../element/text/strings.js';

/** Each kind of mistake, as a teacher sees it named. */
export const slipStrings = {
  slipTraceMissedGoal: 'Did not notice the goal',
  slipTraceNotGoal: 'Claimed the goal where there is none',
  slipTraceGoalTooSoon: 'Tested for the goal too soon',
  slipTraceWaysLeft: 'Returned with a way still to try',
  slipTraceMoreJoin: 'Left out a cell that joins the frontier',
  slipTraceSameCell: 'Chose the cell in hand',
  slipTraceNotAdjacent: 'Jumped to a cell that is not a neighbour',
  slipTraceWall: 'Went through a wall',
  slipTraceVisited: 'Entered a marked cell',
  slipTraceWayDone: 'Took the same way twice',
  slipTraceMarked: 'Added a marked cell to the frontier',
  slipTraceNotCheaper: 'Added a cell again by a way that is no cheaper',
  slipTraceLaterInOrder: 'Tried the ways out of order',
  slipTraceNotEmpty: 'Gave up with cells still waiting',
  slipTraceAlreadyLeft: 'Took a cell that had left the frontier',
  slipTraceNotInFrontier: 'Took a cell that had not joined the frontier',
  slipTraceStaleFirst: 'Passed over a stale entry',
  slipTraceNotOldest: 'Took a later cell from a queue',
  slipTraceNotNewest: 'Took an earlier cell from a stack',
  slipTraceNotLeast: 'Took a cell whose priority was not the lowest',
  slipTraceTieByEstimate: 'Gave a tie to the higher estimate',
  slipTraceTieByOldest: 'Gave a tie to the later entry',
  slipTraceTieByNewest: 'Gave a tie to the earlier entry',
  slipTraceAddedEstimate: 'Gave f in place of g',
  slipTraceStepCostOnly: 'Left out the cost so far',
  slipTraceCostOfMove: 'Counted 1 for a cell that costs otherwise',
  slipTraceWrongCost: 'Added up a cost wrongly',
} satisfies Record<`slipTrace${MistakeKind}`, string>;

declare module '../../../element/text/strings.js' {
  interface StringKeys extends KeysOf<typeof slipStrings> {}
}
