// Lets several side panels share a card.
import type { Feature } from '../../element/feature.js';
import { offer } from './offer.js';
import { styles } from './styles.js';
import { tabList } from './tab-list.js';

export const feature: Feature = { ...offer, styles: [styles], mount: () => ({ tabList }) };
