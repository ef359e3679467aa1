// Floors one above another, seen from an angle; or one of them alone.
import type { Perspective, Projected } from '../../../element/controllers/surface.js';
import type { Feature } from '../../../element/feature.js';
import { FloorViewPainter } from '../../../view/floor-view-painter.js';
import { FloorView } from '../../../view/floor-view.js';
import { Projection, sightOf } from '../../../view/projection.js';
import { MOST_FLOORS } from '../../../view/sight.js';
import { flatLayoutFor, StackedPainter } from '../../../view/stacked-painter.js';
import { offer } from './offer.js';

const perspective: Perspective<FloorView | (Projection & Projected)> = {
  // A walk's fog, and its arrow keys, need floors that lie flat.
  applies: ({ view, exercise }, { levels }) => levels > (view === 'stacked' && exercise !== 'walk' ? 1 : MOST_FLOORS),
  project(maze, viewport, angle) {
    const sight = sightOf(maze, viewport, angle);
    return sight instanceof FloorView ? sight : Object.assign(sight, { layout: flatLayoutFor(maze, sight) });
  },
  painterFor(context) {
    const [stack, floor] = [new StackedPainter(context), new FloorViewPainter(context)];
    return {
      paint: (picture, sight) =>
        sight instanceof Projection ? stack.paint(picture, sight) : floor.paint(picture, sight.level),
    };
  },
};

export const feature: Feature = { ...offer, perspective };
