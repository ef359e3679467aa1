import { html, nothing } from 'lit';
import type { Question } from '../../core/quiz/questions.js';
import type { Context } from '../context.js';
import type { Quiz } from '../state/quiz.js';
import { feedbackText, questionText, scoreText } from '../text/quiz-text.js';
import { sentenceOf } from '../text/sentence.js';
import { button } from './button.js';
import { copy, copyNotice } from './copy.js';

/** Takes the caption's place, since the caption would often give the answer away. */
export function quizPanel(context: Context) {
  const { session, t } = context;
  const { quiz, shown } = session;
  const question = quiz?.open ?? quiz?.feedback?.question;
  const body =
    quiz && question
      ? asking(context, quiz, question)
      : html`<p part="caption">${shown && sentenceOf(t, shown)}</p>
          <div class="row">${between(context, quiz)}</div>`;
  return html`<div class="quiz" part="quiz" ?data-asking=${Boolean(question)}>${body}</div>`;
}

function between(context: Context, quiz: Quiz | undefined) {
  const { session, t } = context;
  if (!quiz?.questions.length) return html`<span class="note">${t(quiz ? 'quizEmpty' : 'quizIntro')}</span>`;
  if (!quiz.isFinished)
    return html`<span class="note">${t('questionAhead', { number: quiz.number, count: quiz.questions.length })}</span>`;
  const score = scoreText(t, quiz);
  const text = t('scoreCopied', { seed: session.source.seed, solver: quiz.playhead.trace.run.name, score });
  return html`<strong part="score">${score}</strong>
    ${button({ name: 'copy-score', label: t('copyScore'), onClick: () => void copy(context, 'quiz', text) })}
    ${copyNotice(context, 'quiz')}`;
}

function asking(context: Context, quiz: Quiz, question: Question) {
  const { t, player } = context;
  const { feedback, open } = quiz;
  const needsValue = question.answer.value !== undefined;
  const valueButton = (value: boolean) =>
    button({
      name: String(value),
      label: t(value ? 'true' : 'false'),
      isPressed: quiz.draft.value === value,
      onClick: () => context.answer(() => quiz.offer({ value })),
    });
  const actions = open
    ? [
        needsValue ? [valueButton(true), valueButton(false)] : nothing,
        button({ name: 'show-answer', label: t('showAnswer'), onClick: () => context.answer(() => quiz.giveUp()) }),
      ]
    : button({ name: 'continue', look: 'primary', label: t('continue'), onClick: () => player.play() });
  return html`<p>
      <strong>${t('questionNumber', { number: feedback?.number ?? quiz.number, count: quiz.questions.length })}</strong>
      <span part="question">${questionText(t, quiz, question)}</span>
    </p>
    <div class="row">
      ${actions}
      <span class="note" part="feedback" data-verdict=${!feedback ? nothing : feedback.mistake ? 'wrong' : 'right'}>
        ${feedback ? feedbackText(t, quiz, feedback) : t(needsValue ? 'answerBothHint' : 'answerHint')}
      </span>
    </div>`;
}
