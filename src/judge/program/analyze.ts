// Analyzes the record of a program's run: its searches, the steps of one of them, and what may be claimed about it.
//
// These are the stages:
// - own-maze/searches.ts: a search is a stretch in which reads spread from place to place, and the program keeps track
//   of them. Scanning rows, building a graph and painting are not searches.
// - own-maze/tables.ts: the maze is the table that the search read, as it was at the first read. The first index is the
//   row.
// - own-maze/walls-and-ends.ts: walls are the symbols that the search read and never went on from. The start is its
//   first place. The goal is marked, held in a variable throughout, or where it stops. Each is sure or unsure on its
//   own.
// - position/rank.ts: a position is sure if it begins at the start, spreads, and 80 % of the reads fall on or beside
//   it. With no reads, only its fit to the maze counts.
// - infer-search.ts: the position's places become steps. If no variable holds it, the items that leave the queue are
//   used, or else the reads, which are never checked.
// - claims.ts: a finding stands only if the reads show the same, and what it depends on is sure.
//   judge/checks/finding-line.ts chooses its line.
//
// Without a choice, the search shown is the first with a finding, or else the first that reaches a goal, or else the
// largest, among the first 12. Names and comments only choose the symbols of the text that is sent to a program
// (own-maze/maze-text.ts). test/look-alikes/ has programs that are easy to misjudge.
import { withDiagonals } from '../../core/diagonals/grid.js';
import type { Grid } from '../../core/maze/grid.js';
import type { SolveOptions } from '../../core/runs/search-run.js';
import type { DetailedFinding, Review } from '../checks/check-run.js';
import { type FindingLine, findingLine } from '../checks/finding-line.js';
import { claimsOf, isStillSpreading } from './claims.js';
import { inferSearch, noSearchIn, type InferredSearch } from './infer-search.js';
import { type MazeChoices, type OwnMaze, ownMazeOf, searchesOf, type SearchSpan } from './own-maze.js';
import type { FrontierChange } from './position/frontier.js';
import { outputBetween } from './position/reported-result.js';
import type { Moment, ProgramRecord } from './record.js';
import type { AnalyzedTask } from './task.js';

export type { FrontierChange };

export interface RecordedRun {
  task: AnalyzedTask;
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
  /** Whether some moves break the usual rules, but may be right by the program's own. They are not called legal. */
  areMovesInDoubt: boolean;
  /** Whether the error or the limit that ended the run, if any, is a finding of its own. */
  reportsEnding: boolean;
  /** Whether the run met one of our limits while it was still reaching new cells, which is not a fault. */
  isTooLongToRecord: boolean;
  remark?: Review['remark'];
}

/** Without a choice, only this many searches are compared. */
const MAX_SEARCHES_COMPARED = 12;

/** A run is analyzed again after each of the student's choices, and its searches stay the same. */
const knownSearches = new WeakMap<Moment[], SearchSpan[]>();

function* analyzeSearch(
  run: RecordedRun,
  searches: SearchSpan[],
  searchIndex: number,
  options: AnalysisOptions,
): Generator<number, Analysis> {
  const { record, task } = run;
  const { reference, position, mazeOf, givenMaze } = options;
  const span = searches[searchIndex];
  const endOf = (index: number) =>
    index + 1 < searches.length ? Math.max(searches[index].to + 1, searches[index + 1].from) : Infinity;
  const until = endOf(searchIndex);
  const own = givenMaze ? undefined : yield* ownMazeOf(record, task, span, options);
  const maze = own ? mazeOf(own) : run.maze;
  const hasMaze = givenMaze
    ? givenMaze === 'sure'
    : own !== undefined || record.notes.some(({ kind }) => kind === 'read');
  // A program that neither holds a maze nor takes ours did not search the one on screen.
  const inferred =
    hasMaze || givenMaze
      ? yield* inferSearch(record, withDiagonals(maze, reference), position, { ...span, until })
      : noSearchIn(record, until);
  // The position settles a start that the reads left in doubt, or that no symbol marks.
  const { start } = inferred;
  const isMarked = own && [...own.roles.values()].includes('start');
  if (own && start !== undefined && !options.start && (start === maze.start ? !own.sure.start : !isMarked)) {
    const { row, col } = maze.position(start);
    return yield* analyzeSearch(run, searches, searchIndex, { ...options, start: [row, col] });
  }
  const unsure: Question[] = inferred.isSure ? [] : ['position'];
  if (own && !own.hasSideWalls)
    unsure.push(...(['walls', 'start', 'goals'] as const).filter((part) => !own.sure[part]));
  // The page's `order` may name directions that the program's own square maze does not have.
  const compared = maze.shape === run.maze.shape ? reference : { ...reference, order: undefined };
  const isChecked = hasMaze && inferred.isSure && !own?.hasSideWalls;
  const evidence = { record, maze, own, inferred, reads: span.reads };
  const claims = isChecked ? yield* claimsOf(evidence, compared) : undefined;
  const findings = (claims?.findings ?? []).map((found) => ({
    ...found,
    ...findingLine(found, inferred, record.moments, task),
  }));
  const isTooLongToRecord = findings.length === 0 && isStillSpreading(record, inferred, searches.at(-1)!.reads);
  const remarkKey = isTooLongToRecord ? 'remarkTooLong' : own?.hasSideWalls && 'remarkSideWalls';
  return {
    searches,
    searchIndex,
    own,
    maze,
    inferred,
    searchOutput: outputBetween(record.moments, searchIndex && endOf(searchIndex - 1), until),
    frontier: inferred.isSure ? inferred.frontier : undefined,
    unsure,
    isSure: isChecked && unsure.length === 0,
    findings,
    areMovesInDoubt: claims?.areMovesInDoubt ?? false,
    reportsEnding: !isTooLongToRecord && !claims?.explainsEnding,
    isTooLongToRecord,
    remark: remarkKey ? { key: remarkKey, slots: {} } : claims?.remark,
  };
}

/** The better of two searches to show has a mistake, or else reaches a goal, or else is larger. */
function interestOf({ findings, inferred: { steps }, maze }: Analysis): number {
  const tried = steps.flatMap((step) => (step.type === 'SOLVE_TRY' ? step.cell : []));
  const last = steps.at(-1)!;
  if (findings.length > 0) return Infinity;
  const hasSucceeded = steps.at(-2)?.type === 'SOLVE_PATH' || (last.type === 'SOLVE_END' && last.claim === 'found');
  return tried.length > 1 && (hasSucceeded || tried.some((cell) => maze.isGoal(cell)))
    ? Number.MAX_VALUE
    : tried.length;
}

/** Yields often, so that the caller can pause it. */
export function* analyze(run: RecordedRun, options: AnalysisOptions): Generator<number, Analysis> {
  const searches = knownSearches.get(run.record.moments) ?? (yield* searchesOf(run.record));
  knownSearches.set(run.record.moments, searches);
  const { search = -1 } = options;
  if (searches[search]) return yield* analyzeSearch(run, searches, search, options);
  let best = yield* analyzeSearch(run, searches, 0, options);
  const count = Math.min(searches.length, MAX_SEARCHES_COMPARED);
  let index = 1;
  for (; index < count && best.findings.length === 0; index++) {
    const next = yield* analyzeSearch(run, searches, index, options);
    if (interestOf(next) > interestOf(best)) best = next;
  }
  // The last call of `mazeOf` must be for the search that is returned.
  return best.searchIndex === index - 1 ? best : yield* analyzeSearch(run, searches, best.searchIndex, options);
}
