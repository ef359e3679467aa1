// A quiz or an exercise is a pure function of its task and the answers so far. So one `Attempt` is enough to resume,
// replay and mark it.
import type { Grid } from '../../core/maze/grid.js';
import type { SolveOptions } from '../../core/runs/search-run.js';

export const EXERCISES = ['trace', 'walk', 'program'] as const;
export type WorkKind = 'quiz' | (typeof EXERCISES)[number];

/**
 * The element's attributes that define the homework, except `student`. Attributes with default values are left out. In a
 * program exercise, `checksum` stands for the long ones.
 */
export type Task = Readonly<Record<string, string>>;

export interface Attempt {
  task: Task;
  /** Empty if nobody was named. */
  student: string;
  /** Counted from 1. */
  number: number;
  /** Whole numbers from 0. Small numbers make a short result code. Each kind of work gives them its own meaning. */
  answers: readonly number[];
}

/** The maze and the search that a task gives one student. */
export interface Work {
  kind: WorkKind;
  /** For a program exercise, the maze has only its shape and no passages. */
  maze: Grid;
  seed: string;
  search: SolveOptions & { solver: string };
  /** For a quiz: how many questions are wanted. */
  questionCount: number;
}

export interface MarkedMistake {
  /** The results page groups a class's mistakes by this name. */
  kind: string;
  /** The number of the question, counted from 1. */
  question: number;
}

export interface Marking {
  score: number;
  outOf: number;
  isFinished: boolean;
  mistakes: MarkedMistake[];
}

/** Throws a `MazeError` on answers that nobody could have given. */
export type MarkFunction = (work: Work, answers: readonly number[]) => Marking;
