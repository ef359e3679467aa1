/**
 * Figures on the path, the search and the maze.
 *
 * @csspart stats - The figures.
 */
import type { Feature } from '../../element/feature.js';
import { laneOf } from '../../element/session/queries.js';
import { panelStrings } from '../../lang/en/panels.js';
import { offer } from './offer.js';
import { statsPanel } from './panel.js';
import { styles } from './styles.js';
import { surveyMaze } from './survey.js';

export const feature: Feature = {
  ...offer,
  strings: panelStrings,
  styles: [styles],
  study: surveyMaze,
  mount: () => ({
    tabs(view) {
      const playhead = laneOf(view.state);
      return playhead ? [{ id: 'stats', title: view.t('stats'), body: () => statsPanel(view, playhead) }] : [];
    },
  }),
};
