// Reasons to think that a program which fails the test solves another problem than the one that was tested.
import type { Data, Outcome } from '../../program/outcome.js';
import type { Moment } from '../../program/record.js';
import { unquoted } from './literal.js';
import {
  beside,
  hasPath,
  isOpen,
  type Moves,
  movesBy,
  type Place,
  placesOf,
  reachable,
  SIDES,
  tileAt,
  type Tiles,
  withTiles,
} from './tiles.js';

export interface Trial {
  tiles: Tiles;
  outcome: Outcome;
}

const MIN_EVIDENCE = 2;

const lastLineOf = ({ output }: Outcome) => output.trimEnd().split('\n').at(-1)!;

/** An outcome without its lengths and cells, which is the same for mazes of different sizes that get the same verdict. */
export function verdictOf(outcome: Outcome): string {
  const isNothing = (value: Data) => !value || value === -1 || value === 'Infinity' || String(value) === '';
  const words = new Set(lastLineOf(outcome).match(/-1\b|\p{L}{2,}(?<!\b[NSEWUDLR]+)/gu));
  return String([outcome.ending.kind, ...outcome.returned.map(({ value }) => isNothing(value)), ...words]);
}

export const hasOneAnswer = (trials: Trial[]): boolean =>
  new Set(trials.map(({ outcome }) => JSON.stringify([lastLineOf(outcome), outcome.returned]))).size === 1;

/** Whether the program gives one answer on exactly those mazes that have a path by this rule, or that have none. */
function fits(trials: Trial[], rule: (tiles: Tiles) => boolean): boolean {
  const truths = trials.map(({ tiles }) => rule(tiles));
  // A rule that the mazes cannot tell from the usual one, or from a fixed answer, explains nothing.
  const count = truths.filter(Boolean).length;
  if (count < MIN_EVIDENCE || count > trials.length - MIN_EVIDENCE) return false;
  if (trials.some(({ outcome }, index) => truths[index] && outcome.ending.kind !== 'finished')) return false;
  if (trials.every(({ tiles }, index) => hasPath(tiles) === truths[index])) return false;
  const answers = trials.map(({ outcome }) =>
    [verdictOf(outcome), lastLineOf(outcome), outcome.returned.at(-1)?.value].map((each) => JSON.stringify(each)),
  );
  return [0, 1, 2].some((source) =>
    [true, false].some((truth) => {
      const answer = answers[truths.indexOf(truth)][source];
      return answers.every((each, index) => (each[source] === answer) === (truths[index] === truth));
    }),
  );
}

const KNIGHT = movesBy(
  [-2, -1, 1, 2].flatMap((down) => [1, -1].map((side): Place => [down, side * (3 - Math.abs(down))])),
);

const rolling =
  (tiles: Tiles): Moves =>
  (from) =>
    SIDES.map(([down, right]) => {
      let [row, col] = from;
      while (isOpen(tiles, [row + down, col + right])) [row, col] = [row + down, col + right];
      return [row, col];
    });

/** The maze without the walls that touch what the start can reach. */
function withBrokenWalls(tiles: Tiles): Tiles {
  const touched = reachable(tiles).flatMap(beside);
  const walls = touched.filter(([row, col]) => tiles[row]?.[col] === '#');
  return withTiles(tiles, walls, '.');
}

/** Whether the answers are right for a knight, for a ball that rolls until it hits a wall, or for breaking one wall. */
export const fitsOtherMoves = (trials: Trial[]): boolean =>
  fits(trials, (tiles) => hasPath(tiles, undefined, KNIGHT)) ||
  fits(trials, (tiles) => hasPath(tiles, undefined, rolling(tiles))) ||
  fits(trials, (tiles) => hasPath(withBrokenWalls(tiles)));

/**
 * Whether the answers are right if an end is any cell of one or more edges, or some other cell. All mazes have the same size.
 * `symbols` are the ends, of S and T, that have no symbol of their own in the program's maze.
 */
export function fitsOtherEnds(trials: Trial[], symbols: string): boolean {
  const [{ tiles: first }] = trials;
  const all = placesOf(first, '#.ST');
  const [lastRow, lastCol] = all.at(-1)!;
  const edges = [0, 1, 2, 3].map((side) => all.filter((place) => place[side % 2] === [0, 0, lastRow, lastCol][side]));
  const twoEdges = edges.flatMap((edge, side) => edges.slice(side + 1).map((other) => [...edge, ...other]));
  return ['S', 'T'].some((symbol) => {
    const other = symbol === 'S' ? 'T' : 'S';
    const reached = new Map(
      trials.map(({ tiles }) => [tiles, new Set(reachable(tiles, placesOf(tiles, other)).map(String))]),
    );
    const choices = [
      edges.flat(),
      ...edges,
      ...twoEdges,
      ...(symbols.includes(symbol) ? all.map((place) => [place]) : []),
    ];
    return choices.some((places) => {
      const ends = places.filter((place) => tileAt(first, place) !== other).map(String);
      return fits(trials, (tiles) => ends.some((end) => reached.get(tiles)!.has(end)));
    });
  });
}

/** Whether a function that was running from moment `first` to moment `last` was called at another time as well. */
export function searchesAgain(moments: Moment[], first: number, last: number): boolean {
  const running: { name?: string; began: number; depth: number }[] = [];
  const around = new Set<string | undefined>();
  const outermostCalls = new Map<string | undefined, number>();
  const depths = new Map<string | undefined, number>();
  for (const [index, { kind, name }] of moments.entries()) {
    if (kind === 'call') {
      const depth = depths.get(name) ?? 0;
      if (depth === 0) outermostCalls.set(name, (outermostCalls.get(name) ?? 0) + 1);
      depths.set(name, depth + 1);
      running.push({ name, began: index, depth });
    }
    if (index === last) for (const call of running) if (call.began <= first) around.add(call.name);
    const ended = kind === 'return' || kind === 'raise' ? running.pop() : undefined;
    if (ended) depths.set(ended.name, ended.depth);
  }
  return [...around].some((name) => name && outermostCalls.get(name)! > 1);
}

/** Whether the lines that ran at these moments put the symbol `wall` into a table more than once. Once marks the start. */
export function addsWalls(source: string, moments: Moment[], wall: string): boolean {
  const assigned = source.split('\n').map((line) => /\]\[.*\] *= *([^\s;=]+)/.exec(line)?.[1]);
  const isWall = (symbol?: string) => symbol !== undefined && unquoted(symbol) === unquoted(wall);
  return moments.filter(({ kind, line }) => kind === 'line' && isWall(assigned[line - 1])).length > 1;
}
