import { standingAfter } from '../quiz/answers.js';
import { markingOf, questionsOn } from '../quiz/marking.js';
import { startSolve } from '../../core/solve.js';
import { record } from '../../core/trace/recorder.js';
import type { Marker } from './attempt.js';

export const markQuiz: Marker = ({ maze, seed, search, questionCount }, answers) => {
  const trace = record(startSolve(maze, { seed, ...search }));
  const questions = questionsOn(trace, Boolean(search.randomize), questionCount, seed);
  return markingOf(trace, questions, standingAfter(answers, questions, maze.cellCount));
};
