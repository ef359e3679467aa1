// A print at the top of a recursive function also shows the calls that only test a wall and return. This file finds
// those calls, which it names probes.
import type { Grid } from '../../core/maze/grid.js';
import type { Position } from '../../core/maze/maze.js';
import { around, openCellOf } from '../positions.js';
import type { PrintedEvent } from './events.js';

/**
 * This many walls with no move beyond them show that the program prints its probes. Fewer are enough if it never goes
 * on from a wall.
 */
const MIN_WALL_PROBES = 4;

const keyOf = ({ row, col, level }: Position) => `${row} ${col} ${level}`;

/** Returns the same events, with the verb `probe` for each visit that only tests its cell. */
export function withProbes(grid: Grid, events: PrintedEvent<Position>[]): PrintedEvent<Position>[] {
  const visits = events.filter(({ verb, place }) => verb === 'visit' && place);
  /** Each cell entered, with the place printed after it. */
  const entered = new Map([[keyOf(grid.position(grid.start)), '']]);
  /** The neighbours of the entered cells. */
  const inReach = new Set(around(grid, grid.position(grid.start)).map(keyOf));
  const walls = new Map<string, PrintedEvent<Position>>();
  const probes = new Set<PrintedEvent<Position>>();
  let [wallProbes, goesOnFromWall] = [0, false];

  for (const [index, event] of visits.entries()) {
    const place = event.place!;
    const [key, near] = [keyOf(place), around(grid, place).map(keyOf)];
    const next = keyOf(visits[index + 1]?.place ?? place);
    if (!entered.has(key) && !inReach.has(key)) {
      if (wallProbes < MIN_WALL_PROBES) return events;
      goesOnFromWall = true;
      for (const other of near) probes.delete(walls.get(other)!);
    }
    if (openCellOf(grid, place) === undefined) {
      walls.set(key, event);
      probes.add(event);
      if (!goesOnFromWall) wallProbes++;
    } else if (entered.has(key) && index > 0) {
      // A call that really enters again begins as it did the first time.
      if (next !== entered.get(key)) probes.add(event);
    } else {
      entered.set(key, next);
      for (const other of near) inReach.add(other);
    }
  }
  return wallProbes < 2 ? events : events.map((event) => (probes.has(event) ? { ...event, verb: 'probe' } : event));
}
