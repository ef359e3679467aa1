// Works out which symbols of a program's maze are walls, and where its start and goals are.
import { isGoalLetter, isStartLetter } from '../../../core/formats/reader.js';
import type { Changes, ProgramRecord } from '../record.js';
import { commonSymbolsOf, fitOf, SIDES, symbolAt, transposed } from './search.js';
import {
  commentedDigitsFor,
  comparedPlaces,
  constantsFor,
  isWordFor,
  isWritten,
  refusedDigit,
  seeksLastCell,
  withoutComments,
} from './source-hints.js';
import { countsOf, type Rows } from './tables.js';
import type { Pair, Walk } from './walks.js';

const WALL_SIGN = /^[#█▓■%@xw+|\u2500-\u257f⬛]$/iu;
const isFloorSign = (symbol: string) => /^([ .·⬜]|path)$/iu.test(symbol) || isWordFor('floor', symbol);
/** The lead in votes that leaves no doubt. */
const CLEAR_LEAD = 3;

/** Whether most of what is not `wall` can be reached from the start, as it can in a maze. */
function isMostlyConnected(rows: Rows, wall: string, start: Pair): boolean {
  const left = rows.map((row) => row.map((symbol) => symbol !== wall));
  const open = left.flat().filter(Boolean).length;
  const reached = [start];
  for (const [row, col] of reached) {
    for (const [down, across] of SIDES) {
      if (!left[row + down]?.[col + across]) continue;
      left[row + down][col + across] = false;
      reached.push([row + down, col + across]);
    }
  }
  return reached.length > 0.75 * open;
}

/** Each kind of evidence votes for or against a symbol being the wall. */
export function wallsOf(rows: Rows, source: string, search: Walk | undefined, start: Pair | undefined) {
  const code = withoutComments(source);
  const commonSymbols = commonSymbolsOf(rows);
  const counts = countsOf(rows);
  if (commonSymbols.length < 2) return { walls: [], isSure: false };
  const edge = [...rows[0], ...rows.at(-1)!, ...rows.slice(1, -1).flatMap((row) => [row[0], row.at(-1)])];
  const fit = (walls: string[]) => (search ? fitOf(search.places, rows, walls) : { reached: 0, unreachable: 0 });
  const isRespected = (walls: string[]) => fit(walls).reached > 2 && fit(walls).unreachable === 0;
  const isWallSign = (symbol: string) =>
    WALL_SIGN.test(symbol) || isWordFor('wall', symbol) || (symbol === '-' && counts.has('|'));

  const votesFor = (symbol: string) => {
    const evidence: [boolean, number][] = [
      [constantsFor('wall', code).includes(symbol), 6],
      [constantsFor('floor', code).includes(symbol), -6],
      [isWallSign(symbol), 5],
      [isFloorSign(symbol), -5],
      [isRespected([symbol]), 4],
      [start !== undefined && symbolAt(rows, start) === symbol, -3],
      [start === undefined && /\b0, ?0\)/.test(code) && rows[0][0] === symbol, -3],
      [start !== undefined && isMostlyConnected(rows, symbol, start), 2],
      [edge.filter((each) => each !== symbol).length <= 2 && symbolAt(rows, start ?? [1, 1]) !== symbol, 2],
      [commentedDigitsFor('wall', source).includes(symbol), 2],
      [commentedDigitsFor('floor', source).includes(symbol), -2],
      [refusedDigit(code) === symbol, 1],
      [/^(1|true)$/i.test(symbol), 0.5],
    ];
    return evidence.reduce((sum, [holds, votes]) => sum + (holds ? votes : 0), 0);
  };
  const ranked = commonSymbols.map((symbol) => ({ symbol, votes: votesFor(symbol) })).sort((a, b) => b.votes - a.votes);
  const [wall, floor] = [ranked[0], ranked.at(-1)!];

  // A third symbol may be more wall, more floor, or several goals.
  const others = ranked.slice(1, -1).map(({ symbol }) => symbol);
  const walls = [
    wall.symbol,
    ...others.filter(
      (symbol) => isWallSign(symbol) && (!isRespected([wall.symbol]) || isRespected([wall.symbol, symbol])),
    ),
  ];
  const isPlain = (symbol: string) => walls.includes(symbol) || isFloorSign(symbol) || /^[EGT]$/.test(symbol);
  return { walls, isSure: wall.votes - floor.votes >= CLEAR_LEAD && others.every(isPlain) };
}

/** A place as the program writes it, in either order. */
interface Written {
  names: string[];
  numbers: number[];
}

export interface Evidence {
  rows: Rows;
  record: ProgramRecord;
  /** The source, without comments. */
  code: string;
  search: Walk | undefined;
}

const NAMES = {
  start: /(^| )(start|begin|source|src|entrance|entry|origin|init(ial)?)|^s ?[xyrcij]$/,
  goal: /(^| )(goal|end|exit|finish|target|dest|dst|final|stop)|^[egtf] ?[xyrcij]$/,
};
const MAX_MOMENTS = 50_000;

const isSame = (one: Pair | undefined, other: Pair | undefined): boolean => String(one) === String(other);

const wordsOf = (name: string) =>
  name
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replace(/[_.]/g, ' ')
    .toLowerCase();

/** The letter of the axis that a name refers to: `r` for `end_row`, `x` for `goal.x`. */
const axisOf = (name = '') => /(r)ow$|(c)ol(?:umn)?$|([xyrcij])$/.exec(name.toLowerCase())?.slice(1).find(Boolean);

export function placesOf(rows: Rows, isWanted: (symbol: string) => boolean): Pair[] {
  return rows.flatMap((symbols, row) =>
    symbols.flatMap((symbol, col): Pair[] => (isWanted(symbol) ? [[row, col]] : [])),
  );
}

function* numbersIn(changes: Changes | undefined): Generator<[string, number]> {
  for (const [name, value] of Object.entries(changes ?? {}))
    for (const [accessPath, number] of Object.entries(value?.numbers ?? {})) yield [name + accessPath, number];
}

/**
 * What the names of two coordinates share: `end` for `end[0]`, `goal_` for `goal_x`. Returns undefined for any other
 * name.
 */
function stemOf(name: string): string | undefined {
  const stem = name.replace(/\[[01]\]$|(row|col(umn)?|[xyrcij])$|(?<=^|\.)(row|col|[xy])_/i, '');
  return stem === name || /path|time|parent|prev/i.test(name) ? undefined : stem;
}

/** The places held by variables named like this end when the search began, the latest first. */
function namedPlaces(end: keyof typeof NAMES, { record, search }: Evidence): Written[] {
  const groups = new Map<string, Map<string, number>>();
  const groupOfName = new Map<string, string | undefined>();
  const until = search?.began ?? MAX_MOMENTS;
  for (const [index, { changes, outer }] of record.moments.slice(0, until + 200).entries()) {
    for (const [name, number] of [...numbersIn(changes), ...numbersIn(outer)]) {
      if (!groupOfName.has(name)) groupOfName.set(name, NAMES[end].test(wordsOf(name)) ? stemOf(name) : undefined);
      const id = groupOfName.get(name);
      if (!id) continue;
      const group = groups.get(id) ?? new Map<string, number>();
      if (index > until && group.has(name)) continue;
      if (index <= until) groups.delete(id);
      groups.set(id, group.set(name, number));
    }
  }
  const pairs = [...groups.values()].filter(({ size }) => size >= 2).reverse();
  return pairs.map((group) => ({ names: [...group.keys()].slice(0, 2), numbers: [...group.values()].slice(0, 2) }));
}

/**
 * A written place may have its row or its column first. Returns whichever are in the maze, in the program's usual order
 * first.
 */
function possiblePlacesOf({ names, numbers }: Written, { rows, search }: Evidence): Pair[] {
  const place = numbers.slice(0, 2) as Pair;
  const axis = axisOf(names[0]);
  const usualOrder = axis ? (search?.names.map(axisOf).indexOf(axis) ?? -1) : -1;
  const isColumnFirst = usualOrder >= 0 ? usualOrder === 1 : axis === 'c' || (axis !== 'r' && search?.isColumnFirst);
  return (isColumnFirst ? [transposed(place), place] : [place, transposed(place)]).filter(
    (each) => symbolAt(rows, each) !== undefined,
  );
}

function markedPlaces(end: keyof typeof NAMES, { rows, code }: Evidence, walls: readonly string[] = []): Pair[] {
  const [counts, constants] = [countsOf(rows), constantsFor(end, code)];
  const isLetter = end === 'start' ? isStartLetter : isGoalLetter;
  const symbols = [...counts.keys()].filter(
    (symbol, rank) => (rank > 1 || counts.get(symbol) === 1) && !walls.includes(symbol),
  );
  const mark =
    symbols.find((symbol) => constants.includes(symbol) || isWordFor(end, symbol)) ?? symbols.findLast(isLetter);
  const places = placesOf(rows, (symbol) => symbol === mark);
  return end === 'start' && places.length > 1 ? [] : places;
}

export function startOf(evidence: Evidence): Pair | undefined {
  const began = evidence.search?.places[0];
  const named = namedPlaces('start', evidence).flatMap((written) => possiblePlacesOf(written, evidence));
  const [marked] = markedPlaces('start', evidence);
  if (marked) return marked;
  // The position variables may join the search only at its second cell, or work back from the goal.
  return named.find((place) => isSame(place, began)) ?? named[0] ?? began;
}

export function goalsOf(evidence: Evidence, start: Pair, walls: readonly string[]): { goals: Pair[]; isSure: boolean } {
  const { rows, record, code, search } = evidence;
  const isOpen = (place: Pair) => !walls.includes(symbolAt(rows, place) ?? walls[0]) && !isSame(place, start);
  const counts = countsOf(rows);
  const last: Pair = [rows.length - 1, rows[0].length - 1];
  const lone = placesOf(rows, (symbol) => counts.get(symbol) === 1).filter(isOpen);
  const named = namedPlaces('goal', evidence);
  const marked = markedPlaces('goal', evidence, walls).filter(isOpen);
  if (marked.length > 0) return { goals: marked, isSure: true };

  const ofWritten = (all: Written[]) =>
    all.map((each) => possiblePlacesOf(each, evidence).filter((place) => !isSame(place, start)));
  const candidates = [
    ...ofWritten(named),
    lone.length === 1 ? lone : [],
    ...ofWritten(comparedPlaces(code)),
    seeksLastCell(code) ? [last] : [],
  ].find(({ length }) => length > 0);
  if (candidates) {
    // A goal on a wall may be intended, to test a maze with no way out. Only the run can show that row and column are
    // swapped.
    const isReached = (place: Pair) => isOpen(place) && isSame(place, search?.last);
    const goal = candidates.find(isReached) ?? candidates.find(isOpen) ?? candidates[0];
    return { goals: [goal], isSure: goal === candidates[0] || isReached(goal) };
  }

  // The cell where the program stopped is only a guess at the goal, unless its source or its maze agrees.
  const pathEnds = record.paths.flatMap(({ places }) => {
    const ends = [places[0], places.at(-1)!].map((numbers) => possiblePlacesOf({ names: [], numbers }, evidence)[0]);
    return ends.some((end) => isSame(end, start)) ? ends.filter((end) => end && isOpen(end)) : [];
  });
  const stops = search ? [search.last, ...pathEnds].filter(isOpen) : pathEnds;
  const written = stops.find((place) => isWritten(search?.isColumnFirst ? transposed(place) : place, code));
  if (written) return { goals: [written], isSure: true };
  const assumedGoal = search?.returnedTrue ? search.last : pathEnds.at(0);
  const open = placesOf(rows, (symbol) => !walls.includes(symbol)).filter(isOpen);
  const doors = open.filter(([row, col]) => row === 0 || col === 0 || row === last[0] || col === last[1]);
  const isWalledIn = doors.length <= 4 && !isOpen(last);
  if (assumedGoal && isOpen(assumedGoal)) {
    const isDoor = isWalledIn && doors.some((door) => isSame(door, assumedGoal));
    return { goals: isDoor ? doors : [assumedGoal], isSure: isDoor || isSame(assumedGoal, open.at(-1)) };
  }
  if (isWalledIn && doors.length > 0) return { goals: doors, isSure: doors.length === 1 };
  return { goals: [open.at(-1) ?? start], isSure: false };
}
