// Hexagons, triangles, circles and outlines.
import { makeGrid } from '../../core/shapes/index.js';
import type { Feature } from '../../element/feature.js';
import { sideStrings } from '../../element/kit/side-strings.js';
import { Chart, layoutOf, spanOf } from '../../view/shapes/chart.js';
import { ShapedPainter } from '../../view/shapes/painter.js';
import { offer } from './offer.js';
import { strings } from './strings.js';

export const feature: Feature = {
  ...offer,
  makeGrid,
  strings: { ...sideStrings, ...strings },
  mount: () => ({
    shaping: {
      spanOf,
      layOut: layoutOf,
      spotAt: (layout, maze, point) => new Chart(maze, layout).spotAt(point),
      Painter: ShapedPainter,
    },
  }),
};
