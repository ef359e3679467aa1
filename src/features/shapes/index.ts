// Hexagons, triangles, circles and outlines, and floors that are drawn one above another.
import { errorMessage } from '../../lang/en/errors.js';
import { MazeError } from '../../core/errors.js';
import { makeGrid } from '../../core/shapes/index.js';
import type { Feature } from '../../element/feature.js';
import { pageSourceOf } from '../../element/session/queries.js';
import type { State } from '../../element/session/state.js';
import { CellGeometry, layoutOf, spanOf } from '../../view/shapes/cell-geometry.js';
import { ShapedPainter } from '../../view/shapes/painter.js';
import { perspective } from './floors.js';
import { orderHint } from './order-hint.js';

const SHAPE_IGNORED = new MazeError('unsupported', errorMessage('shapeWithText'));

/** Whether the page sets a shape but gives the text of a rectangular maze. A maze that the reader pasted is no error. */
function isShapeIgnored(state: State): boolean {
  const { text, shape, mask } = state.values;
  const isPages = text === undefined || text === state.fromPage.text;
  return isPages && (shape !== 'square' || !!mask) && !!pageSourceOf(state)?.given?.maze.isRectangle;
}

export const feature: Feature<'shapes'> = {
  name: 'shapes',
  catalog: { makeGrid },
  errors: (state) => (isShapeIgnored(state) ? [SHAPE_IGNORED] : []),
  drawing: {
    perspective,
    shapeDrawing: {
      spanOf,
      layOut: layoutOf,
      cellPointAt: (layout, maze, point) => new CellGeometry(maze, layout).cellPointAt(point),
      Painter: ShapedPainter,
    },
  },
  mount: () => ({ hint: orderHint }),
};
