// Works out which symbols of a program's maze are walls, and where its start and goals are.
import { isGoalLetter, isStartLetter } from '../../../core/formats/reader.js';
import { distance, distinct, keyOf, type Pair } from './accesses.js';
import type { SearchSpan } from './searches.js';
import { countsOf, hasNumberedFloors, NOTHING, placesOf, type Rows, symbolAt } from './tables.js';
import type { Trail } from './trail.js';

export interface Evidence {
  rows: Rows;
  span: SearchSpan;
  trail: Trail;
  /** Whether the search came to its own end, and not to an error or a limit. */
  hasFinished: boolean;
}

const isWallSign = (symbol: string) => /^([#█▓■%@x*+|\u2500-\u257f⬛]|wall)$/iu.test(symbol.trim());
const isFloorSign = (symbol: string) => /^[.·⬜]?$/u.test(symbol.trim());
const isGoalSign = (symbol: string) =>
  isGoalLetter(symbol.trim()) || /^(goal|end|exit|finish|target|destination)$/i.test(symbol);
const isBinary = (symbols: string[]) => /^(0,1|false,true)$/i.test(String([...symbols].sort()));

const SIDES = [-1, 1].flatMap((step): Pair[] => [
  [step, 0],
  [0, step],
]);

function reachable(rows: Rows, walls: readonly string[], start: Pair): Pair[] {
  const left = rows.map((row) => row.map((symbol) => !walls.includes(symbol)));
  const reached = [start];
  left[start[0]][start[1]] = false;
  for (const [row, col] of reached) {
    for (const [down, across] of SIDES) {
      const next: Pair = [row + down, col + across];
      if (!left[next[0]]?.[next[1]]) continue;
      left[next[0]][next[1]] = false;
      reached.push(next);
    }
  }
  return reached;
}

export function startOf({ rows, span, trail }: Evidence): { start: Pair; isSure: boolean } {
  const counts = countsOf(rows.flat());
  const isLone = (symbol = '') => counts.get(symbol) === 1;
  const [marked] = placesOf(rows, (symbol) => isLone(symbol) && isStartLetter(symbol.trim()));
  const stood = [...trail.stands.values()].at(0)?.place;
  const [began] = [stood, span.looks[0]?.place].filter((place) => place && symbolAt(rows, place) !== undefined);
  // The variables may join the search only at its second cell, so a mark beside that cell leaves a doubt.
  const isBesideMark = marked && distance(began ?? marked, marked) <= 1 && !(began && isLone(symbolAt(rows, began)));
  if (isBesideMark) return { start: marked, isSure: !trail.isFromStart };
  if (began)
    return {
      start: began,
      isSure: (began === stood && trail.isFromStart) || distance(began, marked ?? [-1, -1]) === 0,
    };
  const isWalledIn = rows.every((row) => row[0] === rows[0][0]) && rows[0].length > 4;
  const [open = [0, 0] as Pair] = placesOf(
    rows,
    (symbol) => !isWallSign(symbol) && !(isWalledIn && symbol === rows[0][0]),
  );
  return { start: open, isSure: false };
}

/** Walls are the symbols that a search read and never went on from. */
export function wallsOf({ rows, span, trail }: Evidence, start: Pair): { walls: string[]; isSure: boolean } {
  const counts = countsOf(rows.flat());
  // Most of the numbers occur too seldom for the search to show that they are floors.
  if (hasNumberedFloors([...counts.keys()])) return { walls: ['#'], isSure: false };
  const symbolsAt = (places: Pair[]) => new Set(places.map(([row, col]) => rows.at(row)?.at(col)));
  const stands = [...trail.stands.values()];
  const left = symbolsAt(
    stands.filter(({ wentOn, place }) => wentOn && distance(place, start) > 0).map(({ place }) => place),
  );
  const met = symbolsAt(span.looks.slice(0, -1).map(({ place }) => place));
  const [first, last] = [symbolAt(rows, start)!, stands.at(-1)];
  const isStop = (symbol: string) => last && !last.wentOn && last.returnedTrue && symbolAt(rows, last.place) === symbol;
  const isMark = (symbol: string) =>
    !left.has(symbol) &&
    (counts.get(symbol) === 1 || (counts.get(symbol)! < 5 && (isStop(symbol) || symbol === first) && counts.size > 2));
  const padding = counts.size > 2 && !left.has(NOTHING) ? [NOTHING] : [];
  const all = [...counts.keys()].filter((symbol) => !padding.includes(symbol));
  // A small maze may have a single wall. But among walls of another symbol, a single `x` is a mark.
  const hasManyWalls = left.size > 0 && all.some((symbol) => met.has(symbol) && !left.has(symbol) && !isMark(symbol));
  const onlyWall = !hasManyWalls && all.filter((symbol) => isWallSign(symbol) && symbol !== first).length === 1;
  const common = all.filter(
    (symbol) => isBinary(all) || !isMark(symbol) || (onlyWall && isWallSign(symbol) && symbol !== first),
  );
  const [floors, refused] = [common.filter((symbol) => left.has(symbol)), common.filter((symbol) => !left.has(symbol))];
  const result = (walls: string[], isSure: boolean) => ({ walls: [...walls, ...padding], isSure });
  const isOpenField = all.length === 1 && floors.length === 1 && span.reads.length > 0 && span.rivals === 0;
  if (common.length < 2) return result(common.filter(isWallSign), isOpenField);

  if (floors.length > 0 && refused.length > 0) {
    const walls = refused.filter((symbol) => refused.length === 1 || isWallSign(symbol) || met.has(symbol));
    const isPlain = (symbol: string) =>
      isWallSign(symbol) ||
      (met.has(symbol)
        ? refused.length === 1 || !isGoalSign(symbol)
        : isBinary(common) || (floors.every(isFloorSign) && refused.length === 1));
    // A second kind of floor may be a cost, a door, or a wall that the program goes through by mistake.
    const isFloorPlain =
      floors.filter((symbol) => counts.get(symbol)! > 1 && !isFloorSign(symbol)).length <=
      Number(!floors.some(isFloorSign));
    const isUpsideDown = floors.some(isWallSign) && walls.some(isFloorSign);
    return result(walls, refused.every(isPlain) && isFloorPlain && !isUpsideDown && span.rivals < 2);
  }

  // The search went on from every symbol, or from none. So only the look of the maze is left to go by.
  const signs = common.filter(isWallSign);
  const others = common.filter((symbol) => symbol !== first);
  const isCredible = span.rivals === 0 && (floors.length > 0 || counts.get(first) === 1);
  if (signs.length > 0 && signs.length < common.length)
    return result(signs, isCredible && common.every((symbol) => isWallSign(symbol) || isFloorSign(symbol)));
  if (common.length > 2) return result([], false);
  const shareOf = (wall: string) =>
    reachable(rows, [wall], start).length / placesOf(rows, (symbol) => symbol !== wall).length;
  const [wall, floor] = others.sort((a, b) => shareOf(b) - shareOf(a));
  const isClear = floor === undefined || (shareOf(wall) > 0.75 && shareOf(floor) < 0.5);
  return result([wall], floors.length > 0 && span.rivals === 0 && isBinary(common) && isClear);
}

/** The weight of evidence at which a goal is sure, if every other place has clearly less. */
const CONVINCING = 3;

export function goalsOf(
  { rows, span, trail, hasFinished }: Evidence,
  start: Pair,
  walls: readonly string[],
): { goals: Pair[]; isSure: boolean } {
  const [height, width, counts] = [rows.length, rows[0].length, countsOf(rows.flat())];
  const isElsewhere = (place: Pair) => symbolAt(rows, place) !== undefined && distance(place, start) > 0;
  const isOpen = (place: Pair) => isElsewhere(place) && !walls.includes(symbolAt(rows, place)!);
  const wentOn = (place: Pair) => trail.stands.get(keyOf(...place))?.wentOn === true;
  const open = placesOf(rows, () => true).filter(isOpen);
  const weights = new Map<number, { place: Pair; weight: number }>();
  function weigh(places: Pair[], weight: number) {
    for (const place of distinct(places).filter(isElsewhere))
      weights.set(keyOf(...place), { place, weight: weight + (weights.get(keyOf(...place))?.weight ?? 0) });
  }

  const stands = [...trail.stands.values()];
  const stops = stands.filter(({ place, wentOn }) => isOpen(place) && !wentOn);
  const stop =
    stops.find(({ returnedTrue }) => returnedTrue) ??
    stops.find((each) => stops.length === 1 || each === stands.at(-1));
  // A search that stops at its first cell on an edge may take any cell of that edge.
  const isFirstOnEdge = [height, width].some((size, axis) => {
    const line = stop?.place[axis];
    return (line === 0 || line === size - 1) && !stands.some(({ place, wentOn }) => wentOn && place[axis] === line);
  });
  if (stop) weigh([stop.place], stop.returnedTrue && !isFirstOnEdge ? 3 : hasFinished ? 2 : 1);
  const lastRead = span.looks.at(-1)?.place;
  if (!stop && stands.length > 0 && lastRead && isOpen(lastRead) && !wentOn(lastRead) && hasFinished)
    weigh([lastRead], 2);
  const farEnds = trail.pathEnds.filter((end) => distance(end, start) > 1);
  if (farEnds.length === 1) weigh(farEnds, 2);
  // An index of −1 is the last row or column. The first open cell is where printing the maze begins.
  const [firstOpen] = placesOf(rows, (symbol) => !walls.includes(symbol));
  const lookedUp = trail.lookedUp
    .map(([row, col]): Pair => [row < 0 ? row + height : row, col < 0 ? col + width : col])
    .filter((place) => isOpen(place) && distance(place, start) > 1 && distance(place, firstOpen) > 0);
  weigh(lookedUp, 2);

  const held = trail.given.map(({ place }) => place);
  const given = distinct(held.filter((_, index) => trail.given[index].isWhole)).filter(isElsewhere);
  weigh(held, 1);
  if (given.length === 1) weigh(given, span.name === '' && wentOn(given[0]) ? 1 : 2);

  const [floor] = countsOf(open.map((place) => symbolAt(rows, place)!)).keys();
  const isMark = (symbol: string) => symbol !== floor && !isFloorSign(symbol) && counts.get(symbol)! < 5;
  const marked = open.filter((place) => isMark(symbolAt(rows, place)!));
  for (const place of marked) {
    const symbol = symbolAt(rows, place)!;
    if (isStartLetter(symbol) && counts.get(symbolAt(rows, start)!) !== 1) continue;
    weigh([place], isGoalSign(symbol) ? 5 : marked.length === 1 && !wentOn(place) ? 3 : 1);
  }

  // Exercises usually end in the last corner, or at a gap in the outer wall.
  const doors = open.filter(([row, col]) => row === 0 || col === 0 || row === height - 1 || col === width - 1);
  const isWalledIn =
    doors.length < height + width - 2 && !isOpen([height - 1, width - 1]) && walls.includes(rows[0][0]);
  const usual = isWalledIn && doors.length > 0 ? doors : open.slice(-1);
  weigh(usual, 1);

  const [best, ...others] = [...weights.values()].sort((a, b) => b.weight - a.weight);
  if (!best) return { goals: [start], isSure: false };
  const symbol = symbolAt(rows, best.place)!;
  if (best.weight < 2) return { goals: usual, isSure: false };
  const isGiven = held.some((place) => distance(place, best.place) === 0);
  const isAnyDoor =
    !isGiven && !isMark(symbol) && usual.length > 1 && usual.some((door) => distance(door, best.place) === 0);
  if (isAnyDoor) return { goals: usual.filter((door) => !wentOn(door)), isSure: false };
  const goals =
    isMark(symbol) && isOpen(best.place) && !isGiven
      ? marked.filter((place) => symbolAt(rows, place) === symbol)
      : [best.place];
  const rival = others.find(({ place }) => !goals.some((goal) => distance(goal, place) === 0));
  const isAhead = (rival?.weight ?? 0) < Math.max(2, best.weight - 2);
  return { goals, isSure: best.weight >= CONVINCING && isAhead && isOpen(best.place) };
}
