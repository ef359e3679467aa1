/**
 * The student walks a maze that is seen only from inside, and then watches that walk beside the solver's search.
 *
 * @csspart walk - The card of `exercise="walk"`, which holds `walk-news`, `walk-rules` and `walk-comparison`.
 */
import type { Feature } from '../../../element/feature.js';
import { workKindOf } from '../task.js';
import { tooLargeToWalk } from '../../../judge/homework/walk.js';
import { homeworkStrings } from '../../../lang/en/homework.js';
import { Fog } from './fog.js';
import { offer } from './offer.js';
import { walkPanel } from './panel.js';
import { blindWalkOf, walkActivity, walkErrors, walkOf } from './progress.js';
import { keepPlanTrue, replayPlan } from './replay.js';
import { Steering } from './steering.js';
import { styles } from './styles.js';
import { replaySentence, spokenText } from './text.js';

export const feature: Feature = {
  ...offer,
  refuseMaze: (maze, state) => (workKindOf(state) === 'walk' ? tooLargeToWalk(maze) : undefined),
  plan: replayPlan,
  study: keepPlanTrue,
  activity: walkActivity,
  errors: walkErrors,
  strings: homeworkStrings,
  styles: [styles],
  mount(workbench) {
    const { host, store } = workbench;
    host.addController(new Fog(workbench));
    new Steering(store).listenIn(host.renderRoot);
    return {
      sentence: replaySentence,
      caption(view, sentence) {
        const walk = walkOf(view.state);
        return walk && walkPanel(view, walk, sentence);
      },
      spoken(view, usual) {
        const walk = blindWalkOf(view.state);
        return walk ? spokenText(view, walk) : usual;
      },
    };
  },
};
