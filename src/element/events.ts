import type { MazeErrorCode } from '../core/errors.js';
import type { Cell, Maze } from '../core/maze/maze.js';
import type { Phase } from '../core/trace/run.js';
import type { SolveResult } from '../core/trace/result.js';
import type { Finding } from '../judge/checks/finding.js';
import type { Answer, Question } from '../judge/quiz/questions.js';

export interface AnswerDetail {
  /** The question's number, from 1. */
  number: number;
  count: number;
  kind: Question['kind'];
  step: number;
  /** Null if the student asked to see the answer. */
  answer: Answer | null;
  expected: Answer;
  correct: boolean;
  firstTry: boolean;
  /** How many questions so far were right at the first try. */
  score: number;
  seed: string;
}

/** The element's events. */
export interface MazeEventMap {
  /** The step changed. It fires at most once a frame, with `{phase, step, stepCount}`. */
  'maze-step': CustomEvent<{ phase: Phase; step: number; stepCount: number }>;
  /** The timeline reached the end of a build: `{maze, seed}`. */
  'maze-built': CustomEvent<{ maze: Maze; seed: string }>;
  /** The timeline reached the end of a search. It has the result of `solveMaze`, and in a race the `lane`. */
  'maze-solved': CustomEvent<SolveResult & { lane?: string }>;
  /** A control changed the named `{properties}`. */
  'maze-change': CustomEvent<{ properties: string[] }>;
  /** A message appeared: `{code, message}`. */
  'maze-error': CustomEvent<{ code: MazeErrorCode; message: string }>;
  /** The student answered, or began an attempt. `attempt-code` can resume its `{code}`. */
  'maze-progress': CustomEvent<{ code: string }>;
  /** An attempt was finished: `{student, score, outOf, attempt, code}`. */
  'maze-result': CustomEvent<{ student: string; score: number; outOf: number; attempt: number; code: string }>;
  /** A program's run was recorded: `{visits, findings, output}`. `visits` lists the cells tried. `note` is added if the program waits or cannot run here. */
  'maze-run': CustomEvent<{ visits: Cell[]; findings: Finding[]; output: string; note?: string }>;
  /** A quiz question was answered: `{number, count, kind, step, answer, expected, correct, firstTry, score, seed}`. */
  'maze-answer': CustomEvent<AnswerDetail>;
}

/** An event that has not been dispatched yet. */
export type PendingEvent = {
  [Type in keyof MazeEventMap]: { type: Type; detail: MazeEventMap[Type]['detail'] };
}[keyof MazeEventMap];

declare global {
  interface GlobalEventHandlersEventMap extends MazeEventMap {}
}
