/**
 * Stops a search, and asks what happens next.
 *
 * @csspart quiz - The quiz, which holds `question`, `feedback` and `score`.
 */
import type { Feature } from '../../element/feature.js';
import { quizStrings } from '../../lang/en/quiz.js';
import { quizActivity } from './activity.js';
import { amend } from './commands.js';
import { offer } from './offer.js';
import { quizPanel, tabToAnswers } from './panel.js';
import { isAsking, misfitsOf, quizOf, setQuestions } from './progress.js';
import { styles } from './styles.js';
import { quizText, scoreText } from './text.js';

export const feature: Feature = {
  ...offer,
  strings: quizStrings,
  styles: [styles],
  study: setQuestions,
  activity: quizActivity,
  amend,
  errors: misfitsOf,
  mount: ({ store }) => ({
    intake: { handleEvent: (event) => tabToAnswers(event, store) },
    caption: (view, sentence) => (isAsking(view.state) ? quizPanel(view, sentence) : undefined),
    spoken({ state, t }, usual) {
      const quiz = quizOf(state);
      const news = quizText(t, quiz) ?? usual;
      return quiz?.isFinished && quiz.playhead.isAtEnd ? `${news} ${scoreText(t, quiz)}` : news;
    },
  }),
};
