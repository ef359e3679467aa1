import type { KeysOf } from '../../../element/text/strings.js';
import type { Phrases } from '../../../lang/phrase.js';

export const panelStrings = {
  tracingLabel: 'Trace the search',
  tracingIntro: 'You are the search. Follow these rules: each answer is worth a point.',
  tracingRules: 'Rules',
  tracingBegin: 'Begin',
  tracingNumber: 'Question {number}',
  tracingNumberSpoken: 'Question {number}.',
  tracingHint: 'Click a cell, or use the arrow keys and Enter. The timeline looks back at your steps.',
  tracingCostHint: 'Type a whole number, and press Enter.',
  tracingDecimalHint: 'Type a number with up to two decimals, and press Enter.',
  tracingKeys:
    'Choose a cell with the arrow keys and Enter. Shift+Tab leads to the buttons “{nothing}” and “{found}”, and then to the rules.',
  tracingCost: 'g =',
  tracingCheck: 'Answer',
  tracingLookingBack: 'You are looking back. No slip was made at this step.',
  tracingToQuestion: 'Back to the question',
  tracingToResult: 'Back to the result',
  tracingReview: 'Review slips',
  tracingEarlierSlip: 'Previous slip',
  tracingLaterSlip: 'Next slip',
  tracingUnfinished: 'This attempt is unfinished. It stops at question {number}.',
  tracingDone: 'The trace is complete. Score: {score} of {count}.',
  tracingStartAgain: 'Start again',
} satisfies Phrases;

declare module '../../../element/text/strings.js' {
  interface StringKeys extends KeysOf<typeof panelStrings> {}
}
