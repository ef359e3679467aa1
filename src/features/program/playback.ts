// The half that puts steps on the timeline. A printed trace needs no more, so the classic script always has it.
import { MazeError } from '../../core/errors.js';
import { Recorder } from '../../core/trace/recorder.js';
import type { Feature } from '../../element/feature.js';
import { kitStrings } from '../../element/kit/strings.js';
import { explain, explainEnd, logAction, ownLog } from './explain.js';
import { offer } from './offer.js';
import { ownPlan } from './plan.js';
import { checkPrinted, printedOf } from './printed.js';
import { hasDesk } from './state.js';
import { stepStrings } from './step-strings.js';

export const playback: Feature = {
  ...offer,
  strings: { ...kitStrings, ...stepStrings },
  Recorder,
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
