// `layout="slide"`, which full screen uses too: everything fits the box, in type that is large enough for a room.
import type { Feature } from '../../element/feature.js';
import { Clicker } from './clicker.js';
import { Fit } from './fit.js';
import { styles } from './styles.js';

export const feature: Feature<'slide'> = {
  name: 'slide',
  styles: [styles],
  mount({ host, store }) {
    new Fit(host);
    new Clicker(host, store);
    return {};
  },
};
