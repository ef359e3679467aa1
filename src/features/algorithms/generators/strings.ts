import type { KeysOf } from '../../../element/text/strings.js';
import type { Phrases } from '../../../lang/phrase.js';

export const strings = {
  logClear: 'CLEAR all inner walls',
  tellClear: 'Start from an open grid, with no inner walls.',
  logSkip: 'KEEP {place}',
  tellSkip: 'Keep the wall between {from} and {cell}.',
  logFrontier: 'FRONTIER {cell}',
  tellFrontier: '{cell} joins the frontier.',
  logRetire: 'DROP {cell}',
  tellRetire: '{cell} leaves the frontier.',
  logScan: 'SCAN {cell}',
  tellScan: 'Look at {cell}.',
  logWalk: 'WALK {cell}',
  tellWalk: 'Walk to {cell}.',
  logErase: 'ERASE {cell}',
  tellErase: 'Erase {cell} from the walk.',
  tellWalkStart: 'Begin a walk at {cell}.',
  sayClearReady: 'Every wall is standing. The inner ones are cleared first.',
  sayCarveBackPlain: 'Return from {cell} to {caller}.',
  logLoop: 'LOOP {place}',
  tellLoop: 'Open the wall between {from} and {cell}, which makes a loop.',
  idleTraps: 'This maze has only one route, so traps cannot change it. Add loops to give the search a choice.',
} satisfies Phrases;

declare module '../../../element/text/strings.js' {
  interface StringKeys extends KeysOf<typeof strings> {}
}
