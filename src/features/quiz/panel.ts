import { html, nothing } from 'lit';
import type { Question } from '../../judge/quiz/questions.js';
import { consumeEvent } from '../../element/controllers/keys.js';
import { copy, copyNotice } from '../../element/panels/copy.js';
import { attemptOf, retake } from '../homework/attempt.js';
import { resultCard } from '../homework/result-card.js';
import { button } from '../../element/panels/button.js';
import { focusOn } from '../../element/session/commands.js';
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
  const body =
    quiz && question
      ? questionCard(view, quiz, question)
      : html`<p part="caption">${withUnbrokenCells(sentence)}</p>
          ${quiz?.isFinished && quiz.questions.length > 0 ? result(view, quiz) : html`<div class="row">${betweenQuestions(view, quiz)}</div>`}`;
  return html`<div class="quiz" part="quiz" ?data-asking=${Boolean(question)}>${body}</div>`;
}

function betweenQuestions({ state, t, dispatch }: View, quiz: Quiz | undefined) {
  if (quizErrors(state).length > 0)
    return button({ name: 'retake', label: t('quizAfresh'), onClick: () => dispatch(retake) });
  const note = quiz?.questions.length
    ? t('questionAhead', { number: quiz.done + 1, count: quiz.questions.length })
    : t(quiz ? 'quizEmpty' : attemptOf(state).answers.length > 0 ? 'quizKept' : 'quizIntro');
  return html`<span class="note">${note}</span>`;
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

function questionCard(view: View, quiz: Quiz, question: Question) {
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
  const actions = openQuestion
    ? [
        needsValue ? [valueButton(true), valueButton(false)] : nothing,
        button({ name: 'show-answer', label: t('showAnswer'), onClick: () => dispatch(showAnswer) }),
      ]
    : button({ name: 'continue', look: 'primary', label: t('continue'), onClick: () => dispatch(play) });
  return html`<p>
      <strong
        >${t('questionNumber', { number: feedback?.number ?? quiz.done + 1, count: quiz.questions.length })}</strong
      >
      <span part="question">${withUnbrokenCells(questionText(t, quiz, question))}</span>
    </p>
    <div class="row">
      ${actions}
      <span class="note" part="feedback" data-verdict=${!feedback ? nothing : feedback.mistake ? 'wrong' : 'right'}>
        ${feedback ? withUnbrokenCells(feedbackText(t, quiz, feedback)) : hintText(t, question)}
      </span>
    </div>`;
}
