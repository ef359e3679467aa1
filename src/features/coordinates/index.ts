// Names cells as the reader's textbook does.
import type { Feature } from '../../element/feature.js';
import { offer } from './offer.js';

export const feature: Feature = {
  ...offer,
  numbering: ({ coordinates, countFrom }) => ({
    first: countFrom,
    isXY: coordinates !== 'row-col',
    isUpward: coordinates === 'x-y-up',
  }),
};
