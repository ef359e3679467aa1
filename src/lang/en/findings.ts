// What the judge finds wrong with a student's search.
import type { Phrases } from '../phrase.js';

export const findingStrings = {
  findingThroughWall: 'The program goes through the wall between {from} and {cell}. Test for a wall before each move.',
  findingIntoWall:
    'The program goes into {cell}, which is a wall. Check that a cell is not a wall before you continue from it.',
  findingOutside:
    'The program goes to {cell}, which is outside the grid. Check all four edges, because a negative index does not always cause an error.',
  findingOutsideShape:
    'The program goes to {cell}, which is outside the maze. Check that a cell is in the maze before you move to it.',
  findingNoCell: 'The program goes to cell number {number}, which this maze does not have.',
  findingJump:
    'The program jumps from {from} to {cell}, which is not next to it. A move changes the row or the column by one.',
  findingJumpPlain: 'The program jumps from {from} to {cell}, which is not next to it.',
  findingUnreached: 'The program jumps to {cell}, which is not next to any cell that it has visited.',
  findingWrongStart: 'The program begins at {cell}, but the start is {start}.',
  findingLoop:
    'The program keeps entering the same cells: {loop}. Mark each cell as visited, and do not enter a visited cell.',
  findingStuck: 'The program tries {cell} again and again, and never moves on.',
  findingMissedMove: 'The program never goes {direction} from {from}, although no wall blocks the move to {cell}.',
  findingDroppedResult:
    'The program reached the goal, but the call at {cell} does not return that result. When a recursive call succeeds, return its result.',
  findingDeniedGoal: 'The program reached the goal at {cell}, but reports that there is no path.',
  findingFalseSuccess: 'The program reports success, but never reached the goal.',
  findingPathStart: 'The program’s path begins at {cell}, but the start is {start}.',
  findingPathEnd: 'The program’s path ends at {cell}, which is not the goal.',
  findingPathGap: 'The program’s path is broken: {cell} comes after {from}, but is not next to it.',
  findingPathWall: 'The program’s path is broken: a wall blocks the way from {from} to {cell}.',
  findingNotShortest: 'The program’s path has {found} moves, but there is a path with only {best}.',
  findingNotCheapest: 'The program’s path costs {found}, but there is a path that costs {best}.',
  findingDiverges:
    'This is the first step where the program differs from {solver}. It tries {cell}, but {solver} tries {expected}.',
  findingDivergesInOrder:
    'The program follows {solver} in the order {order} until here. Then it tries {cell}, but {solver} tries {expected}.',
  findingError: 'The program stops with an error: {message}',
  findingPlainError: 'The program stops with an error.',
  findingTimeout:
    'The program reached the limit before it finished, so it was stopped. Look for a loop that never ends.',
  remarkOtherOrder: 'The program follows {solver} with the directions in the order {order}. That is not a mistake.',
  remarkSideWalls:
    'The program’s maze seems to have walls between its cells. This page cannot draw those walls, so the moves are shown without them and are not checked.',
  remarkTooLong:
    'The run is too long to record, so only its first part is shown. The program was still visiting new cells, so this is not a mistake. Try a smaller maze.',
  adviceSymptom: 'The problem appears here, but the mistake may be on another line.',
  adviceMoves: 'Check your list of directions, and the conditions that reject a move.',
  adviceStart: 'Look at how the start is found, and at the order of row and column.',
  adviceResult: 'Look at the test for the goal, and at each return.',
  advicePath: 'Look at the lines that add a cell to the path or remove one.',
  adviceOrder: 'Look at how the next cell is chosen, and when a cell is marked as visited.',
  adviceDropped: 'The call on this line succeeds, but its result is not returned.',
  adviceLeavesLoop: 'This line returns inside the loop, so the rest of the loop does not run.',
  adviceRaised: 'This line raised the error. If it looks right, check where its variables are set.',
} satisfies Phrases;
