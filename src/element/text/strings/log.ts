import { counted, type Phrases } from '../../../lang/phrase.js';

export const LOG_STRINGS = {
  recursionLog: 'Recursion log',
  plainLog: 'Log',
  followLog: 'Latest',
  logBuildStarted: '── Build started ──',
  logHidden: 'Hidden until you answer.',
  logSolveStarted: '── Solve started ──',
  logShortest: ({ moves }) => `Shortest path: ${counted(moves, 'move')}`,
  logNoSolution: 'No path exists',
  logAtDepth: '{action} — depth {depth}',
  logCarve: 'CARVE {cell}',
  logTry: 'TRY {cell}',
  logBack: 'BACK {cell}',
  logReturn: 'TRUE {cell}',
  logReturned: ({ count }) => `${counted(count, 'call')} returned true`,
  logReturning: '{returned}, now {cell}',
  logTooDeep: 'CALL {cell}',
  logOther: 'STEP',
  logStart: 'CARVE {cell}',
  logBetween: '{from} | {cell}',
} satisfies Phrases;
