// Hexagons, triangles, circles and outlines, and floors that are drawn one above another.
import type { Perspective, Projected } from '../../element/controllers/maze-canvas.js';
import { SingleFloorPainter, flatLayoutFor, StackedPainter } from '../../view/floor-view-painters.js';
import { SingleFloorView, Projection, floorViewOf, MAX_DRAWN_FLOORS } from '../../view/floor-views.js';
import { nothing } from 'lit';
import { hint } from '../../element/panels/caption.js';
import { USUAL_ORDER } from '../../core/options.js';
import { lacksCompass, orderNamesOf } from '../../core/shapes/orders.js';
import type { State } from '../../element/session/state.js';
import type { View } from '../../element/view.js';
import { errorMessage } from '../../lang/en/errors.js';
import { MazeError } from '../../core/errors.js';
import { makeGrid } from '../../core/shapes/index.js';
import type { Feature } from '../../element/feature.js';
import { pageSourceOf } from '../../element/session/queries.js';
import { CellGeometry, layoutOf, spanOf } from '../../view/shapes/cell-geometry.js';
import { ShapedPainter } from '../../view/shapes/painter.js';

/** Draws floors one above another, seen from an angle, or one floor alone. */
const perspective: Perspective<SingleFloorView | (Projection & Projected)> = {
  // The fog and the arrow keys of the walk exercise need flat floors.
  applies: ({ view, exercise }, { levels }) =>
    levels > (view === 'stacked' && exercise !== 'walk' ? 1 : MAX_DRAWN_FLOORS),
  project(maze, viewport, angle) {
    const view = floorViewOf(maze, viewport, angle);
    return view instanceof SingleFloorView ? view : Object.assign(view, { layout: flatLayoutFor(maze, view) });
  },
  painterFor(context) {
    const [stack, floor] = [new StackedPainter(context), new SingleFloorPainter(context)];
    return {
      paint: (picture, view) =>
        view instanceof Projection ? stack.paint(picture, view) : floor.paint(picture, view.level),
    };
  },
};

/** The order that is used if the page or a lane asks for NSEW on a maze that lacks those directions. */
export function orderReadAs({ shown, plan, fromPage }: State): string | undefined {
  const isSpelled = plan.searches.some(
    ({ order, randomize, lane }) =>
      order === USUAL_ORDER && !randomize && (fromPage.order === order || lane?.options.includes(`order=${order}`)),
  );
  return isSpelled && shown && lacksCompass(shown.maze) ? orderNamesOf(shown.maze).join(' ') : undefined;
}

function orderHint({ state, t }: View) {
  const order = orderReadAs(state);
  return order ? hint(t('orderReadAs', { order })) : nothing;
}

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
