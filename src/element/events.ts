import type { MazeErrorCode } from '../core/errors.js';
import type { Maze } from '../core/maze/maze.js';
import type { Answer, Question } from '../core/quiz/questions.js';
import type { Phase } from '../core/trace/run.js';
import type { SolveResult } from '../core/trace/tally.js';

export interface AnswerDetail {
  /** The question's number, from 1, and how many there are. */
  number: number;
  count: number;
  kind: Question['kind'];
  step: number;
  /** Null if the student asked to be shown. */
  answer: Answer | null;
  expected: Answer;
  correct: boolean;
  firstTry: boolean;
  /** The questions so far that were right at the first try. */
  score: number;
  seed: string;
}

export interface MazeEventMap {
  'maze-step': CustomEvent<{ phase: Phase; step: number; stepCount: number }>;
  'maze-built': CustomEvent<{ maze: Maze; seed: string }>;
  'maze-solved': CustomEvent<SolveResult>;
  'maze-change': CustomEvent<{ properties: string[] }>;
  'maze-answer': CustomEvent<AnswerDetail>;
  'maze-error': CustomEvent<{ code: MazeErrorCode; message: string }>;
}

export type Emit = <Type extends keyof MazeEventMap>(type: Type, detail: MazeEventMap[Type]['detail']) => void;

export const emitterFor =
  (target: EventTarget): Emit =>
  (type, detail) =>
    target.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));

declare global {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- merges into the DOM's own map
  interface GlobalEventHandlersEventMap extends MazeEventMap {}
}
