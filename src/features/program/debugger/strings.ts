import type { KeysOf } from '../../../element/text/strings.js';
import type { Phrases } from '../../../lang/phrase.js';

export const debuggerStrings = {
  debugByLine: 'Step through the program',
  debugLineBack: 'Back',
  debugLine: 'Next line',
  debugOver: 'Over call',
  debugOut: 'Out of call',
  debugStack: 'Call stack',
  debugDepth: 'depth {count}',
  debugMoreCalls: 'Earlier calls not listed: {count}',
  debugTopLevel: 'top level',
  debugAtLine: 'line {line}',
  debugReturns: 'returns {value}',
  debugReceived: 'got {value}',
  debugRaises: 'ends in an error',
  debugVariables: 'Variables',
  debugNoVariables: 'None yet.',
  debugOuter: 'From outside this function',
  debugSize: 'size {count}',
  debugSpoken: 'Line {line}, in {call}.',
  debugSpokenResult: 'Line {line}, in {call}: {result}.',
} satisfies Phrases;

declare module '../../../element/text/strings.js' {
  interface StringKeys extends KeysOf<typeof debuggerStrings> {}
}
