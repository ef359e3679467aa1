// The program's own stack, queue or heap. The items that leave it are a witness to the position.
import type { Cell, Maze } from '../../../core/maze/maze.js';
import { cellOf } from '../../positions.js';
import { type CoordinateSystem, inCells, placeOf } from './coordinates.js';
import { numbersOf, type Period, SHARED, type Slot, type Timeline } from './timeline.js';
import { groupsAmong, type VariableGroup } from './variable-groups.js';

/** A cell joins or leaves the program's own stack, queue or heap. A cell may be in it several times. */
export interface FrontierChange {
  moment: number;
  cell: Cell;
  joins: boolean;
}

function* listChanges({ moments }: Timeline, from: number, until: number) {
  for (let moment = from; moment < Math.min(until, moments.length); moment++) {
    for (const access of moments[moment].accesses ?? []) {
      if (access[0] !== 'add' && access[0] !== 'take') continue;
      yield { moment, joins: access[0] === 'add', list: access[1], numbers: access[2] };
    }
  }
}

/** An item may be a whole path, whose last place is the one that counts. */
const withLast = (numbers: Record<string, number>) =>
  numbersOf({ text: '', numbers, size: Number(/^\[(\d)/.exec(Object.keys(numbers).at(-1) ?? '')?.[1]) + 1 });

/** The numbers in the items that leave each list, as if variables held them. A list that is only emptied is left out. */
export function* takenGroups(
  timeline: Timeline,
  { from, until }: Period,
  hasFloors: boolean,
): Generator<VariableGroup> {
  const lists = new Map<number, Map<string, Slot>>();
  const refilled = new Set<number>();
  for (const { moment, joins, list, numbers } of listChanges(timeline, from, until)) {
    if (joins && lists.has(list)) refilled.add(list);
    if (joins) continue;
    const slots = lists.get(list) ?? lists.set(list, new Map()).get(list)!;
    for (const [name, number] of Object.entries(withLast(numbers))) {
      const { history } = slots.get(name) ?? slots.set(name, { name, history: [] }).get(name)!;
      history.push({ moment, frame: timeline.frames[0], linesRun: 0, site: timeline.moments[moment - 1].line, number });
    }
  }
  for (const list of refilled)
    for (const group of groupsAmong(SHARED, [...lists.get(list)!.values()], hasFloors)) yield { ...group, list };
}

/** Returns undefined if the list gives a cell that was not seen to join it, other than the one that it began with. */
export function frontierOf(
  { group, system }: { group: VariableGroup; system: CoordinateSystem },
  timeline: Timeline,
  { from, until }: Period,
  maze: Maze,
) {
  const changes: FrontierChange[] = [];
  const counts = new Uint32Array(maze.cellCount);
  let hasTaken = false;
  for (const { moment, joins, list, numbers } of listChanges(timeline, from, until)) {
    if (list !== group.list) continue;
    const all = withLast(numbers);
    const own = group.slots.map(({ name }) => all[name]);
    if (own.some((number) => number === undefined)) return undefined;
    const cell = cellOf(maze, placeOf(inCells(own, system.scale), system, maze));
    if (cell === undefined) continue;
    if (joins) counts[cell]++;
    else if (counts[cell] > 0) counts[cell]--;
    else if (hasTaken) return undefined;
    else changes.push({ moment: changes.at(-1)?.moment ?? moment - 1, cell, joins: true });
    hasTaken ||= !joins;
    changes.push({ moment, cell, joins });
  }
  return changes;
}
