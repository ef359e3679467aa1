import { html, nothing } from 'lit';
import type { Question } from '../../judge/quiz/questions.js';
import { consumeEvent } from '../../element/controllers/keys.js';
import { copy, copyNotice } from '../../element/panels/copy.js';
import { attemptOf, retake } from '../homework/attempt.js';
import { resultCard } from '../homework/result-card.js';
import { button } from '../../element/panels/button.js';
import { Command, focusOn } from '../../element/session/commands.js';
import { play } from '../../element/session/player.js';
import type { Store, View } from '../../element/view.js';
import { showAnswer, answerPart } from './commands.js';
import { markingFor, quizErrors, type Quiz, quizOf } from './state.js';
import { feedbackText, hintText, questionText, scoreText } from './text.js';
import { withUnbrokenCells } from '../../element/panels/caption.js';

/** From the maze, Tab goes straight to the question's buttons, past the timeline. */
export function tabToAnswers(event: Event, { state, dispatch }: Store): void {
  const isTab = event instanceof KeyboardEvent && event.key === 'Tab' && !event.shiftKey;
  if (!isTab || !(event.target as Element).matches('.stage') || !quizOf(state)?.openQuestion) return;
  consumeEvent(event);
  dispatch(focusOn('.quiz button'));
}

/** The panel replaces the caption, since the caption would often give the answer away. */
export function quizPanel(view: View, sentence: string) {
  const quiz = quizOf(view.state);
  const question = quiz?.openQuestion ?? quiz?.feedback?.question;
  const hasResult = !question && quiz?.isFinished && quiz.questions.length > 0;
  const { words, choices, action, note } =
    quiz && question ? questionCard(view, quiz, question) : betweenQuestions(view, quiz, sentence);
  // One button serves as Begin, Show answer and Continue, and stays between questions. If the focused button were
  // removed, Orca would follow the focus to the maze without a word, and keep the arrow keys for itself.
  return html`<div class="quiz" part="quiz" ?data-asking=${Boolean(question)}>
    ${words} ${hasResult ? result(view, quiz) : html`<div class="row">${choices}${action}${note}</div>`}
  </div>`;
}

type Card = { words: unknown; choices?: unknown; action?: unknown; note?: unknown };

const playOn = new Command('now', () => [play, focusOn('.stage')]);

const playOnButton = ({ state, dispatch }: View, name: string, label: string, look?: 'primary') =>
  button({ name, look, label, isDisabled: state.isPlaying, onClick: () => dispatch(playOn) });

function betweenQuestions(view: View, quiz: Quiz | undefined, sentence: string): Card {
  const { state, t, dispatch } = view;
  const words = html`<p part="caption">${withUnbrokenCells(sentence)}</p>`;
  if (quizErrors(state).length > 0)
    return { words, action: button({ name: 'retake', label: t('quizAfresh'), onClick: () => dispatch(retake) }) };
  const note = quiz?.questions.length
    ? t('questionAhead', { number: quiz.done + 1, count: quiz.questions.length })
    : t(quiz ? 'quizEmpty' : attemptOf(state).answers.length > 0 ? 'quizKept' : 'quizIntro');
  const isAtStart = quiz?.done === 0 && quiz.playhead.cursor === 0;
  const action = quiz?.questions.length
    ? playOnButton(view, 'play-on', t(isAtStart ? 'studentBegin' : 'continue'), isAtStart ? 'primary' : undefined)
    : undefined;
  return { words, action, note: html`<span class="note">${note}</span>` };
}

function result(view: View, quiz: Quiz) {
  const { state, t } = view;
  const [score, attempt] = [scoreText(t, quiz), attemptOf(state).number];
  const slots = { seed: state.shown!.source.seed, solver: quiz.playhead.trace.run.name, score, attempt };
  const text = t(attempt > 1 ? 'scoreOfAttempt' : 'scoreCopied', slots);
  // The "copied" notice is tied to this text, so that the notice goes when the text changes.
  const owner = `quiz ${attempt} ${text}`;
  const actions = [
    button({ name: 'copy-score', label: t('copyScore'), onClick: () => void copy(view, owner, text) }),
    copyNotice(view, owner),
  ];
  return html`<div class="row"><strong part="score">${score}</strong>${actions}</div>
    ${resultCard(view, markingFor(state, quiz))}`;
}

function questionCard(view: View, quiz: Quiz, question: Question): Card {
  const { t, dispatch } = view;
  const { feedback, openQuestion } = quiz;
  const needsValue = question.answer.value !== undefined;
  const valueButton = (value: boolean) =>
    button({
      name: String(value),
      label: t(value ? 'true' : 'false'),
      isPressed: quiz.draft.value === value,
      onClick: () => dispatch(answerPart({ value })),
    });
  const number = t('questionNumber', { number: feedback?.number ?? quiz.done + 1, count: quiz.questions.length });
  const verdict = !feedback ? nothing : feedback.mistake ? 'wrong' : 'right';
  return {
    words: html`<p>
      <strong>${number}</strong> <span part="question">${withUnbrokenCells(questionText(t, quiz, question))}</span>
    </p>`,
    choices: openQuestion && needsValue ? [valueButton(true), valueButton(false)] : nothing,
    action: openQuestion
      ? button({ name: 'show-answer', label: t('showAnswer'), onClick: () => dispatch(showAnswer) })
      : playOnButton(view, 'continue', t('continue'), 'primary'),
    note: html`<span class="note" part="feedback" data-verdict=${verdict}>
      ${feedback ? withUnbrokenCells(feedbackText(t, quiz, feedback)) : hintText(t, question)}
    </span>`,
  };
}
