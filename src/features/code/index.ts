/**
 * The algorithm's listing, with the current line and its variables.
 *
 * @csspart code - The listing and its variables.
 */
import { MazeError } from '../../core/errors.js';
import type { Feature } from '../../element/feature.js';
import { laneOf } from '../../element/session/queries.js';
import type { View } from '../../element/view.js';
import { panelStrings } from '../../lang/en/panels.js';
import { pageListings } from './own-listings.js';
import { codePanel, languageSwitch } from './panel.js';
import { styles } from './styles.js';

/** The panel for printing next to a step. */
export const codeForPrint = (view: View) => ({
  title: view.t('code'),
  body: codePanel(view, laneOf(view.state)!),
  styles,
});

export const feature: Feature<'code'> = {
  name: 'code',
  panel: { role: 'listing' },
  strings: panelStrings,
  styles: [styles],
  errors: (state) => pageListings(state).filter((listing) => listing instanceof MazeError),
  mount: () => ({
    tabs(view) {
      const playhead = laneOf(view.state);
      if (!playhead) return [];
      const body = () => codePanel(view, playhead);
      return [{ id: 'code', title: view.t('code'), body, tool: languageSwitch(view, playhead) }];
    },
  }),
};
