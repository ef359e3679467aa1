// Marks the answers of a trace exercise, and says why an answer is wrong, from the state of the search at its question.
import { type Cell, moveCost } from '../../../core/maze/maze.js';
import { byLeaving, type Entry } from '../../../core/trace/queue.js';
import { type Exercise, exerciseOf } from './exercise.js';
import { cellOf, FOUND, NOTHING, type Question, cellAnswer, MAX_COST } from './questions.js';
import { featureErrorMessage } from '../../../lang/en/feature-errors.js';
import { MazeError } from '../../../core/errors.js';
import type { MarkFunction, Marking } from '../attempt.js';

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

/** Of a cell's entries in the frontier, the one that would leave first. */
export function entryOf({ rules }: Exercise, { frontier }: Question, cell: Cell | undefined): Entry | undefined {
  const order = byLeaving({
    isRanked: rules.structure === 'priority',
    tiesGoTo: rules.ties === 'estimate' ? 'estimate' : 'arrival',
    isNewestFirst: rules.structure === 'stack' || rules.ties === 'lifo',
  });
  return frontier.filter((entry) => entry.cell === cell).sort(order)[0];
}

function moveMistake({ grid }: Exercise, question: Question, given: number): MistakeKind {
  const { kind, cell, moves, caller, cost } = question;
  const guess = cellOf(given);
  if (guess === undefined || guess === caller) return kind === 'call' ? 'WaysLeft' : 'MoreJoin';
  if (guess === cell) return 'SameCell';
  const move = moves.find((move) => move.cell === guess);
  if (!move) return grid.distance(cell, guess) === 1 ? 'Wall' : 'NotAdjacent';
  if (kind === 'call' && move.isMarked) return 'Visited';
  if (move.isDone) return 'WayDone';
  if (move.isMarked) return 'Marked';
  return move.best !== undefined && move.best <= cost + move.cost ? 'NotCheaper' : 'LaterInOrder';
}

function leavingMistake(exercise: Exercise, question: Question, given: number): MistakeKind {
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

function costMistake({ grid, rules }: Exercise, question: Question, given: number): MistakeKind | undefined {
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
  const { kind, answer, alsoRight, frontier, moves } = question;
  if (given === answer || alsoRight.includes(given)) return undefined;
  if (kind === 'cost') return costMistake(exercise, question, given);
  if (answer === FOUND) return 'MissedGoal';
  if (given === FOUND) {
    const isInSight = [...frontier, ...(kind === 'leave' ? [] : moves)].some(({ cell }) => exercise.grid.isGoal(cell));
    return isInSight ? 'GoalTooSoon' : 'NotGoal';
  }
  return (kind === 'leave' ? leavingMistake : moveMistake)(exercise, question, given);
}

export interface Answered {
  question: Question;
  /** The question's number, counted from 1. */
  number: number;
  given: number;
  /** Undefined if the answer was right. */
  mistake: MistakeKind | undefined;
}

export interface Progress {
  /** Undefined once all questions are answered. */
  openQuestion: Question | undefined;
  /** How many of the search's steps may be shown. */
  cursor: number;
  last: Answered | undefined;
  wrongAnswers: readonly Answered[];
  marking: Marking;
}

/** Whether a student could give this answer, right or wrong. */
export function isPossible({ grid, rules }: Exercise, { kind }: Question, given: number): boolean {
  const highest = kind === 'cost' ? MAX_COST * rules.unit : cellAnswer(grid.cellCount - 1);
  return Number.isInteger(given) && given >= 0 && given <= highest;
}

/** Each question takes one answer. After a wrong answer the search goes on correctly, so a mistake costs one point. */
export function progressOf(exercise: Exercise, answers: readonly number[]): Progress {
  const { questions } = exercise;
  const answered = answers.map((given, index): Answered => {
    const question = questions.at(index);
    if (!question || !isPossible(exercise, question, given))
      throw new MazeError('bad-option', featureErrorMessage('answerNotOfExercise', { answer: index + 1 }));
    return { question, number: index + 1, given, mistake: mistakeOf(exercise, question, given) };
  });
  const wrongAnswers = answered.filter(({ mistake }) => mistake);
  const mistakes = wrongAnswers.map(({ mistake, number }) => ({ kind: `Trace${mistake}`, question: number }));
  const openQuestion = questions.at(answers.length);
  return {
    openQuestion,
    cursor: openQuestion?.cursor ?? exercise.length,
    last: answered.at(-1),
    wrongAnswers,
    marking: { score: answers.length - mistakes.length, outOf: questions.length, isFinished: !openQuestion, mistakes },
  };
}

export const markTrace: MarkFunction = (work, answers) => progressOf(exerciseOf(work), answers).marking;
