// A print at the top of a recursive function also shows the calls that only look at a wall and return.
import type { Grid } from '../../core/maze/grid.js';
import type { Position } from '../../core/maze/maze.js';
import type { Event } from './events.js';
import { around, openCellOf } from '../positions.js';

/** So many walls with nothing beyond them show the habit; fewer will do if no wall at all is gone on from. */
const PLAINLY_LOOKS = 4;

const keyOf = ({ row, col, level }: Position) => `${row} ${col} ${level}`;

/** The same events, with each visit that is only a look called so. */
export function withLooks(grid: Grid, events: Event<Position>[]): Event<Position>[] {
  const visits = events.filter(({ verb, place }) => verb === 'visit' && place);
  /** Each cell entered, with the place printed after it. */
  const entered = new Map([[keyOf(grid.position(grid.start)), '']]);
  /** The places beside those. */
  const inReach = new Set(around(grid, grid.position(grid.start)).map(keyOf));
  const walls = new Map<string, Event<Position>>();
  const looks = new Set<Event<Position>>();
  let [wallLooks, goesOnFromWall] = [0, false];

  for (const [index, event] of visits.entries()) {
    const place = event.place!;
    const [key, near] = [keyOf(place), around(grid, place).map(keyOf)];
    const next = keyOf(visits[index + 1]?.place ?? place);
    if (!entered.has(key) && !inReach.has(key)) {
      if (wallLooks < PLAINLY_LOOKS) return events;
      goesOnFromWall = true;
      for (const other of near) looks.delete(walls.get(other)!);
    }
    if (openCellOf(grid, place) === undefined) {
      walls.set(key, event);
      looks.add(event);
      if (!goesOnFromWall) wallLooks++;
    } else if (entered.has(key) && index > 0) {
      // A call that really enters again begins as it did the first time.
      if (next !== entered.get(key)) looks.add(event);
    } else {
      entered.set(key, next);
      for (const other of near) inReach.add(other);
    }
  }
  return wallLooks < 2 ? events : events.map((event) => (looks.has(event) ? { ...event, verb: 'look' } : event));
}
