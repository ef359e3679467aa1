import type { KeysOf } from '../../element/text/strings.js';
import type { Phrases } from '../../lang/phrase.js';

export const strings = {
  laneShown: 'Details of',
  sayRace: '{name} has tried {tried}.',
  sayRaceOver: '{name} tried {tried}. {sentence}',
  sayRaceFilling: '{name} has filled {filled} and tried {tried}.',
  sayRaceFillingOver: '{name} filled {filled} and tried {tried}. {sentence}',
  statTriedOrFilled: 'Tried or filled',
  statFrontierOrDepth: 'Largest frontier or depth',
  raceNote: '{name}: {sentence}',
  costAboveLeast: '{cost} (+{excess})',
  logWithFilled: '{filled} filled, {line}',
  logInRace: '{name}: {line}',
} satisfies Phrases;

declare module '../../element/text/strings.js' {
  interface StringKeys extends KeysOf<typeof strings> {}
}
