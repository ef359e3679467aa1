// Makes mazes that are like a program's own: with its ends and its border, and of its size unless it takes any size.
import { pick, type Random, randomIndex, randomStream } from '../../../core/maze/random.js';
import { transposed } from '../grids.js';
import {
  beside,
  hasPath,
  isOpen,
  movesBy,
  type Place,
  placesOf,
  reachable,
  SIDES,
  tileAt,
  type Tiles,
  withTiles,
} from './tiles.js';

/** A program that tries every path makes about this many calls that enter a cell, which is within the work limit. */
const MAX_WALKS = 600;
const MAX_GENERATED_CELLS = 20_000;
const MAX_SHRINK_RUNS = 160;

/** For the rows and for the columns: how many at the beginning and at the end must stay, when the size changes. */
export type Margins = [first: number, last: number][];

const sizeOf = (tiles: Tiles) => [tiles.length, tiles[0].length];
/** Whether the top, left, bottom and right must stay as they are, since the program may rely on a wall there. */
export function borderOf(tiles: Tiles): boolean[] {
  const columns = transposed(tiles);
  const sides = [tiles[0], columns[0], tiles.at(-1)!, columns.at(-1)!];
  const gapsIn = (side: string[]) => side.filter((tile) => tile === '.').length;
  const hasOnlyDoors = gapsIn(sides.flat()) <= Math.min(4, sides.flat().length / 8);
  return sides.map((side) => hasOnlyDoors || (gapsIn(side) === 0 && side.includes('#') && side.length > 2));
}

/** The places with one of these symbols that are not part of the border. */
export function innerPlaces(tiles: Tiles, border: boolean[], symbols: string): Place[] {
  const [height, width] = sizeOf(tiles);
  return placesOf(tiles, symbols).filter(
    ([row, col]) => ![row, col, height - 1 - row, width - 1 - col].some((gap, side) => gap === 0 && border[side]),
  );
}

/**
 * Returns undefined if the program may depend on the size. `numbers` are those in its source. An end near an edge keeps
 * its distance from that edge, because the program may say (1, 1) or "the last row" although the end has a symbol.
 */
export function marginsOf(tiles: Tiles, numbers: number[], isMarked: (end: Place) => boolean): Margins | undefined {
  const ends = placesOf(tiles, 'ST');
  const [height, width] = sizeOf(tiles);
  const border = borderOf(tiles);
  const dependent = [...[height, width, height * width].flatMap((size) => [size, size - 1]), ...ends.flat()];
  if (numbers.some((number) => number > 1 && dependent.includes(number))) return undefined;
  const margins: Margins = [];
  for (const [axis, size] of [height, width].entries()) {
    let [first, last] = [Number(border[axis]), Number(border[axis + 2])];
    for (const end of ends) {
      const [isFirst, isLast] = [end[axis] < 2, end[axis] >= size - 2];
      if (isFirst === isLast && !isMarked(end)) return undefined;
      if (isFirst) first = Math.max(first, end[axis] + 1);
      else if (isLast) last = Math.max(last, size - end[axis]);
    }
    margins.push([first, last]);
  }
  return margins;
}

/** The mazes with one row (axis 0) or column (axis 1) less. */
function cuts(tiles: Tiles, margins: Margins, axis: number): Tiles[] {
  const lines = axis ? transposed(tiles) : tiles;
  const [first, last] = margins[axis];
  const isSpare = (index: number) => index >= first && index < lines.length - last && !/[ST]/.test(lines[index].join());
  return [...lines.keys()]
    .filter((index) => lines.length > 2 && isSpare(index))
    .map((index) => lines.filter((_, other) => other !== index))
    .map((left) => (axis ? transposed(left) : left));
}

/** The maze with rows and columns added or cut, until it has the wanted size or can lose no more. */
export function resized(tiles: Tiles, margins: Margins, size: number[]): Tiles {
  const border = borderOf(tiles);
  for (const axis of [0, 1]) {
    while (sizeOf(tiles)[axis] > size[axis]) {
      const [cut] = cuts(tiles, margins, axis);
      if (!cut) break;
      tiles = cut;
    }
    const lines = axis ? transposed(tiles) : [...tiles];
    const isBorder = (index: number) =>
      (index === 0 && border[1 - axis]) || (index === lines[0].length - 1 && border[3 - axis]);
    const added = lines[0].map((_, index) => (isBorder(index) ? '#' : '.'));
    while (lines.length < size[axis]) lines.splice(margins[axis][0], 0, [...added]);
    tiles = axis ? transposed(lines) : lines;
  }
  return tiles;
}

function hasFewWalks(tiles: Tiles): boolean {
  const left = withTiles(tiles, [], '#');
  let walks = 0;
  function walk(place: Place): boolean {
    if (!isOpen(left, place)) return true;
    left[place[0]][place[1]] = '#';
    const isWithin = ++walks <= MAX_WALKS + tiles.length * tiles[0].length && beside(place).every(walk);
    left[place[0]][place[1]] = '.';
    return isWithin;
  }
  return walk(placesOf(tiles, 'S')[0]);
}

/** Winding corridors without loops, which lead in every direction. */
function corridors(own: Tiles, inner: Place[], random: Random): Tiles {
  const tiles = withTiles(own, inner, '#');
  const closed = new Set(inner.map(String));
  const stack = reachable(tiles);
  const isDeadEnd = (place: Place) => beside(place).filter((near) => '.S'.includes(tileAt(tiles, near))).length === 1;
  while (stack.length > 0) {
    const choices = beside(stack.at(-1)!).filter((place) => closed.has(String(place)) && isDeadEnd(place));
    const next = pick(choices, random);
    if (!next) stack.pop();
    else {
      closed.delete(String(next));
      tiles[next[0]][next[1]] = '.';
      stack.push(next);
    }
  }
  return tiles;
}

/** Which of the four directions every path needs. */
const neededSides = (tiles: Tiles): string =>
  String(SIDES.map((side) => hasPath(tiles, undefined, movesBy(SIDES.filter((other) => other !== side)))));

/** Up to `count` different mazes, of which two in five have no path. They are the same at every call. */
export function mazesLike(own: Tiles, border: boolean[], count: number): Tiles[] {
  const random = randomStream(String(sizeOf(own)), 'like-own');
  const inner = innerPlaces(own, border, '#.');
  const some = (share: number) => inner.filter(() => random() < share);
  const made = new Map<string, Tiles>();
  const rounds = Math.max(count, Math.min(8 * count, MAX_GENERATED_CELLS / own.flat().length));
  for (let round = 0; round < rounds; round++) {
    const tiles =
      round % 3 === 0
        ? withTiles(withTiles(own, inner, '.'), some(0.1 + 0.35 * random()), '#')
        : withTiles(corridors(own, inner, random), some(randomIndex(5, random) / inner.length), '.');
    if (hasPath(tiles) && hasFewWalks(tiles)) made.set(String(tiles), tiles);
  }
  // Few mazes need a move away from the goal, so each set of needed directions takes its turn.
  const taken = new Map<string, number>();
  const withTurns = [...made.values()].map((tiles) => {
    const sides = neededSides(tiles);
    return { tiles, turn: taken.set(sides, (taken.get(sides) ?? 0) + 1).get(sides)! };
  });
  const sorted = withTurns.sort((a, b) => a.turn - b.turn).map(({ tiles }) => tiles);
  const solvable = sorted.slice(0, Math.ceil(0.6 * count));

  const unsolvable = new Map<string, Tiles>();
  for (let round = 0; solvable.length > 0 && round < count && unsolvable.size < 0.4 * count - 0.5; round++) {
    // Walls are added only until the path is cut, so that most of the maze can still be searched.
    let tiles = pick(solvable, random);
    for (let floor; hasPath(tiles) && (floor = innerPlaces(tiles, border, '.')).length > 0;)
      tiles = withTiles(tiles, [pick(floor, random)], '#');
    if (!hasPath(tiles)) unsolvable.set(String(tiles), tiles);
  }
  return [...solvable, ...unsolvable.values()];
}

export interface ShrinkOptions {
  border: boolean[];
  margins: Margins | undefined;
  /** The program may use one length for both the height and the width. */
  staysSquare: boolean;
  /** If this is set, no wall is removed, since an open maze is too much work even for a right program. */
  onlyFills: boolean;
}

/** Cuts rows and columns. Then it fills floor and, separately, removes walls, and returns the simpler result. */
export async function shrunk(
  failing: Tiles,
  { border, margins, staysSquare, onlyFills }: ShrinkOptions,
  stillFails: (candidate: Tiles) => Promise<boolean>,
): Promise<Tiles> {
  let runs = 0;
  const fails = async (tiles: Tiles) => runs++ < MAX_SHRINK_RUNS && (await stillFails(tiles));

  async function cut(tiles: Tiles): Promise<Tiles> {
    if (!margins) return tiles;
    const byRow = cuts(tiles, margins, 0);
    const smaller = staysSquare
      ? byRow.flatMap((each) => cuts(each, margins, 1)).slice(0, 16)
      : [...byRow, ...cuts(tiles, margins, 1)];
    for (const candidate of smaller) if (await fails(candidate)) return cut(candidate);
    return tiles;
  }

  /** Changes many cells at once while that works, and then fewer. */
  async function change(tiles: Tiles, from: string, to: string): Promise<Tiles> {
    for (let size = innerPlaces(tiles, border, from).length; size > 0; size >>= 1) {
      const places = innerPlaces(tiles, border, from);
      for (let end = places.length; end > 0; end -= size) {
        const candidate = withTiles(tiles, places.slice(Math.max(0, end - size), end), to);
        if (await fails(candidate)) tiles = candidate;
      }
    }
    return cut(tiles);
  }

  const small = await cut(failing);
  const filled = await change(small, '.', '#');
  if (onlyFills) return filled;
  runs = MAX_SHRINK_RUNS / 4;
  const opened = await change(small, '#', '.');
  const detailOf = (tiles: Tiles) =>
    tiles.flat().length + Math.min(...['#', '.'].map((symbol) => innerPlaces(tiles, border, symbol).length));
  return detailOf(opened) <= detailOf(filled) ? opened : filled;
}
