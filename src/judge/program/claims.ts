// Decides which findings of a review may be claimed. The steps are only inferred, and a program may have rules of its
// own, so a finding stands only if the program's reads of its maze show the same.
import type { Grid } from '../../core/maze/grid.js';
import type { Cell } from '../../core/maze/maze.js';
import type { SolveOptions } from '../../core/runs/search-run.js';
import { type DetailedFinding, review, type Review } from '../checks/check-run.js';
import type { InferredSearch } from './infer-search.js';
import type { MazeRead, OwnMaze } from './own-maze.js';
import type { FrontierChange } from './position/frontier.js';
import { cellRead, type Looks } from './position/reads.js';
import type { ProgramRecord } from './record.js';

export interface Evidence {
  record: ProgramRecord;
  maze: Grid;
  own: OwnMaze | undefined;
  inferred: InferredSearch;
  reads: MazeRead[];
}

export interface Claims extends Review {
  /** Whether the error or the limit that ended the run follows from one of the findings. */
  explainsEnding: boolean;
  areMovesInDoubt: boolean;
}

const isEnding = ({ kind }: DetailedFinding): boolean => kind === 'error' || kind === 'timeout';
const isDiagonal = (direction: string): boolean => !direction.includes('0');

/** `mistyped` is three of the four usual directions, and one diagonal in place of the fourth. */
function movesOf({ directions }: Looks): 'usual' | 'mistyped' | 'diagonal' {
  const total = [...directions.values()].reduce((sum, count) => sum + count, 0);
  const diagonals = [...directions].filter(([direction, count]) => isDiagonal(direction) && count > total / 25);
  if (diagonals.length === 0) return 'usual';
  const usual = [...directions.keys()].filter((direction) => !isDiagonal(direction));
  return diagonals.length === 1 && usual.length === 3 ? 'mistyped' : 'diagonal';
}

/** A program that looked at the cell, or looked nowhere from its neighbour, may have a rule or a limit of its own. */
function isMissed([from, cell]: Cell[], { maze, reads }: Evidence, { directions, origins }: Looks): boolean {
  if (!origins.has(from) || reads.some((read) => cellRead(read, maze) === cell)) return false;
  // Many tasks allow only the two moves that lead towards the goal, such as down and right.
  const [start, goal, here, there] = [maze.start, maze.goals[0] ?? maze.start, from, cell].map((at) =>
    maze.position(at),
  );
  const leadsAway = ([down, across]: number[]) =>
    down * (goal.row - start.row) < 0 || across * (goal.col - start.col) < 0;
  const taken = [...directions.keys()].map((direction) => direction.split(',').map(Number));
  return !leadsAway([there.row - here.row, there.col - here.col]) || taken.some(leadsAway);
}

/** Whether this wall led the program into a branch that floors skip, as where it pays for breaking a wall. */
function hasBranchFor(wall: Cell | undefined, { maze, reads, record: { moments } }: Evidence): boolean {
  const [afterWall, afterFloor] = [new Map<number, number>(), new Map<number, number>()];
  for (const read of reads) {
    const [cell, from, to] = [cellRead(read, maze), moments[read.moment - 1]?.line, moments[read.moment].line];
    if (cell === undefined || !(to > from)) continue;
    if (cell === wall) afterWall.set(from, to);
    else if (!maze.isSolid(cell)) afterFloor.set(from, Math.min(to, afterFloor.get(from) ?? to));
  }
  return [...afterWall].some(([from, to]) => to < (afterFloor.get(from) ?? 0));
}

/** Whether cells leave the frontier in another order than that of a queue or a stack. */
function isByPriority(frontier: FrontierChange[]): boolean {
  const waiting: Cell[] = [];
  for (const { cell, joins } of frontier) {
    if (joins) waiting.push(cell);
    else if (waiting.at(-1) === cell) waiting.pop();
    else if (waiting.shift() !== cell) return true;
  }
  return false;
}

/**
 * A program that reads a wall and enters it may be allowed to break some: if it turns back at other walls, or if it
 * searches by priority, where a wall may be only a cost.
 */
function choosesWalls({ step, cells }: DetailedFinding, { maze, reads, inferred }: Evidence): boolean {
  const { steps, moments, frontier = [] } = inferred;
  const entered = new Set(frontier.map(({ cell }) => cell));
  for (const each of steps) if (each.type === 'SOLVE_TRY') entered.add(each.cell);
  const joined = frontier.find(({ cell }) => cell === cells.at(-1))?.moment ?? moments[step - 1];
  const wasRead = reads.some((read) => read.moment <= joined && cellRead(read, maze) === cells.at(-1));
  const lastTry = moments[steps.findLastIndex(({ type }) => type === 'SOLVE_TRY')];
  const isRefused = (cell: Cell | undefined) => cell !== undefined && maze.isSolid(cell) && !entered.has(cell);
  const refusesOthers = reads.some((read) => read.moment < lastTry && isRefused(cellRead(read, maze)));
  return wasRead && (refusesOthers || isByPriority(frontier));
}

function stands(found: DetailedFinding, evidence: Evidence, moves: ReturnType<typeof movesOf> | undefined): boolean {
  const { record, own, inferred, reads, maze } = evidence;
  const { looks } = inferred;
  // A program that takes its moves from `passages` has our maze, our goal and our rules.
  if (!own && !looks && record.notes.some((note) => note.kind === 'read' && note.from === 'names')) return true;
  // The student may have confirmed variables that are not the position.
  if (looks && looks.agreement < 0.5) return false;
  const hasWalls = !own || (own.sure.walls && own.sure.start);
  const hasGoal = !own || own.isSure;
  switch (found.kind) {
    case 'through-wall':
      return hasWalls && !choosesWalls(found, evidence) && !hasBranchFor(found.cells.at(-1), evidence);
    case 'outside':
      return looks ? reads.some((read) => cellRead(read, maze) === undefined) : hasWalls;
    case 'jump':
      return hasWalls && (moves === 'mistyped' || found.key === 'findingWrongStart');
    case 'revisit':
      // A search that ends may enter a cell again in another state, such as with a key or in another direction.
      return 'failure' in inferred.steps.at(-1)! && (hasWalls || looks !== undefined);
    case 'missed-move': {
      if (!looks || moves === 'diagonal') return false;
      // A search that says that there is no path must have tried every move, wherever its goal is.
      const end = inferred.steps.at(-1)!;
      const hasGivenUp = hasWalls && 'claim' in end && end.claim === 'not-found' && looks.directions.size > 2;
      return (hasGoal || hasGivenUp) && isMissed(found.cells, evidence, looks);
    }
    case 'wrong-result': {
      // A success that a call returns and its caller drops is a fact, wherever the goal is drawn.
      if (found.key === 'findingDroppedResult') return hasWalls;
      // A goal that has no symbol of its own is in doubt if the program goes on from it and reports no path.
      const isMarked = !own || [...own.roles.values()].includes('goal');
      return hasGoal && (found.key !== 'findingDeniedGoal' || isMarked || !looks?.origins.has(found.cells[0]));
    }
    default:
      return hasGoal && moves !== 'diagonal' && (looks?.directions.size ?? 4) > 2;
  }
}

export function* claimsOf(evidence: Evidence, reference: SolveOptions): Generator<number, Claims> {
  const { maze, inferred } = evidence;
  const { steps, looks, isOver } = inferred;
  const moves = looks && movesOf(looks);
  const hasOwnDiagonals = moves === 'diagonal' && (reference.diagonals ?? maze.diagonals ?? 'none') === 'none';
  const options: SolveOptions = hasOwnDiagonals ? { diagonals: 'any' } : reference;
  const reviewed = yield* review(maze, steps, options);
  const mistakes = reviewed.findings.filter((found) => !isEnding(found));
  // A crash after the search, as in tracing a path that was not found, must not hide why it was not found.
  if (mistakes.length === 0 && looks && isOver && reviewed.findings.some(({ kind }) => kind === 'error')) {
    const { findings } = yield* review(maze, [...steps.slice(0, -1), { type: 'SOLVE_END' }], options);
    mistakes.push(...findings.filter(({ kind }) => kind === 'missed-move'));
  }
  const isIllegal = ({ kind }: DetailedFinding) => kind === 'through-wall' || kind === 'outside' || kind === 'jump';
  const standing = mistakes.filter((found) =>
    stands(found, evidence, hasOwnDiagonals || moves !== 'diagonal' ? moves : 'usual'),
  );
  // After a move that we cannot explain, the steps prove nothing more.
  const isMisread = mistakes.some((found) => isIllegal(found) && !standing.includes(found));
  const findings = isMisread ? [] : standing;
  const hasFailed = 'failure' in steps.at(-1)!;
  return {
    findings,
    remark: isMisread ? undefined : reviewed.remark,
    explainsEnding: hasFailed && findings.length > 0 && !reviewed.findings.some(isEnding),
    areMovesInDoubt: isMisread || hasOwnDiagonals,
  };
}

/**
 * Whether one of our limits ended the run while it was still reaching new cells. An endless loop has seen all its cells
 * early in the record, but a search of all paths may need most of the record to get one cell further.
 */
export function isStillSpreading({ ending, moments }: ProgramRecord, inferred: InferredSearch, reads: MazeRead[]) {
  if (!['timeout', 'too-long', 'too-loud'].includes(ending.kind)) return false;
  const seen = new Set<number>();
  const isNewAndLate = (key: number, moment: number) => seen.size < seen.add(key).size && moment > 0.2 * moments.length;
  if (reads.length > 0)
    return reads.some(({ row, col, symbol, moment }) => symbol !== null && isNewAndLate(row * 65_536 + col!, moment));
  return inferred.steps.some((step, at) => step.type === 'SOLVE_TRY' && isNewAndLate(step.cell, inferred.moments[at]));
}
