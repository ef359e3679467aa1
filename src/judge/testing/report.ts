// The result of testing a program. The panel, the result code and the results page all read it.
import type { Data } from '../program/outcome.js';
import type { GroupName, TestMaze } from './test-plan.js';

/** Result codes store a mistake's place in this list, so only add to its end. */
export const MISTAKE_KINDS = [
  /** It gives nothing that can be read as an answer. */
  'no-answer',
  /** It gives the same answer on every maze. */
  'same-answer',
  /** There is a path, and it says that there is none. */
  'missed-path',
  /** There is no path, and it says that there is one. */
  'false-path',
  /** Its number is not the length or cost of a best path. */
  'wrong-length',
  /** Its path is legal, and longer or dearer than a best one. */
  'not-shortest',
  /** Its path does not lead from the start to the goal by legal moves. */
  'broken-path',
  /** It says that there is a path, and gives neither the path nor its length where one is needed. */
  'no-length',
  'error',
  /** It passes the limit on counted work. */
  'too-much-work',
] as const;
export type MistakeKind = (typeof MISTAKE_KINDS)[number];

/** A maze on which the program fails. */
export interface Failure {
  test: TestMaze;
  kind: MistakeKind;
  /** The moves of a best path, and its cost if that is what counts. Undefined if there is no path. */
  best: { moves: number; cost?: number } | undefined;
  /** A right answer, in the form that the assignment asks for. */
  expected: Data;
  /** The program's value, its last printed line, or its error. */
  got: Data;
  /** The length or cost that the program gave, or that its path has, counted as `best` is. */
  length?: number;
  /** The cells of the path that the program gave, as row and column. */
  path?: number[][];
  /** The line of an error. */
  line?: number;
  /** For too much work: whether the maze is so small that the program surely never stops. */
  neverStops?: boolean;
}

/** An endless loop shows long before the usual limit of a traced run, which takes seconds to reach. */
export const ENDLESS_MOMENTS = 10_000;
export const momentLimitFor = ({ kind, test }: Failure) =>
  kind === 'too-much-work' ? Math.max(ENDLESS_MOMENTS, 100 * test.maze.cellCount) : undefined;

export interface GroupResult {
  name: GroupName;
  mazeCount: number;
  /** The group's smallest maze on which the program fails, not yet shrunk. A group without one earns its point. */
  failure?: Failure;
}

/** Where the program's answer was found. */
export type AnswerSource = { from: 'call' | 'output' | 'exception' } | { from: 'return'; name: string };

/** The moves by which the answers were judged. Homework always uses the assignment's own. */
export type MoveRule = 'assignment' | 'down-and-right' | 'eight-way';

export interface TestReport {
  score: number;
  outOf: number;
  groups: GroupResult[];
  /** The smallest failing maze that shrinking found. */
  failure?: Failure;
  /** Undefined if the program gives no answer. */
  source?: AnswerSource;
  /** What the answers were checked for, so that the page claims no more. */
  checked: { path: boolean; shortest: boolean };
  moves: MoveRule;
  /** A legal path that is not a best one, where the assignment does not ask for the best. This is no mistake. */
  longerPath?: Failure;
}
