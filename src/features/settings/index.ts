/**
 * A form with a field for every setting that declares one.
 *
 * @csspart settings - The settings.
 */
import type { Feature } from '../../element/feature.js';
import { panelStrings } from '../../lang/en/panels.js';
import { feature as algorithms } from '../algorithms/index.js';
import { feature as shapes } from '../shapes/index.js';
import { settingsPanel } from './panel.js';

export const feature: Feature<'settings'> = {
  name: 'settings',
  requires: [algorithms, shapes],
  panel: { role: 'form' },
  strings: panelStrings,
  mount: () => ({ tabs: (view) => [{ id: 'settings', title: view.t('settings'), body: () => settingsPanel(view) }] }),
};
