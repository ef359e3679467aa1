import type { KeysOf } from '../text/strings.js';
import { type Phrases, where } from '../../lang/phrase.js';

/** Words that several features use. Each that does passes them on with its own. */
export const kitStrings = {
  sidePanels: 'Panels',
  solveCall: 'solve{cell}',
  true: 'true',
  false: 'false',
  solver: 'Solver',
  statLength: 'Path length',
  statCost: 'Cost',
  statTried: 'Cells tried',
  noFigure: '–',
  noPath: 'no path',
  gaveUp: 'gave up',
  overflowed: 'overflow',
  stopped: 'stopped',
  undo: 'Undo',
  redo: 'Redo',
  swap: 'Swap wall and floor',
  copied: 'Copied.',
  copyByHand: 'The clipboard is not available here. Copy this text:',
  openWhole: 'Open the whole lesson in a new tab',
  openWholeByHand: 'No tab could be opened from here. Copy this address into a new one:',
  tellWall: (slots) => `A wall goes up ${where(slots)}.`,
  tellMove: 'Move to {cell}.',
  tellTrap: 'A trap appears at {cell}. It costs {cost} to enter.',
  logWall: 'WALL {place}',
  logMove: 'MOVE {cell}',
  logTrap: 'TRAP {cell} — cost {cost}',
} satisfies Phrases;

declare module '../text/strings.js' {
  interface StringKeys extends KeysOf<typeof kitStrings> {}
}
