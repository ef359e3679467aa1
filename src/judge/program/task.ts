import type { Cell } from '../../core/maze/maze.js';
import type { ProgramLanguage } from './languages.js';

/** The maze behind the names that our listings use, such as `start`, `goals` and `passages`. Lists are by cell. */
export interface ProvidedMaze {
  /** Row and column, and the level if there are floors. */
  places: number[][];
  passages: Cell[][];
  costs: number[];
  start: Cell;
  goals: Cell[];
  /** Given where a row and a column do not tell them: the places around each cell, and its estimate. */
  around?: number[][][];
  estimates?: number[];
  /** The length of a move that changes both the row and the column, if that is not 1. */
  diagonal?: number;
}

/** All that a run is given. */
export interface Task {
  language: ProgramLanguage;
  source: string;
  args: string[];
  /** Its standard input. Undefined gives it `mazeText`. */
  input: string | undefined;
  /** What any file that it reads, and has not written, holds. Only squares can be written as text. */
  mazeText: string | undefined;
  world: ProvidedMaze;
  /** False runs it plainly, to measure what tracing costs. */
  isTraced: boolean;
}

export const PROGRAM_LIMITS = {
  sourceLength: 200_000,
  seconds: 20,
  outputLength: 200_000,
  moments: 1_000_000,
  cells: 250_000,
  valueLength: 80,
  pythonBytes: 2 ** 30,
} as const;

// What the page, the sandboxed frame and its workers say to each other.

/** The files of Python, by name: gzipped, in base 64, and cut into pieces. */
export type PackedFiles = Record<string, string[]>;

/** The exports of a worker's bundle. */
export interface WorkerBundle {
  source: string;
  /** For each file that the worker needs, the scripts that export its pieces, as `piece`. */
  files: Record<string, string[]>;
}

/**
 * To the frame. `start` and `ping` come with a port. A ping is answered over its port.
 *
 * `start` makes a worker from `source` and hands it the port. Over that port the worker is sent `Packed`, and answers
 * with an empty batch when it is ready. Then it answers each `Task` with batches, and after them with `true` if it is
 * clean and can take another task, or else `false`. Batches travel as JSON, whose length can be checked before any time
 * is spent on it.
 */
export type FrameCommand =
  { kind: 'start'; id: number; source: string } | { kind: 'end'; id: number } | { kind: 'ping' };
