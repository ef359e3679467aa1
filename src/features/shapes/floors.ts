import type { Perspective, Projected } from '../../element/controllers/surface.js';
import { SingleFloorPainter, flatLayoutFor, StackedPainter } from '../../view/floor-view-painters.js';
import { SingleFloorView, Projection, floorViewOf, MAX_DRAWN_FLOORS } from '../../view/floor-views.js';

/** Draws floors one above another, seen from an angle, or one floor alone. */
export const perspective: Perspective<SingleFloorView | (Projection & Projected)> = {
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
