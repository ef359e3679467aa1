import { counted, type Phrases } from './phrase.js';

export const LOG_STRINGS = {
  recursionLog: 'Recursion log',
  plainLog: 'Log',
  followLog: 'Latest',
  logBuildStarted: '── Build started ──',
  logBuildComplete: '── Maze complete ──',
  logSolveStarted: '── Solve started ──',
  logSolved: '── SOLVED ──',
  logNoPath: '── NO PATH ──',
  logStopped: '── STOPPED ──',
  logSummary: ({ tried, backtracks, moves }) =>
    `${counted(tried, 'add')}, ${counted(backtracks, 'backtrack')}, path of ${counted(moves, 'move')}`,
  logShortest: ({ moves }) => `Shortest path: ${counted(moves, 'move')}`,
  logNoSolution: 'No path exists',
  logAtDepth: '{action} — depth {depth}',
  logCarve: 'CARVE {cell}',
  logTry: 'TRY {cell}',
  logBack: 'BACK {cell}',
  logReturn: 'TRUE {cell}',
  logRefusedOutside: 'REFUSE {cell} outside',
  logRefusedWall: 'REFUSE {cell} wall',
  logRefusedVisited: 'REFUSE {cell} visited',
  logTooDeep: 'CALL {cell}',
  logOverflow: '── STACK OVERFLOW ──',
  logOther: 'STEP',
} satisfies Phrases;
