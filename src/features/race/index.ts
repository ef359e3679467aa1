// Several solvers side by side.
import { MazeError, resultOrError } from '../../core/errors.js';
import type { Feature } from '../../element/feature.js';
import { excessSentence } from '../algorithms/excess.js';
import { lanesIn } from '../../element/settings/readers.js';
import { panelStrings } from '../../lang/en/panels.js';
import { feature as algorithms } from '../algorithms/index.js';
import { laneChooser, raceTable } from './panels.js';
import { parseLane } from './lanes.js';
import { Race, raceOf, raceSections, raceSentence } from './race.js';
import { styles } from './styles.js';

export const feature: Feature<'race'> = {
  name: 'race',
  requires: [algorithms],
  strings: panelStrings,
  styles: [styles],
  plan(state, plain) {
    const { compare } = state.values;
    if (compare === undefined) return undefined;
    const shared = { ...plain.searches[0], compare: undefined };
    const race = { ...plain, timeline: raceOf, skipsBuild: true };
    const lanes = resultOrError(() => lanesIn(compare).map((lane) => parseLane(lane, shared, state)));
    if (lanes instanceof MazeError) return { ...race, error: lanes };
    // Lanes that differ only in how they are written count once.
    const searches = [...new Map(lanes.map((search) => [search.lane?.name ?? search.solver, search])).values()];
    const start: typeof plain.start = (grid, name, solver, search: Partial<(typeof searches)[number]>) => ({
      ...plain.start(grid, name, solver, search),
      lane: search.lane,
    });
    return { ...race, searches, start };
  },
  logOf: (t, timeline) => (timeline instanceof Race ? raceSections(t, timeline) : undefined),
  mount: () => ({
    caption(view) {
      const { values, plan } = view.state;
      return values.compare && values.panels !== 'none' && !plan.hasUserSteps ? raceTable(view) : undefined;
    },
    sideHead: laneChooser,
    spoken(view) {
      const { state, t } = view;
      const timeline = state.shown?.timeline;
      return timeline instanceof Race && timeline.step > 0
        ? timeline.lanes.flatMap((lane) => [raceSentence(t, lane), excessSentence(view, lane) ?? []].flat()).join(' ')
        : undefined;
    },
  }),
};
