// Analyzes the record of a program's run: its searches, the steps of one of them, and what may be claimed about it.
import { withDiagonals } from '../../core/diagonals/grid.js';
import type { Grid } from '../../core/maze/grid.js';
import type { Cell } from '../../core/maze/maze.js';
import type { SolveOptions } from '../../core/runs/search-run.js';
import { type DetailedFinding, review, type Review } from '../checks/check-run.js';
import { type FindingLine, findingLine } from '../checks/finding-line.js';
import { inferSearch, type InferredSearch } from './infer-search.js';
import { type MazeChoices, type OwnMaze, ownMazeOf, searchesOf, type SearchSpan } from './own-maze.js';
import type { ProgramRecord } from './record.js';
import type { Task } from './task.js';

export interface RecordedRun {
  task: Task;
  /** The maze that the program was given. */
  maze: Grid;
  record: ProgramRecord;
}

/** The student's answers. Each overrides what the run suggests. */
export interface Choices extends MazeChoices {
  /** An index into `Analysis.searches`. */
  search?: number;
  /** The id of one of the candidates for the position. */
  position?: string;
}

export interface AnalysisOptions extends Choices {
  /** If these options name a solver, the run is compared with that solver. */
  reference: SolveOptions;
  /** Builds the maze of a program that has its own. The last call is for the maze of the analysis. */
  mazeOf: (own: OwnMaze) => Grid;
  /** Set if the program has no maze of its own: `sure` if it surely searched the given maze. */
  givenMaze?: 'sure' | 'unsure';
}

/** What the student can be asked. While anything is unsure, nothing that depends on it is claimed. */
export type Question = 'position' | 'walls' | 'start' | 'goals';

/** A cell joins or leaves the program's own stack, queue or heap. A cell may be in it several times. */
export interface FrontierChange {
  moment: number;
  cell: Cell;
  joins: boolean;
}

export interface Analysis {
  /** The searches of the run, in order. All else is about the one whose index is `searchIndex`. */
  searches: SearchSpan[];
  searchIndex: number;
  own: OwnMaze | undefined;
  /** The maze that the program searched. */
  maze: Grid;
  inferred: InferredSearch;
  /** What was printed from the beginning of this search until the next. The first search also has what came before. */
  searchOutput: string;
  /** The changes are in order. This is undefined unless one list is surely the frontier. */
  frontier: FrontierChange[] | undefined;
  unsure: Question[];
  /** Whether the maze and the position are both certain. */
  isSure: boolean;
  /** The mistakes of the search, earliest first. How the run ended is not among them. */
  findings: (DetailedFinding & FindingLine)[];
  /** Whether the error or the limit that ended the run, if any, is a finding of its own. */
  reportsEnding: boolean;
  /** Whether the run met one of our limits while it was still reaching new cells, which is not a fault. */
  isTooLongToRecord: boolean;
  remark?: Review['remark'];
}

const isEnding = ({ kind }: DetailedFinding): boolean => kind === 'error' || kind === 'timeout';

/** Yields its progress. */
export function* analyze(run: RecordedRun, options: AnalysisOptions): Generator<number, Analysis> {
  const { record, task } = run;
  const { reference, position, mazeOf, givenMaze } = options;
  const searches = yield* searchesOf(record);
  const own = givenMaze ? undefined : yield* ownMazeOf(record, task, searches[0], options);
  const maze = own ? mazeOf(own) : run.maze;
  const inferred = yield* inferSearch(record, withDiagonals(maze, reference), position, task.source);
  const unsure: Question[] = [];
  if (!inferred.isSure) unsure.push('position');
  if (own) unsure.push(...(['walls', 'start', 'goals'] as const).filter((part) => !own.sure[part]));
  const isSure = unsure.length === 0 && givenMaze !== 'unsure';
  // The page's `order` may name directions that the program's own square maze does not have.
  const compared = maze.shape === run.maze.shape ? reference : { ...reference, order: undefined };
  const reviewed = isSure ? yield* review(maze, inferred.steps, compared) : undefined;
  return {
    searches,
    searchIndex: 0,
    own,
    maze,
    inferred,
    searchOutput: record.moments.map(({ output }) => output ?? '').join(''),
    frontier: undefined,
    unsure,
    isSure,
    findings: (reviewed?.findings ?? [])
      .filter((found) => !isEnding(found))
      .map((found) => ({ ...found, ...findingLine(found, inferred, record.moments, task.source) })),
    reportsEnding: reviewed?.findings.some(isEnding) ?? true,
    isTooLongToRecord: false,
    remark: reviewed?.remark,
  };
}
