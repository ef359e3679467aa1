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
  /** The cursor moved; at most one a frame. `detail`: `{phase, step, stepCount}`. */
  'maze-step': CustomEvent<{ phase: Phase; step: number; stepCount: number }>;
  /** The cursor arrived at the end of a build. `detail`: `{maze, seed}`. */
  'maze-built': CustomEvent<{ maze: Maze; seed: string }>;
  /** The cursor arrived at the end of a search. `detail`: as `solveMaze` returns, with the `outcome`; in a race, also the `lane`. */
  'maze-solved': CustomEvent<SolveResult & { lane?: string }>;
  /** A control wrote properties. `detail`: `{properties}`, their names. */
  'maze-change': CustomEvent<{ properties: string[] }>;
  /** A message appeared. `detail`: `{code, message}`. */
  'maze-error': CustomEvent<{ code: MazeErrorCode; message: string }>;
  /** An answer was given, or a new attempt begun. `detail`: `{code}`, which `attempt-code` resumes. */
  'maze-progress': CustomEvent<{ code: string }>;
  /** A quiz or an exercise was finished; once for each attempt. `detail`: `{student, score, outOf, attempt, code}`. */
  'maze-result': CustomEvent<{ student: string; score: number; outOf: number; attempt: number; code: string }>;
  /** A program's run was recorded. `detail`: `{visits, findings, output}`; `visits` are the cells tried, in order. `note` is there if the program waits for the student or cannot run here. */
  'maze-run': CustomEvent<{ visits: Cell[]; findings: Finding[]; output: string; note?: string }>;
  /** A quiz question was answered. `detail`: `{number, count, kind, step, answer, expected, correct, firstTry, score, seed}`. */
  'maze-answer': CustomEvent<AnswerDetail>;
}

/** An event that has not been dispatched yet. */
export type PendingEvent = {
  [Type in keyof MazeEventMap]: { type: Type; detail: MazeEventMap[Type]['detail'] };
}[keyof MazeEventMap];

declare global {
  interface GlobalEventHandlersEventMap extends MazeEventMap {}
}
