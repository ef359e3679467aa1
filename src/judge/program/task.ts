// What the page sends to the sandbox: the task of running a program, its limits, and the commands that start a worker.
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
  /** `around` and `estimates` are given only where they cannot be worked out from the row and the column. */
  around?: number[][][];
  estimates?: number[];
  /** The length of a move that changes both the row and the column, if that is not 1. */
  diagonal?: number;
}

/** What the student gave when the program waited for input. */
export interface Answer {
  /** Whole lines. Without a text, the answer is the maze. */
  text?: string;
  /** Whether the read had a prompt. An earlier read without one then still finds the end of the input. */
  isForPrompt: boolean;
}

export interface Task {
  language: ProgramLanguage;
  source: string;
  args: string[];
  /** Whether a program with no `args` is left without `maze.txt` as its argument. */
  omitsMazeArgument?: boolean;
  /** The program's standard input. If this is undefined, the input is `mazeText`. */
  input: string | undefined;
  /**
   * The input that follows. If this is set, a read with a prompt never gets the maze unasked: when there is no answer
   * left for it, the run ends as `waiting`.
   */
  answers?: Answer[];
  /** The labels of the buttons and keys that are pressed, in order, when the program's window waits. */
  presses?: string[];
  /**
   * The content of any file that the program reads and has not written. Only a maze of squares can be written as text.
   */
  mazeText: string | undefined;
  world: ProvidedMaze;
  /** An expression that is evaluated after the program. Its value is the answer. */
  call?: string;
  /** The program's other files by name: modules and data. */
  files?: Record<string, string>;
  /**
   * The provided name `grid`. A maze with thin walls has more tiles than cells, so it comes with the `world` of its
   * tiles, from which a program that uses `grid` gets all other names.
   */
  tiles?: { rows: string[][]; world?: ProvidedMaze };
  /** With a limit, the program is not traced. Its work is counted, and the worker answers with one `Outcome`. */
  workLimit?: number;
  /** Ends a traced run before the usual limit on moments. */
  momentLimit?: number;
  /**
   * With a seed, a traced program gets that seed's random numbers and the real clock. Without one, every run of a task
   * takes the same course, traced or not.
   */
  seed?: number;
  /**
   * Asks for the opened values at some moments, as their `changes`. No other variables are recorded, and the run stops
   * after the `last` moment. A path is a variable's name and then the names of parts, one on each line. A part without
   * a name goes by its index.
   */
  unfold?: { moments: number[]; last: number; paths: string[] };
}

/** What the analysis needs of a task. A run that was recorded outside the page was given no maze, and has no `world`. */
export type AnalyzedTask = Pick<Task, 'source'> &
  Partial<Pick<Task, 'files' | 'call' | 'input' | 'mazeText' | 'world' | 'tiles'>>;

export const PROGRAM_LIMITS = {
  sourceLength: 200_000,
  seconds: 20,
  testSeconds: 6,
  outputLength: 200_000,
  testOutputLength: 50_000,
  dataItems: 50_000,
  dataDepth: 100,
  moments: 1_000_000,
  cells: 250_000,
  valueLength: 80,
  unfoldedParts: 200,
  unfoldedCells: 4000,
  pythonBytes: 2 ** 30,
} as const;

export const momentLimitOf = ({ momentLimit = Infinity }: Task): number =>
  Math.min(momentLimit, PROGRAM_LIMITS.moments);

/** The files of Python, by name: gzipped, in base 64, and cut into pieces. */
export type PackedFiles = Record<string, string[]>;

/** The exports of a worker's bundle. */
export interface WorkerBundle {
  source: string;
  /** For each file that the worker needs, the scripts that export its pieces, as `piece`. */
  files: Record<string, string[]>;
}

/**
 * A message to the sandboxed frame. `start` and `ping` come with a port, and a ping is answered over its port. `start`
 * makes a worker from `source` and hands it the port. Over that port the worker is sent `PackedFiles`, and answers with
 * an empty batch when it is ready. The worker then answers each `Task` with batches, followed by `true` if it can take
 * another task, or else `false`. Batches travel as JSON, whose length can be checked before any time is spent on it.
 */
export type FrameCommand =
  { kind: 'start'; id: number; source: string } | { kind: 'end'; id: number } | { kind: 'ping' };
