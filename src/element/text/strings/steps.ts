import type { Phrases } from '../../../lang/phrase.js';

/** What each type of step does, where no call stack has more to tell. A feature has the words for its own types. */
export const STEP_STRINGS = {
  tellOther: 'The algorithm took a step of its own.',
  tellStart: 'Start carving at {cell}.',
  tellCarve: 'Open the wall between {from} and {cell}.',
  tellBack: 'Go back from {cell}.',
  tellTry: 'Go to {cell}.',
  tellReturn: '{cell} is on the path.',
  tellTooDeep: 'The call for {cell} is one too deep.',
  tellWithReason: '{sentence} {reason}',
} satisfies Phrases;
