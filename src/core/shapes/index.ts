// Makes the empty grid that `shape` and `mask` ask for.
import { MazeError } from '../errors.js';
import { cellName } from '../maze/ends.js';
import { Grid } from '../maze/grid.js';
import type { Cell, ShapeName } from '../maze/maze.js';
import { type GridMaker, readShape } from '../runs/build-run.js';
import { circle } from './circle.js';
import { hex } from './hex.js';
import { Lattice, ShapedGrid } from './shaped-grid.js';
import { checkSpan, type Mask, readMask } from './mask.js';
import type { Shape } from './shape.js';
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
 * Where two kinds of cell take turns, a symbol of a mask stands for one of each. So the outline keeps its width,
 * and symbols that touch give cells that touch.
 */
const cellsPerSymbol = (shape: Shape) => (shape.sidesAt(0, 0) === shape.sidesAt(0, 1) ? 1 : 2);

export const makeGrid: GridMaker = (givenRows, givenCols, levels, options) => {
  const shape = SHAPES[readShape(options.shape ?? 'square', 'shape')];
  if (shape === square && !options.mask) return new Grid(givenRows, givenCols, levels);
  if (levels > 1)
    throw new MazeError(
      'unsupported',
      'Only a rectangle of square cells can have floors: set levels to 1, or leave out shape and mask.',
    );
  if (shape.widthOf && options.mask)
    throw new MazeError('unsupported', 'A circle has an outline of its own: leave out mask, or choose another shape.');

  const mask = options.mask ? readMask(String(options.mask), cellsPerSymbol(shape)) : undefined;
  const cols = shape.widthOf?.(givenRows - 1) ?? givenCols;
  const isInside = (row: number, col: number) => col < (shape.widthOf?.(row) ?? cols);
  const grid = gridWithin(shape, mask ?? { rows: givenRows, cols, isInside });

  const [, ...strays] = piecesOf(grid);
  if (strays.length === 0) return grid;
  throw new MazeError(
    'bad-option',
    mask
      ? `This mask is in ${strays.length + 1} pieces: no way leads from ${cellName(grid, 0)} to ${cellName(grid, strays[0])}. Join them side to side, or keep only one.`
      : 'Triangles in one column do not all touch: set cols to 2 or more.',
  );
};

/** The first cell of each piece. */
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
