import { counted, type Phrases } from '../../../lang/phrase.js';

export const ENDING_STRINGS = {
  sayBuilt: 'The maze is complete. Can you see a way from S to T?',
  sayOverflow: ({ limit, cell }) =>
    `Stack overflow: the call for ${cell} goes past the limit of ${counted(limit, 'frame')}. The search is lost.`,
  saySolved: ({ moves }) => `Solved: the gold path from S to T takes ${counted(moves, 'move')}.`,
  sayNoPath: 'The search has run out of cells to try: it found no path from S to T.',
  sayStopped: 'The run stopped here.',
  saySolvedAtCost: ({ moves, cost }) =>
    `Solved: the gold path from S to T takes ${counted(moves, 'move')} and costs ${cost}.`,
  sayEndedEarly: 'The search ended without a path. A path may still exist.',
  logBuildComplete: '── Maze complete ──',
  logSolved: '── SOLVED ──',
  logNoPath: '── NO PATH ──',
  logStopped: '── STOPPED ──',
  logSummary: ({ tried, backtracks, moves }) =>
    `${counted(tried, 'add')}, ${counted(backtracks, 'backtrack')}, path of ${counted(moves, 'move')}`,
  logOverflow: '── STACK OVERFLOW ──',
  sayCircling: 'The search is going in circles, so it gives up. A path may still exist.',
} satisfies Phrases;
