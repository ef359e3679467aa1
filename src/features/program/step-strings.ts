import type { KeysOf } from '../../element/text/strings.js';
import { counted, type Phrases } from '../../lang/phrase.js';

export const stepStrings = {
  sayOwnReady: 'Your program’s run begins at the next step.',
  sayTraceReady: 'The printed trace begins at the next step.',
  sayOwnTry: 'The program tries {cell}.',
  sayOwnAgain: 'The program is at {cell} again.',
  sayOwnMove: 'The program goes {direction} from {from} to {cell}.',
  sayOwnBack: 'The program goes back from {cell}.',
  sayOwnReturn: 'The program returns from {cell}, and reports success.',
  sayOwnLook: 'The program looks {direction} at {cell}, and goes no further that way.',
  sayOwnAdd: 'The program adds {cell} to the cells that it has yet to try.',
  sayOwnPath: ({ moves }) => `The program gives a path of ${counted(moves, 'move')}.`,
  sayOwnUnsure: 'As it is read now, this step is at {cell}.',
  sayOwnOffGrid: 'The position is {cell}, which is off the grid.',
  sayOwnThroughWall: 'The program goes from {from} to {cell}, though a wall is in the way.',
  sayOwnInWall: 'The program tries {cell}, which is a wall.',
  sayOwnJump: 'The program jumps from {from} to {cell}, which is not next to it.',
  sayOwnEnded: 'The run ends here.',
  sayOwnFailed: 'The program fails here, with an error.',
  sayOwnTimedOut: 'The program had not ended, and was stopped here at a limit.',
  sayOwnHalted: 'The program was stopped here.',
  sayOwnFound: 'The program ends, and reports that it found the goal.',
  sayOwnNotFound: 'The program ends, and reports that it found no path.',
  logOwnOffGrid: 'OFF THE GRID {cell}',
  logOwnThroughWall: 'TRY {cell} through a wall',
  logOwnInWall: 'TRY {cell} in a wall',
  logOwnJump: 'TRY {cell} by a jump',
  logOwnEnded: 'END',
  logOwnFailed: 'END with an error',
  logOwnTimedOut: 'END at a limit',
  logOwnHalted: 'END by Stop',
  logOwnFound: 'END, reporting success',
  logOwnNotFound: 'END, reporting no path',
} satisfies Phrases;

declare module '../../element/text/strings.js' {
  interface StringKeys extends KeysOf<typeof stepStrings> {}
}
