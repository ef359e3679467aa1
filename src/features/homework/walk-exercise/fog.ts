import type { ReactiveController } from 'lit';
import { NO_SIDE } from '../../../core/maze/sides.js';
import type { FeatureContext } from '../../../element/feature.js';
import { CanvasCurveGraphics } from '../../../view/shapes/curve.js';
import { FogPainter } from './fog-painter.js';
import { blindWalkOf, bumpOf } from './progress.js';

/** Paints over the whole canvas, straight after the surface and before the browser shows it. */
export class Fog implements ReactiveController {
  #isLying = false;

  constructor(private readonly context: FeatureContext) {}

  hostUpdated(): void {
    const { state } = this.context.store;
    const surface = this.context.surface();
    const walk = blindWalkOf(state);
    // The surface repaints only what it knows to have changed.
    if (this.#isLying && !walk) surface.onContextRestored();
    this.#isLying = walk !== undefined;
    if (!walk || !surface.painted) return;
    const { canvas, picture } = surface.painted;
    const bump = bumpOf(state);
    new FogPainter(new CanvasCurveGraphics(canvas.getContext('2d')!), picture, walk).paint(
      bump === NO_SIDE ? undefined : bump,
    );
  }
}
