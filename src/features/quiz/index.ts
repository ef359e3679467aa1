/**
 * Stops a search, and asks what happens next.
 *
 * @csspart quiz - The quiz, which holds `question`, `feedback` and `score`.
 */
import type { Feature } from '../../element/feature.js';
import { quizStrings } from '../../lang/en/quiz.js';
import { feature as homework } from '../homework/index.js';
import { quizActivity, replaceEffect } from './commands.js';
import { quizPanel, tabToAnswers } from './panel.js';
import { isQuiz, quizErrors, quizOf, prepareQuestions } from './state.js';
import { styles } from './styles.js';
import { quizText, scoreText } from './text.js';

export const feature: Feature<'quiz'> = {
  name: 'quiz',
  requires: [homework],
  strings: quizStrings,
  styles: [styles],
  precompute: prepareQuestions,
  activity: quizActivity,
  replaceEffect,
  errors: quizErrors,
  mount: ({ store }) => ({
    onInput: (event) => tabToAnswers(event, store),
    caption: (view, sentence) => (isQuiz(view.state) ? quizPanel(view, sentence) : undefined),
    spoken({ state, t }, sentence) {
      const quiz = quizOf(state);
      const text = quizText(t, quiz);
      return quiz?.isFinished && quiz.playhead.isAtEnd ? `${text ?? sentence} ${scoreText(t, quiz)}` : text;
    },
  }),
};
