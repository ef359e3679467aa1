import { progressAfter, markingOf, questionsOn } from '../quiz/marking.js';
import { startSolve } from '../../core/solve.js';
import { record } from '../../core/trace/recorder.js';
import type { MarkFunction, Attempt, Marking } from './attempt.js';
import { resultOf } from './program-exercise/result.js';
import { markTrace } from './trace-exercise/marking.js';
import { markWalk } from './walk-exercise.js';
import { workOf } from './work.js';

export const markQuiz: MarkFunction = ({ maze, seed, search, questionCount }, answers) => {
  const trace = record(startSolve(maze, { seed, ...search }));
  const questions = questionsOn(trace, Boolean(search.randomize), questionCount, seed);
  return markingOf(trace, questions, progressAfter(answers, questions, maze.cellCount));
};

/** Throws a `MazeError` if the attempt's task is invalid, or if nobody could have given its answers. */
export function markAttempt(attempt: Attempt): Marking {
  const work = attempt.task.exercise === 'program' ? undefined : workOf(attempt.task, attempt.student);
  if (!work || work.kind === 'program') return resultOf(attempt).marking;
  return { quiz: markQuiz, trace: markTrace, walk: markWalk }[work.kind](work, attempt.answers);
}
