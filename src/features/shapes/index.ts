// Hexagons, triangles, circles and outlines.
import { makeGrid } from '../../core/shapes/index.js';
import type { Feature } from '../../element/feature.js';
import { offer } from './offer.js';

export const feature: Feature = { ...offer, makeGrid };
