import type { KeysOf } from '../../../../element/text/strings.js';
import { counted, type Phrases } from '../../../../lang/phrase.js';

export const strings = {
  logRound: ({ limit }) => `ROUND — limit ${counted(limit, 'move')}`,
  logRoundOfTotal: 'ROUND — limit f {limit}',
  logCutoff: 'CUTOFF {cell}',
  logWithTotal: '{action} f {total}',
  logUnmark: 'BACK {cell} unmark',
  logFound: ({ number, moves }) => `FOUND path ${number}, of ${counted(moves, 'move')}`,
  logShortestFound: ({ moves, count }) => `PATH of ${counted(moves, 'move')}, the shortest of ${count} found`,
  logStop: 'STOP at the step limit',

  sayEnterFirst: 'Start at {cell} and mark it.',
  sayEnter: 'Go {direction} to {cell}, which is unmarked, and mark it.',
  sayEnterAgain: 'Go {direction} to {cell} again: its mark was taken away, so mark it anew.',
  sayWithinLimit: '{sentence} Its f, {total}, is within the limit of {limit}.',
  sayUnmarkDeadEnd: '{cell} is a dead end, so unmark it and return false to {caller}.',
  sayUnmarkHemmedIn: 'Every way on from {cell} is marked, so unmark it and return false to {caller}.',
  sayUnmarkFailed: 'Every way on from {cell} has failed, so unmark it and return false to {caller}.',
  sayUnmarkAtLimit: 'No way on from {cell} reaches T within the limit, so unmark it and return false to {caller}.',
  sayUnmarkDone: 'Nothing more to try from {cell}, so unmark it and return to {caller}.',
  sayUnmarkGoal: 'Unmark {cell}, so that another path may end here, and return to {caller}.',
  sayUnmarkLast: 'Nothing more to try from {cell}, where the search began, so unmark it.',
  sayRoundOver: ({ round }) => `Round ${round} is over: it did not reach T, and no cell is marked any more.`,

  tellRound: ({ round, limit }) => `Round ${round}: search from S, and go at most ${counted(limit, 'move')}.`,
  tellFirstRoundOfTotal: 'Round 1: the limit on f is {limit}, which is the f of S.',
  tellRoundOfTotal: 'Round {round}: the limit on f rises to {limit}, the least f that the last round cut off.',
  tellCutoff: ({ cell, cost, limit }) =>
    `This route takes ${counted(cost, 'move')} to ${cell}, and the limit is ${limit}, so the call returns false at once.`,
  tellCutoffOfTotal: 'At {cell} f would be {total}, and the limit is {limit}, so the call returns false at once.',
  tellFound: ({ number, moves }) => `Path ${number}, in gold, takes ${counted(moves, 'move')}. Count it, and go on.`,
  tellStop: 'The search has reached the step limit.',

  sayPathsCounted: ({ count, moves }) =>
    `Solved: there are ${count} paths from S to T. None is shorter than the gold one, which takes ${counted(moves, 'move')}.`,
  sayOnlyPath: ({ moves }) => `Solved: there is just one path from S to T, and it takes ${counted(moves, 'move')}.`,
  sayStepLimit:
    'The step limit stops the search after {steps} steps. A path may still exist. Try a smaller maze, or fewer loops.',
  sayStepLimitCounting: ({ steps, count }) =>
    `The step limit stops the search after ${steps} steps, with ${counted(count, 'path')} found. There may be more.`,

  paths: 'Paths',
  previousPath: 'Previous path',
  nextPath: 'Next path',
  pathOf: 'Path {number} of {count}',
  pathOfSome: 'Path {number} of {count}+',
  pathsSoFar: '{number} found',
} satisfies Phrases;

declare module '../../../../element/text/strings.js' {
  interface StringKeys extends KeysOf<typeof strings> {}
}
