// The half that puts steps on the timeline. A printed trace needs no more, so the classic script always has it.
import { attempt, MazeError } from '../../core/errors.js';
import { checkProgramMaze } from '../../judge/program/task-for.js';
import { Recorder } from '../../core/trace/recorder.js';
import type { Feature } from '../../element/feature.js';
import { isReplay } from '../../element/kit/homework/attempt.js';
import { kitStrings } from '../../element/kit/strings.js';
import { explain, explainEnd, logAction, ownLog } from './explain.js';
import { isLab } from './lab/state.js';
import { offer } from './offer.js';
import { ownPlan } from './plan.js';
import { checkPrinted, printedOf } from './printed.js';
import { hasDesk } from './state.js';
import { stepStrings } from './step-strings.js';

export const playback: Feature = {
  ...offer,
  strings: { ...kitStrings, ...stepStrings },
  Recorder,
  // A replay runs no program, and its result code may have any size of maze.
  refuseMaze: (maze, state) => (isLab(state) && !isReplay(state) && attempt(() => checkProgramMaze(maze))) || undefined,
  plan: ownPlan,
  study: checkPrinted,
  explain,
  explainEnd,
  logAction,
  logOf: ownLog,
  errors(state) {
    const read = printedOf(state)?.read;
    return read instanceof MazeError && !hasDesk(state) ? [read] : [];
  },
};
