import type { View } from '../../../element/view.js';
import { type Standing, standingOf } from './standing.js';
import { feedbackText, nothingLabel, questionText, rulesText, stateText } from './text.js';

function sentencesOf({ t }: View, standing: Standing, usual: string): (string | undefined)[] {
  const { scene, exercise, open, last, number, reviewed, marking } = standing;
  const feedback = last && feedbackText(t, exercise, last);
  switch (scene) {
    case 'rules':
      return [t('tracingIntro'), ...rulesText(t, exercise)];
    case 'past':
      return reviewed
        ? [
            t('tracingNumberSpoken', { number: reviewed.number }),
            questionText(t, exercise, reviewed.question),
            feedbackText(t, exercise, reviewed),
          ]
        : [usual];
    case 'result':
      return [
        feedback,
        open ? t('tracingUnfinished', { number }) : t('tracingDone', { score: marking.score, count: marking.outOf }),
      ];
    case 'question':
      return [
        feedback,
        t('tracingNumberSpoken', { number }),
        questionText(t, exercise, open!),
        stateText(t, exercise, open!),
        number === 1 && open!.kind !== 'cost'
          ? t('tracingKeys', { nothing: nothingLabel(t, open!), found: t('traceFound') })
          : undefined,
      ];
  }
}

/** All that it takes to do the exercise without seeing it. */
export function spokenTracing(view: View, usual: string): string | undefined {
  const standing = standingOf(view.state);
  return standing && sentencesOf(view, standing, usual).filter(Boolean).join(' ');
}
