import { failureOf } from './figures.js';
import type { Timeline } from '../../element/session/timeline.js';
import { runSections, type Section } from '../../element/text/log.js';
import type { Translate } from '../../element/text/translator.js';

/** The log of a replanning run whose last search failed without proving that there is no route. */
export function failedReplanningLog(t: Translate, { lanes: [lane], step }: Timeline): Section[] | undefined {
  const { run, result } = lane.trace;
  const failure = failureOf(t, result);
  if (run.kind !== 'walk' || failure === undefined || result.outcome === 'no-path') return undefined;
  const reworded = (...[key, slots]: Parameters<Translate>) =>
    key === 'logNoRoute' ? t('logRouteFailed', { ...slots, failure }) : t(key, slots);
  return runSections(Object.assign(reworded, t), lane, step);
}
