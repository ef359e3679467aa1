// Which symbols of a program's maze are wall. Every kind of evidence has a vote.
import { crowdsOf, fitOf, SIDES, symbolAt } from './search.js';
import { constantsFor, isWordFor, refusedDigit, remarksFor, withoutComments } from './source-hints.js';
import { countsOf, type Rows } from './tables.js';
import type { Pair, Walk } from './walks.js';

const WALL_SIGN = /^[#█▓■%@xw+|\u2500-\u257f⬛]$/iu;
const isFloorSign = (symbol: string) => /^([ .·⬜]|path)$/iu.test(symbol) || isWordFor('floor', symbol);
/** The lead in votes that leaves no doubt. */
const CLEAR_LEAD = 3;

/** Whether most of what is not `wall` can be reached from the start, as it can in a maze. */
function isMostlyJoined(rows: Rows, wall: string, start: Pair): boolean {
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

export function wallsOf(rows: Rows, source: string, search: Walk | undefined, start: Pair | undefined) {
  const code = withoutComments(source);
  const crowds = crowdsOf(rows);
  const counts = countsOf(rows);
  if (crowds.length < 2) return { walls: [], isSure: false };
  const edge = [...rows[0], ...rows.at(-1)!, ...rows.slice(1, -1).flatMap((row) => [row[0], row.at(-1)])];
  const fit = (walls: string[]) => (search ? fitOf(search.places, rows, walls) : { reached: 0, strays: 0 });
  const isKeptTo = (walls: string[]) => fit(walls).reached > 2 && fit(walls).strays === 0;
  const isWallSign = (symbol: string) =>
    WALL_SIGN.test(symbol) || isWordFor('wall', symbol) || (symbol === '-' && counts.has('|'));

  const votesFor = (symbol: string) => {
    const evidence: [boolean, number][] = [
      [constantsFor('wall', code).includes(symbol), 6],
      [constantsFor('floor', code).includes(symbol), -6],
      [isWallSign(symbol), 5],
      [isFloorSign(symbol), -5],
      [isKeptTo([symbol]), 4],
      [start !== undefined && symbolAt(rows, start) === symbol, -3],
      [start === undefined && /\b0, ?0\)/.test(code) && rows[0][0] === symbol, -3],
      [start !== undefined && isMostlyJoined(rows, symbol, start), 2],
      [edge.filter((each) => each !== symbol).length <= 2 && symbolAt(rows, start ?? [1, 1]) !== symbol, 2],
      [remarksFor('wall', source).includes(symbol), 2],
      [remarksFor('floor', source).includes(symbol), -2],
      [refusedDigit(code) === symbol, 1],
      [/^(1|true)$/i.test(symbol), 0.5],
    ];
    return evidence.reduce((sum, [holds, votes]) => sum + (holds ? votes : 0), 0);
  };
  const ranked = crowds.map((symbol) => ({ symbol, votes: votesFor(symbol) })).sort((a, b) => b.votes - a.votes);
  const [wall, floor] = [ranked[0], ranked.at(-1)!];

  // A third symbol may be more wall, more floor, or several goals.
  const others = ranked.slice(1, -1).map(({ symbol }) => symbol);
  const walls = [
    wall.symbol,
    ...others.filter((symbol) => isWallSign(symbol) && (!isKeptTo([wall.symbol]) || isKeptTo([wall.symbol, symbol]))),
  ];
  const isPlain = (symbol: string) => walls.includes(symbol) || isFloorSign(symbol) || /^[EGT]$/.test(symbol);
  return { walls, isSure: wall.votes - floor.votes >= CLEAR_LEAD && others.every(isPlain) };
}
