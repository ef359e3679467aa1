/**
 * Figures on the path, the search and the maze.
 *
 * @csspart stats - The figures.
 */
import type { Feature } from '../../element/feature.js';
import { laneOf } from '../../element/session/queries.js';
import { panelStrings } from '../../lang/en/panels.js';
import { feature as algorithms } from '../algorithms/index.js';
import { statsPanel } from './panel.js';
import { styles } from './styles.js';
import { computeMazeStats } from './survey.js';

export const feature: Feature<'stats'> = {
  name: 'stats',
  requires: [algorithms],
  panel: { role: 'figures' },
  strings: panelStrings,
  styles: [styles],
  precompute: computeMazeStats,
  mount: () => ({
    tabs(view) {
      const playhead = laneOf(view.state);
      return playhead ? [{ id: 'stats', title: view.t('stats'), body: () => statsPanel(view, playhead) }] : [];
    },
  }),
};
