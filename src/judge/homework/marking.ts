import { progressAfter, markingOf, questionsOn } from '../quiz/marking.js';
import { startSolve } from '../../core/solve.js';
import { record } from '../../core/trace/recorder.js';
import type { MarkFunction, Attempt, Marking, WorkKind } from './attempt.js';
import { resultIn } from './program-exercise/result.js';
import { hasOldForm, testResultIn } from './program-exercise/test-result.js';
import { markTrace } from './trace-exercise/marking.js';
import { markWalk } from './walk-exercise.js';
import { workOf } from './work.js';

export const markQuiz: MarkFunction = ({ maze, seed, search, questionCount }, answers) => {
  const trace = record(startSolve(maze, { seed, ...search }));
  const questions = questionsOn(trace, Boolean(search.randomize), questionCount, seed);
  return markingOf(trace, questions, progressAfter(answers, questions, maze.cellCount));
};

const MARKERS: Record<WorkKind, MarkFunction> = {
  quiz: markQuiz,
  trace: markTrace,
  walk: markWalk,
  program: (work, answers) => resultIn(work, answers).marking,
};

/** Throws a `MazeError` if the attempt's task is invalid, or if nobody could have given its answers. */
export function markAttempt({ task, student, answers }: Attempt): Marking {
  // A tested program's mark does not depend on the student's maze, which is slow to find.
  if (task.exercise === 'program' && !hasOldForm(answers)) return testResultIn(answers).marking;
  const work = workOf(task, student);
  return MARKERS[work.kind](work, answers);
}
