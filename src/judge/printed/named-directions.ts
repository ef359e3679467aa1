// A path printed as moves whose names may be longer than a letter: "SE E SW", "in, clockwise, in".
import { featureErrorMessage } from '../../lang/en/feature-errors.js';
import { MazeError } from '../../core/errors.js';
import { cellName } from '../../core/maze/ends.js';
import type { Grid } from '../../core/maze/grid.js';
import type { Cell, Direction, Position } from '../../core/maze/maze.js';
import { NO_SIDE } from '../../core/maze/sides.js';
import { shortName } from '../../core/shapes/compass.js';
import type { PrintedEvent } from './events.js';
import { moveListsIn } from './remarks.js';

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
