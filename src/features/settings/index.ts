/**
 * A form with a field for every setting that declares one.
 *
 * @csspart settings - The settings.
 */
import type { Feature } from '../../element/feature.js';
import { panelStrings } from '../../lang/en/panels.js';
import { offer } from './offer.js';
import { settingsPanel } from './panel.js';

export const feature: Feature = {
  ...offer,
  strings: panelStrings,
  mount: () => ({ tabs: (view) => [{ id: 'settings', title: view.t('settings'), body: () => settingsPanel(view) }] }),
};
