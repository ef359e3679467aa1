import type { KeysOf } from '../../text/strings.js';
import type { Phrases } from '../../../lang/phrase.js';

/** The words of the result card. */
export const resultStrings = {
  result: 'Result',
  resultScore: 'Score: {score} of {outOf}',
  resultAttempt: 'Attempt {number}',
  resultAttemptBy: 'Attempt {number} by {student}',
  resultCode: 'Result code',
  resultCodeToHandIn: 'Result code. To hand in your work, paste all of it where your teacher asks.',
  resultTooLarge: 'This work is too large for a result code.',
  resultCopy: 'Copy code',
  resultCopyByHand: 'Not copied. Select the code and copy it yourself.',
  resultRetake: 'Try again',
} satisfies Phrases;

export const savedWorkStrings = {
  savedWorkOffer: 'This browser has other saved work for this task. Open it only if it is yours.',
  savedWorkTime: 'Saved on',
  savedWorkNoTime: 'Unknown date',
  savedWorkOpen: 'Open saved work',
  savedWorkOpenDraft: 'Open saved program',
  savedWorkDecline: 'Do not open',
  savedWorkUnsaved:
    'Your work is not being saved, because this browser’s storage is full or blocked. Before you close this page, finish your work or copy it.',
  savedWorkOutdated: 'Your last changes could not be saved. This is an older version of your work.',
} satisfies Phrases;

declare module '../../text/strings.js' {
  interface StringKeys extends KeysOf<typeof resultStrings & typeof savedWorkStrings> {}
}
