import { progressAfter, markingOf, questionsOn } from '../quiz/marking.js';
import { startSolve } from '../../core/solve.js';
import { record } from '../../core/trace/recorder.js';
import type { MarkFunction, Attempt, Marking, WorkKind } from './attempt.js';
import { markProgram } from './program-exercise/marking.js';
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
  program: markProgram,
};

/** Throws a `MazeError` if the attempt's task is invalid, or if nobody could have given its answers. */
export function markAttempt({ task, student, answers }: Attempt): Marking {
  const work = workOf(task, student);
  return MARKERS[work.kind](work, answers);
}
