// Opens the share link in the page's address.
import type { Feature } from '../../element/feature.js';
import { LinkOpener } from './opener.js';

export const feature: Feature<'links'> = {
  name: 'links',
  mount({ host, store }) {
    const opener = new LinkOpener(host, store.dispatch);
    return { beforeUpdate: () => opener.open() };
  },
};
