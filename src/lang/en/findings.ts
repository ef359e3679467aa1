// What the judge finds wrong with a student's search.
import type { Phrases } from '../phrase.js';

export const findingStrings = {
  findingThroughWall: 'It goes through the wall between {from} and {cell}. Test for a wall before each move.',
  findingIntoWall: 'It goes into {cell}, which is a wall. Test for a wall before going on from a cell.',
  findingOutside: 'It goes to {cell}, which is off the grid. Test all four edges: a negative index may give no error.',
  findingOutsideShape: 'It goes to {cell}, which is outside the maze. Test that a place is a cell before going there.',
  findingNoCell: 'It goes to cell number {number}, which this maze does not have.',
  findingJump: 'It jumps from {from} to {cell}, which is not next to it. A move changes the row or the column by one.',
  findingJumpPlain: 'It jumps from {from} to {cell}, which is not next to it.',
  findingUnreached: 'It jumps to {cell}, which is not next to any cell that it has been to.',
  findingWrongStart: 'It begins at {cell}, but the start is {start}.',
  findingLoop:
    'It keeps entering the same cells: {loop}. Mark each cell as visited, and test that mark before entering a cell.',
  findingStuck: 'It tries {cell} again and again, and never moves on.',
  findingMissedMove: 'From {from} it never goes {direction}, though the way to {cell} is open.',
  findingDroppedResult:
    'It reached the goal, but the call at {cell} does not pass that on. When a recursive call succeeds, return its result.',
  findingDeniedGoal: 'It reached the goal at {cell}, but reports that there is no path.',
  findingFalseSuccess: 'It reports success, but never reached the goal.',
  findingPathStart: 'Its path begins at {cell}, but the start is {start}.',
  findingPathEnd: 'Its path ends at {cell}, which is not the goal.',
  findingPathGap: 'Its path is broken: {cell} comes after {from}, but is not next to it.',
  findingPathWall: 'Its path is broken: a wall blocks the way from {from} to {cell}.',
  findingNotShortest: 'Its path has {found} moves, but there is a path of {best}.',
  findingNotCheapest: 'Its path costs {found}, but there is a path that costs {best}.',
  findingDiverges: 'Here it first differs from {solver}: it tries {cell}, where {solver} tries {expected}.',
  findingDivergesInOrder:
    'It follows {solver} in the order {order} until here. Then it tries {cell}, where {solver} tries {expected}.',
  findingError: 'It stops with an error: {message}',
  findingPlainError: 'It stops with an error.',
  findingTimeout: 'It was still running at the limit, so it was stopped. Look for a loop that never ends.',
  remarkOtherOrder: 'It follows {solver} with the directions in the order {order}. That is no fault.',
  remarkSideWalls:
    'Its walls seem to be on the sides of its cells. Such walls cannot be drawn here, so its moves are shown without them, and are not checked.',
  remarkTooLong:
    'The run is too long to record, so only its first part is shown. It was still reaching new cells, so this is no fault. Try a smaller maze.',
  adviceSymptom: 'This is only the symptom. The mistake may be on another line.',
  adviceMoves: 'Look at the directions, and at the tests that refuse a move.',
  adviceStart: 'Look at how the start is found, and at the order of row and column.',
  adviceResult: 'Look at the test for the goal, and at each return.',
  advicePath: 'Look at the lines that add a cell to the path or remove one.',
  adviceOrder: 'Look at how the next cell is chosen, and when a cell is marked as visited.',
  adviceDropped: 'The successful result arrives on this line, and is not returned.',
  adviceLeavesLoop: 'This line returns inside the loop, so the loop tries nothing more.',
  adviceRaised: 'This line raised the error. If it looks right, check where its variables are set.',
} satisfies Phrases;
