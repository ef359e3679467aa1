// What findings say. A finding carries a key and slots, so that the element can say it in its own language and numbering.
import { ENGLISH, type Message, render, type Values } from '../../lang/message.js';
import type { Grid } from '../../core/maze/grid.js';
import type { Position } from '../../core/maze/maze.js';
import { sideKey, type Side } from '../../core/maze/sides.js';
import { SIDE_STRINGS } from '../../core/shapes/side-names.js';

export const FINDING_STRINGS = {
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
};

/** A place, a direction and a loop are named by whoever shows them. `null` in a loop stands for cells left out. */
export type Slot = string | number | Message | { place: Position } | { side: Side } | { loop: (Position | null)[] };

export interface Phrased {
  key: keyof typeof FINDING_STRINGS;
  slots: Record<string, Slot>;
}

export interface Namer {
  place(position: Position): string;
  side(side: Side): string;
}

/** The slots with their places and directions named. */
export function worded(slots: Phrased['slots'], namer: Namer): Values {
  const word = (slot: Slot) => {
    if (typeof slot !== 'object' || 'key' in slot) return slot;
    if ('place' in slot) return namer.place(slot.place);
    if ('side' in slot) return namer.side(slot.side);
    return slot.loop.map((place) => (place ? namer.place(place) : '…')).join(' → ');
  };
  return Object.fromEntries(Object.entries(slots).map(([name, slot]) => [name, word(slot)]));
}

const SIDE_NAMES: Record<string, string> = SIDE_STRINGS;

export function inEnglish(grid: Grid, { key, slots }: Phrased): string {
  const words = worded(slots, {
    place: ({ row, col, level }) => `(${row}, ${col})${grid.levels > 1 ? ` on floor ${level}` : ''}`,
    side: (side) => SIDE_NAMES[sideKey(side)] ?? sideKey(side),
  });
  return render({ key, template: FINDING_STRINGS[key], values: words }, ENGLISH);
}
