/**
 * A maze for each student, and one with all its questions for a quiz that has no seed.
 *
 * @csspart student - The student's name, `student-name`, or the prompt for it.
 */
import type { Feature } from '../../../element/feature.js';
import { needsName } from './student.js';
import { captionPanel } from '../../../element/panels/caption.js';
import type { Activity } from '../../../element/session/activity.js';
import { homeworkStrings } from '../../../lang/en/homework.js';
import { deal } from './deal.js';
import { askForName, nameCard } from './name-card.js';
import { offer } from './offer.js';
import { PageName } from './page-name.js';
import { styles } from './styles.js';

const WAITING: Partial<Activity> = {
  limit: 0,
  conceals: new Set(['solution', 'verdict']),
  hand: { name: 'student', choose: () => askForName },
};

export const feature: Feature = {
  ...offer,
  strings: homeworkStrings,
  styles: [styles],
  deal,
  activity: (state) => (needsName(state) ? WAITING : undefined),
  mount({ host, store }) {
    const name = new PageName(host, store);
    return {
      overrule: () => name.update(),
      hint: nameCard,
      caption: ({ state, t }) => (needsName(state) ? captionPanel(t('studentWaiting')) : undefined),
      spoken: ({ state, t }, usual) => (needsName(state) ? t('studentWaiting') : usual),
    };
  },
};
