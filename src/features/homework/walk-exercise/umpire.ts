// The half that hides the maze, and plays a finished walk. The classic script always has it.
import { tooLargeToWalk } from '../../../judge/homework/walk.js';
import type { Feature } from '../../../element/feature.js';
import { workKindOf } from '../../../element/kit/homework/task.js';
import { Fog } from './fog.js';
import { offer } from './offer.js';
import { walkActivity, walkErrors } from './progress.js';
import { keepPlanTrue, replayPlan } from './replay.js';

export const umpire: Feature = {
  ...offer,
  refuseMaze: (maze, state) => (workKindOf(state) === 'walk' ? tooLargeToWalk(maze) : undefined),
  plan: replayPlan,
  study: keepPlanTrue,
  activity: walkActivity,
  errors: walkErrors,
  mount(workbench) {
    workbench.host.addController(new Fog(workbench));
    return {};
  },
};
