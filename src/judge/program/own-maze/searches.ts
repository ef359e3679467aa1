// Finds the searches of a run: the stretches in which a program's reads of a table spread from place to place.
import { between, byMoment, momentOf } from '../moments.js';
import type { Moment, ProgramRecord } from '../record.js';
import {
  type AccessLog,
  accessLogOf,
  type Call,
  distance,
  distinct,
  keyOf,
  type Pair,
  type Table,
  type TableAccess,
} from './accesses.js';
import {
  BY_ROWS,
  contentOf,
  countsOf,
  type Entry,
  laidOut,
  type Layout,
  mayBeMaze,
  mazesHeld,
  type MazeTable,
  placeIn,
  placesOf,
  sourceOf,
  stepOf,
} from './tables.js';

/** A read of the maze, in its rows and columns. A place outside it, even a negative one, is as the program gave it. */
export interface MazeRead {
  moment: number;
  row: number;
  /** This is null if the row itself is missing. */
  col: number | null;
  /** This is null if nothing is there. */
  symbol: string | null;
}

/** One search that a run made. */
export interface SearchSpan {
  /** The indices of its first and last moments. */
  from: number;
  to: number;
  /** The function that searched, or the empty string for the top level. */
  name: string;
  /** This is empty if the program searched through `passages`, or only a graph. */
  reads: MazeRead[];
  layout: Layout;
  /** The reads by which the search was found: of its maze, or else of its graph or its visited places. */
  looks: { moment: number; place: Pair }[];
  /** The maze as it was when the search began, if the search read it or a graph that was made from it. */
  maze?: MazeTable;
  /** The moment at which a sweep began to build what may have been searched. The maze existed by then. */
  sweptAt?: number;
  /** How many other tables the search read that may say where it can go. */
  rivals: number;
}

/** Reads of one table that belong together. */
interface Stretch {
  table: Table;
  reads: TableAccess[];
  call: Call;
  /** Stretches have the same loop if their reads are made by the same lines, or by lines that take turns. */
  loop: number;
}

/** A stretch that may be a search. Only the candidates with the highest `merit` in a run are searches. */
interface Candidate extends Stretch, Pick<SearchSpan, 'maze' | 'rivals'> {
  rank: number;
  merit: number;
  isSweep: boolean;
}

const MAX_SEARCHES = 100;

const firstOf = ({ reads }: Stretch) => reads[0].moment;
const lastOf = ({ reads }: Stretch) => reads.at(-1)!.moment;
const isWithin = (call: Call | undefined, outer: Call): boolean =>
  !!call && (call === outer || isWithin(call.caller, outer));
const placesIn = (reads: TableAccess[]) => distinct(reads.map(({ place }) => place));
const isApart = (a: Pair, b: Pair, step: number) => Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1])) > 2 * step;

/** Whether a call repeats another with a larger limit: one number has grown, and all other arguments are the same. */
function goesDeeper(before: Moment['changes'] = {}, after: Moment['changes'] = {}): boolean {
  const changed = Object.keys(after).filter((name) => after[name]?.text !== before[name]?.text);
  return changed.length < 2 && changed.every((name) => Number(after[name]?.text) > Number(before[name]?.text));
}

/** Cuts the reads of a table where a loop ends or starts anew, and around each call that reads beyond one cell's neighbours. */
function cut(table: Table, reads: TableAccess[], step: number, restarts: number[]): Stretch[] {
  const [firstPlaces, wide] = [new Map<Call, Pair>(), new Set<Call>()];
  const lastUses = new Map<number, number>();
  for (const [index, { call, place, site }] of reads.entries()) {
    lastUses.set(site, index);
    for (let each: Call | undefined = call; each && !wide.has(each); each = each.caller) {
      if (!firstPlaces.has(each)) firstPlaces.set(each, place);
      if (isApart(firstPlaces.get(each)!, place, step)) wide.add(each);
    }
  }
  const stretches: Stretch[] = [];
  let [loop, loopEnd] = [0, -1];
  for (const [index, read] of reads.entries()) {
    let { call } = read;
    while (call.caller && !wide.has(call) && !call.isRecursive) call = call.caller;
    const last = stretches.at(-1);
    if (index > loopEnd && !(call.isRecursive && last?.call === call)) loop++;
    loopEnd = Math.max(loopEnd, lastUses.get(read.site)!);
    const isAnew = last && !call.isRecursive && between(restarts, lastOf(last) + 1, read.moment, Number).length > 0;
    if (last?.call === call && last.loop === loop && !isAnew) last.reads.push(read);
    else stretches.push({ table, reads: [read], call, loop });
  }
  return stretches;
}

/** Whether most places are near an earlier one, and they are more than the neighbours of one cell. */
function spreads(reads: TableAccess[], step: number): boolean {
  const [places, seen, offsets] = [placesIn(reads), new Set<number>(), [0, -step, step, -2 * step, 2 * step]];
  const near = places.filter(([row, col]) => {
    const isNear = offsets.some((down) => offsets.some((across) => seen.has(keyOf(row + down, col + across))));
    seen.add(keyOf(row, col));
    return isNear;
  });
  const isWide =
    reads[0].call.isRecursive ||
    places.slice(0, 6).some((first) => places.some((place) => distance(place, first) > 2 * step));
  return near.length >= Math.max(2, 0.7 * places.length - 1) && isWide;
}

const during = (accesses: TableAccess[], stretch: Stretch) =>
  between(accesses, firstOf(stretch), lastOf(stretch), momentOf);

/** A search keeps track of where it has been, or of where to go next. Building a graph and painting a path do not. */
const keepsTrack = (stretch: Stretch, all: TableAccess[], takes: number[]): boolean =>
  stretch.call.isRecursive ||
  between(takes, firstOf(stretch), lastOf(stretch), Number).length > 0 ||
  during(all, stretch).some(({ isWrite, writtenAt = -1 }) => !isWrite && writtenAt >= firstOf(stretch));

/** Whether every read is on or beside a place that moves line by line through the table, as when a graph is built. */
function sweeps(reads: TableAccess[], step: number): boolean {
  const places = reads.flatMap(({ place, isRowMissing }) => (isRowMissing ? [] : [place]));
  return [0, 1].some((along) => {
    let [centre, lineEnds] = [-Infinity, 0];
    for (const [index, place] of places.entries()) {
      const [line, at] = [place[1 - along] / step, place[along] / step];
      const around = [keyOf(line - 1, at), ...[-1, 0, 1].map((by) => keyOf(line, at + by)), keyOf(line + 1, at)];
      const next = around.find((key) => key >= centre);
      if (next === undefined) return false;
      centre = next;
      if (index > 0 && places[index - 1][along] - place[along] > 2 * step) lineEnds++;
    }
    return lineEnds > 1;
  });
}

/** Whether `next` is more of the same search: another round, level or branch of it. */
function continues(stretch: Stretch, next: Stretch, all: TableAccess[], moments: Moment[], step: number): boolean {
  const [{ call, reads }, [{ place }]] = [stretch, next.reads];
  const isSameLoop = stretch.loop === next.loop;
  if (isSameLoop && distance(reads[0].place, place) === 0) {
    if (isWithin(next.call, call)) return call !== next.call;
    // The last round may be short, since it ends at the goal.
    const hasGrown = next.reads.length > reads.length || !isWithin(reads[0].call, call);
    return hasGrown && goesDeeper(moments[call.began].changes, moments[next.call.began].changes);
  }
  // The neighbours of the start may be read before the loop.
  const isOpening = reads.length > 1 && !call.isRecursive && reads.every((read) => !isApart(read.place, place, step));
  if (!isSameLoop && isOpening && isWithin(next.call, call) && placesIn(reads).length > 2) return true;
  if (!isSameLoop && !(call.isRecursive && call.name === next.call.name)) return false;
  const findsMark = ({ writtenAt = -1, isWrite }: TableAccess) =>
    !isWrite && writtenAt >= firstOf(stretch) && writtenAt <= lastOf(stretch) + 1;
  const isNear = reads.findLast((read) => !isApart(read.place, place, step));
  return !!isNear && distance(reads[0].place, place) > 0 && during(all, next).some(findsMark);
}

/** What a stretch may be reading. The lower its `rank`, the likelier that is the maze. */
function subjectOf(stretch: Stretch, step: number, record: ProgramRecord, all: TableAccess[]) {
  const { table, reads } = stretch;
  const writes = during(table.accesses, stretch).filter(({ isWrite }) => isWrite);
  // A search may mark its start before it reads anything, with a symbol that it goes on to use.
  const before = table.accesses.findLast(({ isWrite, moment }) => isWrite && moment < firstOf(stretch));
  const isStartMark =
    before && distance(before.place, reads[0].place) <= step && writes.some(({ symbol }) => symbol === before.symbol);
  const { name, rows, entries } = contentOf(table, reads[0], isStartMark ? before : undefined);
  if (rows) {
    const [[, commonest] = ['', 0]] = countsOf(rows.flat());
    const isBlank = commonest >= rows.length * rows[0]?.length - 1 && writes.length > 0;
    if (!mayBeMaze(rows)) return rows[0]?.length > 2 ? { rank: 5 } : undefined;
    if (isBlank) return { rank: 4 };
    // A table of booleans that is indexed by x and y is shown as the text from which it was made.
    const members = placesOf(rows, (symbol) => /^true$/i.test(symbol)).map((place): Entry => [...place, 'true']);
    const texts =
      members.length > 0
        ? mazesHeld(record, firstOf(stretch)).filter((held) => countsOf(held.rows.flat()).size > 2)
        : [];
    const text = sourceOf(members, 1, texts, reads[0].place);
    const maze = text?.layout.isColumnFirst ? text : { name, rows, layout: BY_ROWS };
    // A table of two columns is more often a list of moves.
    return { rank: rows[0].length === 2 ? 2.5 : Number(writes.length > 0), maze };
  }
  const keys = entries.map(([first, second]): Pair => [first, second]);
  const known = new Set(keys.map((key) => keyOf(...key)));
  if (keys.length < 3 || writes.some(({ place }) => !known.has(keyOf(...place)))) return { rank: 4 };
  const source = sourceOf(
    entries,
    stepOf([...keys, reads[0].place]),
    mazesHeld(record, firstOf(stretch)),
    reads[0].place,
  );
  const marked = during(all, stretch).flatMap(({ isWrite, place }) => (isWrite ? [place] : []));
  const maze = source ?? laidOut(name, entries, stepOf([...keys, ...placesIn(reads)]), marked);
  const isGraph = entries.some(([, , symbol]) => /^[<[({]/.test(symbol));
  if (isGraph) return { rank: 3, maze: source };
  return maze && mayBeMaze(maze.rows) ? { rank: writes.length > 0 ? 2.5 : 2, maze } : { rank: 4 };
}

/** `isShort` asks for the stretches of a maze that end before they spread, as a search does that fails at once. */
function* candidatesOf(record: ProgramRecord, log: AccessLog, all: TableAccess[], isShort: boolean) {
  const [{ moments }, { tables, takes, restarts }] = [record, log];
  const found: Candidate[] = [];
  for (const table of tables) {
    yield 0;
    const reads = table.accesses.filter(({ isWrite }) => !isWrite);
    const step = table.copies[0].rows ? 1 : stepOf(placesIn(reads));
    const stretches: Stretch[] = [];
    let wasHelper = false;
    for (const next of cut(table, reads, step, restarts)) {
      yield 0;
      const last = stretches.at(-1);
      // Calls that keep no track themselves may be the helpers of one search.
      const isHelper = !keepsTrack(next, all, takes);
      const areHelpers = wasHelper && isHelper && last?.loop === next.loop;
      wasHelper = isHelper;
      if (last && (areHelpers || continues(last, next, all, moments, step))) {
        for (const read of next.reads) last.reads.push(read);
        Object.assign(last, { call: next.call, loop: next.loop });
      } else if (stretches.push(next) > 10 * MAX_SEARCHES) break;
    }
    for (const stretch of stretches.filter(({ reads }) =>
      isShort ? placesIn(reads).length > 1 : spreads(reads, step),
    )) {
      yield 0;
      const subject = found.length < 4 * MAX_SEARCHES ? subjectOf(stretch, step, record, all) : undefined;
      if (!subject || (isShort && subject.rank > 1)) continue;
      // A generator opens walls that it has not read.
      const read = new Set(stretch.reads.map(({ place }) => keyOf(...place)));
      const writes = during(table.accesses, stretch).filter(({ isWrite }) => isWrite);
      const carves =
        table.copies[0].rows && writes.filter(({ place }) => !read.has(keyOf(...place))).length > 1 + writes.length / 3;
      const hasTrack = keepsTrack(stretch, all, takes);
      const isSweep = !hasTrack && sweeps(stretch.reads, step);
      found.push({
        ...stretch,
        ...subject,
        rivals: 0,
        isSweep,
        merit: carves || isSweep ? 0 : 1 + Number(hasTrack) * 2 + Number(!!subject.maze),
      });
    }
  }
  return found;
}

/** The searches of a run, in order. If none can be told apart, the run after any sweep is one search. */
export function* searchesOf(record: ProgramRecord): Generator<number, SearchSpan[]> {
  const { moments } = record;
  const log = yield* accessLogOf(record);
  yield 0;
  const all = log.tables.flatMap(({ accesses }) => accesses).sort(byMoment);
  const spreading = yield* candidatesOf(record, log, all, false);
  const found = spreading.length > 0 ? spreading : (yield* candidatesOf(record, log, all, true)).slice(0, 1);

  // Of the tables that are read at the same time, one stands for the search. The others hold its notes.
  const chosen: Candidate[] = [];
  for (const each of found.sort((a, b) => a.rank - b.rank || b.reads.length - a.reads.length)) {
    const same = chosen.find((other) => firstOf(other) <= lastOf(each) && firstOf(each) <= lastOf(other));
    if (!same) chosen.push(each);
    else if (each.rank === 0 && each.table !== same.table) same.rivals++;
  }
  chosen.sort((a, b) => firstOf(a) - firstOf(b));
  // Tracing a path back reads the notes of an earlier search, and adds nothing to them.
  const likely = chosen.filter((each, index) => {
    const earlier = chosen.slice(0, index).findLast(({ maze, merit }) => maze && merit > 0);
    const accesses = during(all, each);
    const written = new Set(accesses.filter(({ isWrite }) => isWrite).map(({ id }) => id));
    const isNote = ({ id, writtenAt = -1 }: TableAccess) =>
      writtenAt >= firstOf(earlier!) && writtenAt <= lastOf(earlier!) && !written.has(id);
    return !earlier || !accesses.some(isNote);
  });
  const merit = Math.max(1, ...likely.map((each) => each.merit));
  const searches = likely.filter((each) => each.merit === merit).slice(0, MAX_SEARCHES);

  yield 0;
  const spans = searches.map((search, index): SearchSpan => {
    const { reads, maze, rank, rivals } = search;
    let { call } = search;
    for (const read of reads) while (!isWithin(read.call, call)) call = call.caller!;
    // What is printed between two searches is taken to be the answer of the first.
    const [earlier, next] = [chosen[chosen.indexOf(search) - 1], searches[index + 1]];
    const endOf = (one: Stretch, other: Stretch) => {
      const printed = moments.slice(lastOf(one), firstOf(other)).findLastIndex(({ output }) => output);
      return Math.max(lastOf(one) + Math.max(0, printed), one.call.ended < firstOf(other) ? one.call.ended : 0);
    };
    const layout = maze?.layout ?? BY_ROWS;
    const looks = reads.map(({ moment, place }) => ({ moment, place: placeIn(layout, ...place) }));
    const readOf = ({ moment, isRowMissing, symbol }: TableAccess, at: number): MazeRead => {
      const [row, col] = looks[at].place;
      return {
        moment,
        row,
        col: isRowMissing ? null : col,
        symbol: layout === BY_ROWS ? symbol : (maze!.rows[row]?.[col] ?? null),
      };
    };
    return {
      from: earlier && lastOf(earlier) > call.began ? endOf(earlier, search) : call.began,
      to: next && firstOf(next) < call.ended ? endOf(search, next) : call.ended,
      name: (search.call.isRecursive ? search.call : call).name,
      reads: rank < 3 ? reads.map(readOf) : [],
      layout,
      looks,
      maze,
      rivals,
    };
  });
  const to = Math.max(0, moments.length - 1);
  if (spans.length > 0) return spans;
  // The variables of a sweep move from cell to cell, and must not be taken for the position.
  const sweep = chosen.findLast(({ isSweep }) => isSweep);
  const from = sweep ? Math.min(to, (sweep.call.caller ? sweep.call.ended : lastOf(sweep)) + 1) : 0;
  const sweptAt = sweep && firstOf(sweep);
  return [{ from, to, name: '', reads: [], layout: BY_ROWS, looks: [], sweptAt, rivals: 0 }];
}
