// With diagonals="any", a move may pass a corner that a wall touches. The move is drawn round the wall, on the open
// side.
import type { Grid } from '../../core/maze/grid.js';
import type { Cell } from '../../core/maze/maze.js';
import { EAST, NO_SIDE, NORTH, type Side, SOUTH, WEST } from '../../core/maze/sides.js';
import type { Point } from '../geometry.js';

/**
 * How far the move is drawn from the corner, in cell widths along each axis. Its band then clears both the wall and the
 * number in the next cell.
 */
const SWERVE = 0.17;
/** The widest band that fits past the wall, as a fraction of a cell's width. */
export const DETOUR_WIDTH = 0.3;

/**
 * The halfway point of a diagonal move that has to go round a wall, in cell widths from the cell's centre. Between two
 * solid cells, that point is the corner itself.
 */
export function detourOf(grid: Grid, cell: Cell, side: Side): Point | undefined {
  if (grid.diagonals !== 'any' || side <= NO_SIDE) return undefined;
  const { plain } = grid;
  const [here, next] = [grid.position(cell), grid.beyond(cell, side)];
  const [right, down] = [next.col - here.col, next.row - here.row];
  const [level, upright] = [right > 0 ? EAST : WEST, down > 0 ? SOUTH : NORTH];
  const leadsRound = (first: Side, then: Side) =>
    plain.isOpen(cell, first) && plain.isOpen(plain.across(cell, first), then);
  const [byLevel, byUpright] = [leadsRound(level, upright), leadsRound(upright, level)];
  if (byLevel && byUpright) return undefined;
  const swerve = SWERVE * (Number(byLevel) - Number(byUpright));
  return { x: right * (0.5 + swerve), y: down * (0.5 - swerve) };
}
