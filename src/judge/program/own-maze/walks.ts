// Finds the sequences of positions ("walks") that a program may have searched, when only the size of its maze is known.
import { Grid } from '../../../core/maze/grid.js';
import { isRowFirst, placeOf } from '../position/coordinates.js';
import { type Candidate, rank } from '../position/rank.js';
import { timelineOf } from '../position/timeline.js';
import type { Moment } from '../record.js';

export type Pair = [row: number, col: number];

export interface Walk {
  /** The names of the row and the column, such as `y` and `x`, or `cell[0]` and `cell[1]`. */
  names: string[];
  isColumnFirst: boolean;
  /** Each place is listed once, in the order in which the variables first held it. */
  places: Pair[];
  last: Pair;
  /** Whether the call that held the last place returned true. */
  returnedTrue: boolean;
  /** The moment of the first place, and the lines that were running then. */
  began: number;
  lines: number[];
  /** How much the variables move like a position. A good walk scores about 8. */
  score: number;
}

/** This much of a record is enough to recognise a maze. */
const MAX_MOMENTS = 200_000;
const MAX_WALKS = 24;

/** Whether the walk reads a table line by line, as printing does. */
function isScan({ places }: Walk): boolean {
  const [first] = places;
  return [0, 1].some((axis) => {
    const width = places.findIndex((place) => place[axis] !== first[axis]);
    const isInTurn = (place: Pair, index: number) =>
      place[axis] === first[axis] + Math.floor(index / width) && place[1 - axis] === first[1 - axis] + (index % width);
    return width > 2 && places.every(isInTurn);
  });
}

/**
 * The first search of each likely pair of variables. Both orders are listed, since only the walls can tell rows from
 * columns.
 */
export function* walksIn(moments: Moment[], rows: number, cols: number): Generator<number, Walk[]> {
  const field = new Grid(rows, cols);
  field.setAllPassages(true);

  function walkOf({ group, system, search: { samples }, score }: Candidate): Walk {
    const held = samples.map(({ numbers }): Pair => {
      const { row, col } = placeOf(numbers, system, field);
      return [row, col];
    });
    const began = samples[0].moment;
    const lines = [moments[began].line];
    for (let frame = timeline.frames[began]; frame.caller; frame = frame.caller)
      lines.push(moments[frame.began - 1].line);
    const { ended = -1 } = timeline.frames[samples.at(-1)!.moment];
    return {
      names: system.axes.map((axis) => group.slots[axis].name),
      isColumnFirst: !isRowFirst(system),
      places: [...new Map(held.map((place) => [String(place), place])).values()],
      last: held.at(-1)!,
      returnedTrue: /^true$/i.test(moments[ended]?.value?.text ?? ''),
      began,
      lines,
      score,
    };
  }

  const timeline = yield* timelineOf(moments.slice(0, MAX_MOMENTS));
  const candidates = (yield* rank(timeline, field, false)).filter(({ fit }) => fit.spread > 0.6 && !fit.isCounter);
  const likely = candidates
    .slice(0, 4 * MAX_WALKS)
    .map((candidate) => ({ ...candidate, walk: walkOf(candidate) }))
    .filter(({ walk }) => !isScan(walk));
  const walks = likely.slice(0, MAX_WALKS).map(({ group, system, score }) => {
    const own = likely.filter((other) => other.group === group && String(other.system.axes) === String(system.axes));
    const [first = own[0]] = own.filter(({ fit }) => fit.cells > 2).sort((a, b) => a.index - b.index);
    return Object.assign(first.walk, { score: Math.max(score, first.walk.score) });
  });
  return [...new Set(walks)].filter(({ places }) => places.length > 1);
}
