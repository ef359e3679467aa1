// Moves across the corners of square cells.
import { withDiagonals } from '../../core/diagonals/index.js';
import type { Feature } from '../../element/feature.js';
import { sideStrings } from '../../element/kit/side-strings.js';
import { offer } from './offer.js';

export const feature: Feature = { ...offer, withDiagonals, strings: sideStrings };
