// The path that a program gives as its answer, among all the lists of places that it returned, kept or printed.
import type { Cell, Direction, Maze } from '../../../core/maze/maze.js';
import type { SeenPath } from '../record.js';
import { cellOf, placeOf, type Reading, readingsOf } from './reading.js';

const PATH_NAME = /path|route|solution|trail|answer/i;
const OTHER_NAME =
  /visit|seen|explor|closed|order|open|queue|frontier|fringe|dir|delta|wall|neighbo|history|log|tried/i;
const PLACE = /[([]\s*(\d+)\s*,\s*(\d+)\s*(?:,\s*(\d+)\s*)?[)\]]/g;

/** Each printed line of places, named by the words before them. */
export function printedPaths(output: string, moment: number): SeenPath[] {
  const lines = output.split('\n');
  return lines.flatMap((line, index) => {
    const found = [...line.matchAll(PLACE)];
    if (found.length < 3) return [];
    const words = line.slice(0, found[0].index);
    const name = /[a-z]/i.test(words) ? words : (lines[index - 1] ?? '');
    return [
      { name, moment, isReturned: false, places: found.map((match) => match.slice(1).filter(Boolean).map(Number)) },
    ];
  });
}

const MOVES = /\b(?:[UDLR](?:\W{0,4}[UDLR]){2,}|[NSEW](?:\W{0,4}[NSEW]){2,})\b/g;
const DIRECTION_OF: Record<string, Direction> = { U: 'N', D: 'S', L: 'W', R: 'E', N: 'N', S: 'S', W: 'W', E: 'E' };

/** The shortest printed string of moves, such as `DDRR`, that leads from the start to a goal. */
export function printedMoves(output: string, maze: Maze): Cell[] | undefined {
  let best: Cell[] | undefined;
  for (const [letters] of output.matchAll(MOVES)) {
    const cells = [maze.start];
    const isLegal = letters.match(/\w/g)!.every((letter) => {
      const next = maze.neighbor(cells.at(-1)!, DIRECTION_OF[letter]);
      return next !== undefined && maze.passages(cells.at(-1)!).includes(next) && cells.push(next);
    });
    if (isLegal && maze.isGoal(cells.at(-1)!) && cells.length < (best?.length ?? Infinity)) best = cells;
  }
  return best;
}

/** From the start's end, whichever way it was listed. */
function cellsOf({ places }: SeenPath, reading: Reading, maze: Maze): Cell[] | undefined {
  const cells = places.map((numbers) => cellOf(placeOf(numbers, reading, maze), maze));
  if (!cells.every((cell) => cell !== undefined)) return undefined;
  const isBackwards = maze.distance(cells.at(-1)!, maze.start) < maze.distance(cells[0], maze.start);
  return isBackwards ? cells.reverse() : cells;
}

/** Some programs give the name `path` to all the cells that are not walls. */
const isOpenGround = (cells: Cell[], tried: Set<Cell>): boolean =>
  cells.filter((cell) => !tried.has(cell)).length > 2 ||
  cells.every((cell, index) => index === 0 || cell > cells[index - 1]);

export function answerAmong(paths: SeenPath[], own: Reading, tried: Set<Cell>, maze: Maze): Cell[] | undefined {
  let best: { cells: Cell[]; score: number } | undefined;
  for (const path of paths) {
    const count = path.places[0]?.length;
    const isNamed = PATH_NAME.test(path.name);
    if (path.places.length < 2 || count > 3 || (!isNamed && !path.isReturned && OTHER_NAME.test(path.name))) continue;
    if (/visit|seen|explor/i.test(path.name) && !path.isReturned) continue;
    for (const reading of readingsOf(count).filter(({ base }) => base === own.base)) {
      const cells = cellsOf(path, reading, maze);
      if (!cells) continue;
      const breaks = cells.filter((cell, index) => index > 0 && !maze.passages(cells[index - 1]).includes(cell)).length;
      const fromStart = maze.distance(cells[0], maze.start);
      const toGoal = maze.goals.reduce((least, goal) => Math.min(least, maze.distance(cells.at(-1)!, goal)), Infinity);
      const isWhole = breaks === 0 && fromStart <= 1 && toGoal <= 1;
      const isOwn = String(reading.axes) === String(own.axes);
      // A broken list is an answer only if it is offered as one. A returned list of all that was tried may be just that.
      const isOffered = path.isReturned ? cells.length < tried.size - 1 : isNamed && !isOpenGround(cells, tried);
      // A trail that leads up to the goal, kept for marking the maze, is neither a whole answer nor a wrong one.
      if (
        isWhole &&
        toGoal === 1 &&
        (!path.isReturned || fromStart === 1 || maze.goals.some((goal) => tried.has(goal)))
      )
        continue;
      if (!isWhole && !(isOwn && isOffered && (fromStart <= 1 || toGoal === 0))) continue;
      const ends = Number(fromStart === 0) + Number(toGoal === 0);
      const score = 8 * Number(isWhole) + 3 * Number(path.isReturned) + ends + Number(isNamed) + Number(isOwn) / 2;
      // Of several good answers, as when all paths are listed, the shortest is the fairest to judge by.
      const isBetter = !best || score > best.score || (score === best.score && cells.length < best.cells.length);
      if (isBetter) best = { cells, score };
    }
  }
  return best?.cells;
}
