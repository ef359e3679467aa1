import type { KeysOf } from '../../element/text/strings.js';
import type { Phrases } from '../../lang/phrase.js';

export const strings = {
  cellSpoken: '{cell}. {sides}. {state}.',
  sidesOpen: 'Open {directions}',
  sidesClosed: 'No side is open',
  stateWall: 'Wall',
  stateUncarved: 'Not carved',
  stateUnvisited: 'Unvisited',
  stateUnmarked: 'Unmarked',
  stateCurrent: 'the current cell',
  stateNumber: 'number {label}',
  stateEstimate: 'estimate {label}',
  stateTotal: 'estimated total {label}',
  stateCost: 'costs {cost}',
} satisfies Phrases;

declare module '../../element/text/strings.js' {
  interface StringKeys extends KeysOf<typeof strings> {}
}
