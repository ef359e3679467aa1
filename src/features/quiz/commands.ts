// What the student does in a quiz.
import type { AnswerDetail } from '../../element/events.js';
import { numberOf } from '../../judge/quiz/answers.js';
import type { Answer } from '../../judge/quiz/questions.js';
import { addAnswers, attemptOf, handIn, isReplay, retake } from '../homework/attempt.js';
import type { Behaviour } from '../../element/session/behaviour.js';
import { Command } from '../../element/session/command.js';
import { attend, tell, focusOn } from '../../element/session/commands.js';
import { goTo, solve, togglePlay } from '../../element/session/player.js';
import { stepOf } from '../../element/session/queries.js';
import { isAsking, kept, markingFor, quizOf } from './progress.js';

/** The focus goes to the half of the answer that is still wanted. */
const askForRest = ({ cell }: Partial<Answer>) => focusOn(cell === undefined ? '.stage' : '[part~=true-button]');

/** Takes a cell, a value or both, and gives the answer once it is complete. */
export const offerAnswer = (part: Partial<Answer>) =>
  new Command('prepared', (state) => {
    const quiz = quizOf(state);
    if (!quiz?.open || isReplay(state)) return;
    const half = { ...quiz.draft, ...part };
    const { cell, value } = half;
    if (cell !== undefined && (value === undefined) === (quiz.open.answer.value === undefined))
      return [addAnswers(numberOf({ cell, value })), respond];
    return [
      kept.change({ draft: { answers: attemptOf(state).answers, half } }),
      askForRest(half),
      attend({ spoken: 'answerBothHint' }),
    ];
  });

export const giveUp = new Command(
  'prepared',
  (state) => quizOf(state)?.open && !isReplay(state) && [addAnswers(numberOf(undefined)), respond],
);

/** Tells the page of the answer just given, and sends the student to what they must do next. */
const respond = new Command('now', (state) => {
  const quiz = quizOf(state);
  if (!quiz?.feedback) return;
  const { question, number, guess, mistake, isCorrect, isFirst } = quiz.feedback;
  const detail: AnswerDetail = {
    number,
    count: quiz.questions.length,
    kind: question.kind,
    step: question.step,
    answer: guess ?? null,
    expected: question.answer,
    correct: isCorrect,
    firstTry: isFirst,
    score: quiz.score,
    seed: state.shown!.source.seed,
  };
  return [
    kept.change({ draft: undefined }),
    attend({ spoken: undefined }),
    tell({ type: 'maze-answer', detail: structuredClone(detail) }),
    quiz.isFinished && handIn(markingFor(state, quiz)),
    mistake ? askForRest(quiz.draft) : focusOn('[part~=continue-button]'),
  ];
});

/** Solve Maze begins a new attempt, if this one has had an answer. On the finished maze, Play begins the search. */
export const replaceEffect: Behaviour['replaceEffect'] = (command, usual, state) => {
  if ((command !== solve && command !== togglePlay) || !isAsking(state)) return undefined;
  if (command === solve) return [attemptOf(state).answers.length > 0 && !isReplay(state) && retake, usual];
  const isBuilt = state.target.phase === 'build' && stepOf(state) === state.shown?.timeline.length;
  return isBuilt ? goTo('solve', 0, true) : undefined;
};
