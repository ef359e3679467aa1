// A piece of work is a pure function of its task and the answers so far. So one record resumes it, replays it and marks it.
import type { Grid } from '../../core/maze/grid.js';
import type { SolveOptions } from '../../core/runs/search-run.js';

export const EXERCISES = ['trace', 'walk', 'program'] as const;
export type WorkKind = 'quiz' | (typeof EXERCISES)[number];

/** The attributes that set the work, `student` aside. Those at their defaults are left out. */
export type Task = Readonly<Record<string, string>>;

export interface Attempt {
  task: Task;
  /** Empty if nobody was named. */
  student: string;
  /** Counted from 1. */
  number: number;
  /** Whole numbers from 0, the smaller the shorter. Each kind of work has its own meaning for them. */
  answers: readonly number[];
}

/** A task as it comes out for one student. */
export interface Work {
  kind: WorkKind;
  /** For a program exercise it is not carved. */
  maze: Grid;
  /** The number of that maze. */
  seed: string;
  search: SolveOptions & { solver: string };
  /** For a quiz: how many questions are wanted. */
  questionCount: number;
}

export interface MarkedMistake {
  /** The kind of mistake, which the class's commonest are counted by. */
  kind: string;
  /** The question that it was made at, counted from 1. */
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
