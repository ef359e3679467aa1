// Sorts the accesses of a record by table, and notes for each where in the program it was made.
import { groupBy } from '../../group-by.js';
import { addTo, byMoment, MOMENTS_PER_YIELD } from '../moments.js';
import type { ProgramRecord, RecordedTable } from '../record.js';

export type Pair = [row: number, col: number];

export const keyOf = (first: number, second: number): number => first * 2 ** 22 + second;

export const distance = (a: Pair, b: Pair): number => Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]);

export const distinct = (places: Pair[]): Pair[] => [
  ...new Map(places.map((place) => [keyOf(...place), place])).values(),
];

/** One call of a function. A recursive call counts as part of the outermost call of that function. */
export interface Call {
  name: string;
  caller: Call | undefined;
  began: number;
  ended: number;
  isRecursive: boolean;
  /** The site from which it was called. */
  site: number;
}

/** A read or a write. Two have the same `site` if the same line made them, reached by the same chain of calls. */
export interface TableAccess {
  id: number;
  isWrite: boolean;
  moment: number;
  call: Call;
  site: number;
  /** If the row is missing, the second number is that of the access before. */
  place: Pair;
  isRowMissing: boolean;
  symbol: string | null;
  /** For a read that finds something that the program has written there: the moment of that write. */
  writtenAt?: number;
}

export interface Table {
  copies: RecordedTable[];
  /** All writes, and the reads that are not part of a scan. */
  accesses: TableAccess[];
}

export interface AccessLog {
  tables: Table[];
  /** The moments at which the program took something from a list. */
  takes: number[];
  /** The moments at which the program left one list for a new one, and took several things from each. */
  restarts: number[];
}

export function* accessLogOf({ moments, tables: copies }: ProgramRecord): Generator<number, AccessLog> {
  const tables = new Map<number, Table & { marks: Map<number, TableAccess> }>();
  for (const copy of copies) {
    if (!tables.has(copy.id)) tables.set(copy.id, { copies: [], accesses: [], marks: new Map() });
    tables.get(copy.id)!.copies.push(copy);
  }
  const [takes, lists] = [[] as number[], new Map<number, number[]>()];
  const sites = new Map<number, number>();
  const ended = moments.length - 1;
  const stack = [
    { call: { name: '', caller: undefined, began: 0, ended, isRecursive: false, site: 0 } as Call, line: 0 },
  ];
  /** A generator or a coroutine is called again at the line where it paused. */
  const suspended = new Map<string, Call>();
  function siteOf({ call, line }: (typeof stack)[0]): number {
    const key = keyOf(call.site, line);
    return sites.get(key) ?? sites.set(key, sites.size + 1).size;
  }

  for (const [moment, { kind, line, name = '', accesses = [] }] of moments.entries()) {
    if (moment % MOMENTS_PER_YIELD === 0) yield 0;
    const running = stack.at(-1)!;
    for (const access of accesses) {
      if (access[0] === 'take') takes.push(addTo(lists, access[1], moment));
      const table = access.length === 5 && tables.get(access[1]);
      if (!table) continue;
      const [kind, id, first, second, symbol] = access;
      const place: Pair = [first, second ?? table.accesses.at(-1)?.place[1] ?? 0];
      const [isWrite, isRowMissing, mark] = [kind === 'write', second === null, table.marks.get(keyOf(...place))];
      const writtenAt = mark?.symbol === symbol ? mark.moment : undefined;
      const { call } = running;
      const site = siteOf(running);
      table.accesses.push({ id, isWrite, moment, call, site, place, isRowMissing, symbol, writtenAt });
      if (isWrite) table.marks.set(keyOf(...place), table.accesses.at(-1)!);
    }
    if (kind === 'line') running.line = line;
    else if (kind === 'call' && moment > 0) {
      const resumed = suspended.get(`${name} ${line}`);
      let call: Call | undefined = resumed ? undefined : running.call;
      // Functions with no name, and methods of two classes, may share a name and yet be different functions.
      while (call && !(call.caller && call.name === name && moments[call.began].line === line)) call = call.caller;
      if (call) call.isRecursive = true;
      call ??= resumed ?? {
        name,
        caller: running.call,
        began: moment,
        ended,
        isRecursive: false,
        site: siteOf(running),
      };
      stack.push({ call, line });
    } else if (kind !== 'call' && stack.length > 1) {
      const { call } = stack.pop()!;
      call.ended = moment;
      if (line !== moments[call.began].line) suspended.set(`${call.name} ${line}`, call);
    }
  }
  // A recursion may hand each call a copy of a table.
  const copied = new Map<string | number, Table[]>();
  for (const [id, table] of tables) {
    let call: Call | undefined = table.accesses[0]?.call;
    while (call && !call.isRecursive) call = call.caller;
    addTo(copied, call ? `${call.began} ${table.copies[0].name}` : id, table);
  }
  const joined: Table[] = [];
  for (const group of copied.values()) {
    yield 0;
    const accesses = withoutScans(group.flatMap((table) => table.accesses).sort(byMoment));
    joined.push({ copies: group.flatMap(({ copies }) => copies).sort(byMoment), accesses });
  }
  const long = [...lists.values()].filter(({ length }) => length > 2);
  const restarts = long.filter(([first], at) => at > 0 && long[at - 1].at(-1)! < first).map(([first]) => first);
  // Calls that a limit cut short last until the end.
  for (const { call } of stack) call.ended = ended;
  return { tables: joined, takes, restarts };
}

/**
 * Whether places follow each other line by line along an axis, perhaps several times over. A sweep that ends in its
 * first line is known only by beginning at the edge, with no other reads in between.
 */
function isSweep(places: Pair[], along: number, isUnbroken: boolean): boolean {
  let [steps, lines] = [0, 0];
  for (let index = 1; index < places.length; index++) {
    const [before, place] = [places[index - 1], places[index]];
    const [down, across] = [place[1 - along] - before[1 - along], place[along] - before[along]];
    if (down === 0 && across === 1) steps++;
    else if (down !== 0 && across < -1 && place[along] === places[0][along]) lines++;
    else if (distance(place, before) > 0 && distance(place, places[0]) > 0) return false;
  }
  return lines > 0 || (isUnbroken && steps > 0 && places[0][along] === 0);
}

function coversRowByRow(places: Pair[]): boolean {
  const moves = places.slice(1).map(([row, col], at) => [row - places[at][0], col - places[at][1]]);
  const area = (places.at(-1)![0] + 1) * places.reduce((width, [, col]) => Math.max(width, col + 1), 0);
  return (
    moves.every(([down, across]) => (down || across) >= 0) &&
    moves.filter(([, across]) => across < -1).length > 1 &&
    places.length > area / 2
  );
}

/**
 * Whether one call goes through most of a table row by row, as drawing does that skips the cells of a path. It may do
 * so after every move, and a limit may cut the last time short.
 */
function isSweepWithGaps(reads: TableAccess[]): boolean {
  const rounds: Pair[][] = [[]];
  for (const { place } of reads.filter(({ call }) => call === reads[0].call)) {
    if (place[0] < (rounds.at(-1)!.at(-1) ?? place)[0]) rounds.push([]);
    rounds.at(-1)!.push(place);
  }
  return !reads[0].call.isRecursive && (rounds.length > 2 ? rounds.slice(0, -1) : rounds).every(coversRowByRow);
}

/** Whether a line keeps reading one place while the search moves on, as it does to see if the goal has been marked. */
function watchesOnePlace(own: TableAccess[], reads: TableAccess[]): boolean {
  const [{ place, site }] = own;
  if (own.length < 4 || own.some((read) => distance(read.place, place) > 0)) return false;
  const following = reads.filter((_, index) => reads[index - 1]?.site === site).map((read) => read.place);
  return distinct(following).length > 3 && following.some((other) => distance(other, place) > 2);
}

/**
 * Leaves out the reads by which a program goes through a table in order, as it does to print it or to find a mark, and
 * those by which it watches one place.
 */
function withoutScans(accesses: TableAccess[]): TableAccess[] {
  const reads = accesses.filter(({ isWrite }) => !isWrite);
  const bySite = groupBy(reads, ({ site }) => site);
  const [scanning, watching] = [new Set<number>(), new Set<number>()];
  for (const [index, read] of reads.entries()) {
    const own = bySite.get(read.site)!;
    if (read !== own[0]) continue;
    const places = own.map(({ place }) => place);
    const isUnbroken = !read.call.isRecursive && reads[index + own.length - 1] === own.at(-1);
    if ([0, 1].some((along) => isSweep(places, along, isUnbroken)) || isSweepWithGaps(own)) scanning.add(read.site);
    if (watchesOnePlace(own, reads)) watching.add(read.site);
  }
  // A line that only ever reads at or beside the place of a scan is part of that scan.
  const searching = new Set<number>();
  let scan: TableAccess | undefined;
  for (const read of reads) {
    if (scanning.has(read.site)) scan = read;
    else if (scan?.call !== read.call || distance(scan.place, read.place) > 1) searching.add(read.site);
  }
  return accesses.filter(({ site, isWrite }) => isWrite || (searching.has(site) && !watching.has(site)));
}
