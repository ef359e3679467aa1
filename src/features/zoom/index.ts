// Zooms, pans and turns the picture.
import type { Feature } from '../../element/feature.js';
import { offer } from './offer.js';
import { styles } from './styles.js';
import { Viewpoint } from './viewpoint.js';

export const feature: Feature = {
  ...offer,
  styles: [styles],
  mount: ({ store, surface }) => ({ mover: new Viewpoint(store, surface) }),
};
