// Reads a path that is printed as moves: "EESS", "R R D D", arrows, words, or longer names such as "SE E SW" and
// "in, clockwise, in".
import { MazeError } from '../../core/errors.js';
import { cellName } from '../../core/maze/ends.js';
import type { Grid } from '../../core/maze/grid.js';
import type { Cell, Direction, Position } from '../../core/maze/maze.js';
import { DOWN, EAST, NO_SIDE, NORTH, SHIFTS, type Side, SOUTH, UP, WEST } from '../../core/maze/sides.js';
import { shortName } from '../../core/shapes/compass.js';
import { featureErrorMessage } from '../../lang/en/feature-errors.js';
import { cellOf, fitOf } from '../positions.js';
import type { PrintedEvent } from './events.js';
import { type MoveList, moveListsIn } from './remarks.js';

export interface Move {
  side: Side;
  line: number;
}

const SIDES: Record<string, Side> = { n: NORTH, s: SOUTH, e: EAST, w: WEST, u: NORTH, d: SOUTH, r: EAST, l: WEST };
const ARROWS: Record<string, string> = { '↑': 'u', '↓': 'd', '→': 'r', '←': 'l', '^': 'u', v: 'd', '>': 'r', '<': 'l' };
const WORDS = /\b(?:north|south|east|west|up|down|left|right)\b/g;

const CAPITALS = /^[NSEWUDLR-]*[NSEWUDLR]$/;
/** Many ordinary words, such as "used" and "need", are made of these letters. */
const SMALL_LETTERS = /^[nsewudlr-]*[nsewudlr]$/;
const SPELLINGS = [
  /^(?:-?(?:north|south|east|west|up|down|left|right))+$/i,
  CAPITALS,
  SMALL_LETTERS,
  /^(?:v+|[↑↓→←^<>])$/,
].map((pattern) => (token: string) => pattern.test(token));

/** Whether a list is plainly a path: its label says so, or a number beside it counts its moves or its cells. */
function isPlainlyPath({ text, isLabelled, counts, isDenied, hasSentence }: MoveList, letters: string): boolean {
  if (isDenied || (hasSentence && letters.length === 1)) return false;
  const mayBeWord = SMALL_LETTERS.test(text.trim()) && letters.length > 1;
  const isCounted =
    letters.length > 2 && counts.some((count) => count === letters.length || count === letters.length + 1);
  return isCounted || (isLabelled && !mayBeWord);
}

/** The line's moves as runs of letters. */
function runsIn(line: string): string[] {
  const text = line.toLowerCase().replace(/\b(?:moves|steps) left ?[:=]/, '');
  const words = text.match(WORDS);
  if (words)
    return /\b(?:wall|blocked|cannot|can't|order|gave up)\b/.test(text) ? [] : [words.map((word) => word[0]).join('')];
  const tail = text
    .replace(/^.*(?:[:=]|\b(?:is|path|moves?|go|going|moving)\b(?! ?[:=]))/, '')
    .replace(/\(\d+ \w+\)$/, '');
  if (/^[↑↓→←^v<>\s,]+$/.test(tail) && !tail.includes('>>> '))
    return [[...tail].map((arrow) => ARROWS[arrow] ?? '').join('')];
  const runs = tail.split(/->|[\s,;'"[\]→-]/).filter(Boolean);
  return /^(?:[nsewud]+|[udlr]+)\.?$/.test(runs.join('')) ? runs.map((run) => run.replace('.', '')) : [];
}

/** The places that the moves lead through. */
function follow(from: Position, moves: readonly Move[]): PrintedEvent<Position>[] {
  let place = from;
  const places = moves.map(({ side, line }): PrintedEvent<Position> => {
    const [down, right, up] = SHIFTS[side];
    place = { row: place.row + down, col: place.col + right, level: place.level + up };
    return { verb: 'visit', place, line };
  });
  return [{ verb: 'visit', place: from, line: moves[0].line }, ...places];
}

export function movesIn(grid: Grid, lines: readonly string[]): Move[] {
  // When they are used with compass points, U and D change floors.
  const sidesFor = (runs: string[]) =>
    grid.levels > 1 && !runs.some((letters) => /[lr]/.test(letters)) ? { ...SIDES, u: UP, d: DOWN } : SIDES;
  const movesOf = (letters: string, line: number, sides = sidesFor([letters])) =>
    [...letters].map((letter): Move => ({ side: sides[letter], line }));
  const start = grid.position(grid.start);
  const arrives = (moves: Move[]) => {
    if (moves.length < 2) return false;
    const shift = (axis: number) => moves.reduce((sum, { side }) => sum + SHIFTS[side][axis], 0);
    const end = { row: start.row + shift(0), col: start.col + shift(1), level: start.level + shift(2) };
    return grid.isGoal(cellOf(grid, end) ?? -1);
  };

  const runsOfLines = lines.map((text) => {
    for (const list of moveListsIn(text, SPELLINGS)) {
      const runs = runsIn(list.text);
      const letters = runs.join('');
      if (arrives(movesOf(letters, 0))) return [letters];
      // All four directions, once each, are the order in which a program tries them.
      if (letters.length === 4 && new Set(letters).size === 4 && /order|directions/i.test(text)) return [];
      if (letters && isPlainlyPath(list, letters)) return runs;
    }
    return runsIn(text);
  });
  const sides = sidesFor(runsOfLines.flat());
  const lists = runsOfLines.flatMap((runs, index) => runs.map((letters) => movesOf(letters, index + 1, sides)));
  // A program that lists every path prints many strings, each whole.
  const whole = lists.filter(arrives);
  return whole.length > 0 ? whole.reduce((best, moves) => (moves.length < best.length ? moves : best)) : lists.flat();
}

/** The path from the start. Reversed moves either lead from the goal, or are the forward moves listed in reverse. */
export function pathOfMoves(grid: Grid, moves: readonly Move[], isReversed: boolean): PrintedEvent<Position>[] {
  const start = grid.position(grid.start);
  if (!isReversed) return follow(start, moves);
  const lastFirst = follow(start, [...moves].reverse());
  const fromGoal = follow(grid.position(grid.goals[0]), moves).reverse();
  const fit = (path: PrintedEvent<Position>[]) =>
    fitOf(
      grid,
      path.map(({ place }) => place!),
    );
  return fit(fromGoal) > fit(lastFirst) ? fromGoal : lastFirst;
}

/** What follows a line's label, if that is nothing but directions of this maze and perhaps a remark. */
function directionsIn(line: string, known: ReadonlySet<string>): Direction[] {
  const namesIn = (text: string) => (text.match(/\w+(?:-\w+)*/g) ?? []).map(shortName);
  const list = moveListsIn(line, [(token) => known.has(shortName(token))]).find(
    ({ text, isLabelled, counts, isDenied }) => {
      const { length } = namesIn(text);
      // One word may be the start of a sentence, as in "Path found in 3 ms".
      return !isDenied && length > 1 && (isLabelled || counts.includes(length));
    },
  );
  const names = namesIn(list?.text ?? line.replace(/^.*(?:[:=]|\b(?:is|path|moves?|go|going|moving)\b)/i, ''));
  return names.every((name) => known.has(name)) ? (names as Direction[]) : [];
}

/**
 * The places that the moves lead through, from the start up to the first that is outside the maze. The list is empty if
 * there are no moves.
 */
export function namedPath(grid: Grid, lines: readonly string[]): PrintedEvent<Position>[] {
  const known = new Set(grid.sides.map((side) => grid.directionOf(side)));
  const moves = lines.flatMap((text, index) => directionsIn(text, known).map((name) => ({ name, line: index + 1 })));
  const path: PrintedEvent<Position>[] = moves
    .slice(0, 1)
    .map(({ line }) => ({ verb: 'visit', place: grid.position(grid.start), line }));
  let cell: Cell | undefined = grid.start;
  for (const { name, line } of moves) {
    if (cell === undefined) break;
    const side = grid.sideNamed(cell, name);
    if (side === NO_SIDE) {
      const own = grid.sidesAt(cell).map((each) => grid.directionOf(each));
      throw new MazeError(
        'bad-option',
        featureErrorMessage('printedTraceBadDirection', {
          direction: name,
          cell: cellName(grid, cell),
          directions: own.join(' '),
        }),
      );
    }
    path.push({ verb: 'visit', place: grid.beyond(cell, side), line });
    cell = grid.beside(cell, side);
  }
  return path;
}
