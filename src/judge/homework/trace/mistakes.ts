// Why an answer is wrong, going by the state of the search when it was given.
import { type Cell, moveCost } from '../../../core/maze/maze.js';
import { byLeaving, type Entry } from '../../../core/trace/queue.js';
import type { Exercise } from './exercise.js';
import { cellOf, FOUND, NOTHING, type Question } from './question.js';

export type MistakeKind =
  | 'MissedGoal'
  | 'NotGoal'
  | 'GoalTooSoon'
  | 'WaysLeft'
  | 'MoreJoin'
  | 'SameCell'
  | 'NotAdjacent'
  | 'Wall'
  | 'Visited'
  | 'WayDone'
  | 'Marked'
  | 'NotCheaper'
  | 'LaterInOrder'
  | 'NotEmpty'
  | 'AlreadyLeft'
  | 'NotInFrontier'
  | 'StaleFirst'
  | 'NotOldest'
  | 'NotNewest'
  | 'NotLeast'
  | 'TieByEstimate'
  | 'TieByOldest'
  | 'TieByNewest'
  | 'AddedEstimate'
  | 'StepCostOnly'
  | 'CostOfMove'
  | 'WrongCost';

/** Of a cell's entries, the one that would leave first. */
export function entryOf({ rules }: Exercise, { frontier }: Question, cell: Cell | undefined): Entry | undefined {
  const order = byLeaving({
    isRanked: rules.structure === 'priority',
    tiesGoTo: rules.ties === 'estimate' ? 'estimate' : 'arrival',
    isNewestFirst: rules.structure === 'stack' || rules.ties === 'lifo',
  });
  return frontier.filter((entry) => entry.cell === cell).sort(order)[0];
}

function ofMove({ grid }: Exercise, question: Question, given: number): MistakeKind {
  const { kind, cell, ways, caller, cost } = question;
  const guess = cellOf(given);
  if (guess === undefined || guess === caller) return kind === 'call' ? 'WaysLeft' : 'MoreJoin';
  if (guess === cell) return 'SameCell';
  const way = ways.find((way) => way.cell === guess);
  if (!way) return grid.distance(cell, guess) === 1 ? 'Wall' : 'NotAdjacent';
  if (kind === 'call' && way.isMarked) return 'Visited';
  if (way.isDone) return 'WayDone';
  if (way.isMarked) return 'Marked';
  return way.best !== undefined && way.best <= cost + way.cost ? 'NotCheaper' : 'LaterInOrder';
}

function ofLeaving(exercise: Exercise, question: Question, given: number): MistakeKind {
  const { structure, marking, ties } = exercise.rules;
  if (given === NOTHING) return 'NotEmpty';
  const guess = cellOf(given)!;
  const chosen = entryOf(exercise, question, guess);
  if (!chosen) return question.tried.has(guess) ? 'AlreadyLeft' : 'NotInFrontier';
  const first = entryOf(exercise, question, cellOf(question.answer))!;
  if (marking === 'pop' && question.tried.has(first.cell)) return 'StaleFirst';
  if (structure !== 'priority') return structure === 'queue' ? 'NotOldest' : 'NotNewest';
  if (chosen.rank !== first.rank) return 'NotLeast';
  if (ties === 'estimate' && chosen.estimate !== first.estimate) return 'TieByEstimate';
  return ties === 'lifo' ? 'TieByNewest' : 'TieByOldest';
}

function ofCost({ grid, rules }: Exercise, question: Question, given: number): MistakeKind | undefined {
  const { cell, cost, joining, estimate = 0 } = question;
  const step = moveCost(grid, cell, joining!);
  // The student adds two numbers that were each shown rounded.
  const isGiven = (sum: number) =>
    rules.unit === 1 ? given === sum : Math.abs(given - Math.round(rules.unit * sum)) <= 1;
  if (isGiven(cost + step)) return undefined;
  if (isGiven(cost + step + rules.weight * estimate)) return 'AddedEstimate';
  if (isGiven(cost + 1)) return 'CostOfMove';
  return isGiven(step) ? 'StepCostOnly' : 'WrongCost';
}

/** Undefined if the answer is right. */
export function mistakeOf(exercise: Exercise, question: Question, given: number): MistakeKind | undefined {
  const { kind, answer, alsoRight, frontier, ways } = question;
  if (given === answer || alsoRight.includes(given)) return undefined;
  if (kind === 'cost') return ofCost(exercise, question, given);
  if (answer === FOUND) return 'MissedGoal';
  if (given === FOUND) {
    const isInSight = [...frontier, ...(kind === 'leave' ? [] : ways)].some(({ cell }) => exercise.grid.isGoal(cell));
    return isInSight ? 'GoalTooSoon' : 'NotGoal';
  }
  return (kind === 'leave' ? ofLeaving : ofMove)(exercise, question, given);
}
