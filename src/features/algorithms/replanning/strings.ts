import type { KeysOf } from '../../../element/text/strings.js';
import { counted, type Phrases, where } from '../../../lang/phrase.js';

export const strings = {
  logRoute: 'ROUTE — cost {cost}, {examined} examined',
  tellRoute: ({ cost, examined }) =>
    `Plan from here: the route costs ${cost}, found by examining ${counted(examined, 'cell')}.`,
  logNoRoute: 'NO ROUTE — {examined} examined',
  logRouteFailed: 'ROUTE — {failure}, {examined} examined',
  tellNoRoute: 'No route is found from here.',
  logOpen: 'OPEN {place}',
  tellOpen: (slots) => `The wall ${where(slots)} vanishes.`,
  logUntrap: 'UNTRAP {cell}',
  tellUntrap: 'The trap at {cell} vanishes.',
  sayWalkReady: 'The walk will begin at S, {cell}.',
  sayArrived: ({ moves, cost }) => `The walker has arrived, after ${counted(moves, 'move')} that cost ${cost}.`,
  sayWalkOverflow: 'Stack overflow: the search goes past the depth limit. A path may still exist.',
  logWalkSummary: ({ moves, cost }) => `Walked ${counted(moves, 'move')}, cost ${cost}`,
  legendAbandoned: 'Route given up',
} satisfies Phrases;

declare module '../../../element/text/strings.js' {
  interface StringKeys extends KeysOf<typeof strings> {}
}
