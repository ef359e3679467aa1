import type { KeysOf } from '../../element/text/strings.js';
import type { Phrases } from '../../lang/phrase.js';

export const strings = {
  stats: 'Stats',
  statTrapsCrossed: 'Traps crossed',
  statTrapsAvoided: 'Traps avoided',
  statFilled: 'Cells filled',
  statBacktracks: 'Backtracks',
  statDeepest: 'Greatest depth',
  statLargestFrontier: 'Largest frontier',
  statReplans: 'Replans',
  statWork: 'Cells per replan',
  statTime: 'Time per replan',
  milliseconds: '{time} ms',
  downloadCsv: 'Changes as CSV',
  statDeadEnds: 'Dead ends',
  statOnSolution: 'Cells on the solution',
  percent: '{percent} %',
} satisfies Phrases;

declare module '../../element/text/strings.js' {
  interface StringKeys extends KeysOf<typeof strings> {}
}
