// Makes the empty grid that `shape` and `mask` ask for.
import { optionMessage } from '../../lang/en/options.js';
import { MazeError } from '../errors.js';
import { cellName } from '../maze/ends.js';
import { Grid } from '../maze/grid.js';
import type { Cell, ShapeName } from '../maze/maze.js';
import { type GridMaker, readShape } from '../runs/build-run.js';
import { circle } from './circle.js';
import { hex } from './hex.js';
import { checkSpan, type Mask, readMask } from './mask.js';
import type { Shape } from './shape.js';
import { Lattice, ShapedGrid } from './shaped-grid.js';
import { square } from './square.js';
import { triangle } from './triangle.js';

export const SHAPES: Record<ShapeName, Shape> = { square, hex, triangle, circle };

/** The cells that lie inside an outline, with every wall closed. */
export function gridWithin(shape: Shape, { rows, cols, isInside }: Mask): Grid {
  checkSpan(rows, cols);
  const lattice = new Lattice(shape, rows, cols, isInside);
  return shape === square && lattice.cellCount === rows * cols ? new Grid(rows, cols) : new ShapedGrid(lattice);
}

/**
 * Triangles point up and down by turns, so one symbol of a mask stands for two of them. The outline then keeps its
 * width, and symbols that touch give cells that touch.
 */
const cellsPerSymbol = (shape: Shape) => (shape.sidesAt(0, 0) === shape.sidesAt(0, 1) ? 1 : 2);

export const makeGrid: GridMaker = (givenRows, givenCols, levels, options) => {
  const shape = SHAPES[readShape(options.shape ?? 'square', 'shape')];
  if (shape === square && !options.mask) return new Grid(givenRows, givenCols, levels);
  if (levels > 1) throw new MazeError('unsupported', optionMessage('floorsNeedRectangle'));
  if (shape.widthOf && options.mask) throw new MazeError('unsupported', optionMessage('circleWithMask'));

  const mask = options.mask ? readMask(String(options.mask), cellsPerSymbol(shape)) : undefined;
  const cols = shape.widthOf?.(givenRows - 1) ?? givenCols;
  const isInside = (row: number, col: number) => col < (shape.widthOf?.(row) ?? cols);
  const grid = gridWithin(shape, mask ?? { rows: givenRows, cols, isInside });

  const [, ...strays] = piecesOf(grid);
  if (strays.length === 0) return grid;
  throw new MazeError(
    'bad-option',
    mask
      ? optionMessage('maskInPieces', {
          count: strays.length + 1,
          from: cellName(grid, 0),
          to: cellName(grid, strays[0]),
        })
      : optionMessage('trianglesInOneColumn'),
  );
};

/** The first cell of each connected piece. */
function piecesOf(grid: Grid): Cell[] {
  const isMet = new Uint8Array(grid.cellCount);
  const firsts: Cell[] = [];
  for (let first = 0; first < grid.cellCount; first++) {
    if (isMet[first]) continue;
    firsts.push(first);
    for (const open = [first]; open.length > 0;) {
      for (const next of grid.neighbors(open.pop()!)) {
        if (!isMet[next]) open.push(next);
        isMet[next] = 1;
      }
    }
  }
  return firsts;
}
