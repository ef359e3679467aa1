import type { KeysOf } from '../../element/text/strings.js';
import type { Phrases } from '../../lang/phrase.js';

export const strings = {
  code: 'Code',
  language: 'Language',
  pseudocode: 'Pseudocode',
  pseudocodeKeywords: 'if, else, for each, for, while, repeat, until, return, break, continue, true, false',
  python: 'Python',
  java: 'Java',
  javascript: 'JavaScript',
  ownListing: 'This course',
  noListing: 'This algorithm has no listing.',
  callerWaits: 'returns here',
  depthVariable: 'depth',
  resultVariable: 'returns',
  receivedVariable: 'got back',
  wallVariable: 'wall',
  wallBetween: 'between {from} and {cell}',
  queueVariable: 'in queue',
  stackVariable: 'on stack',
} satisfies Phrases;

declare module '../../element/text/strings.js' {
  interface StringKeys extends KeysOf<typeof strings> {}
}
