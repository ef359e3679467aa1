// Runs a program on every maze of a plan, marks its answers, and shrinks a maze on which it fails.
//
// - square-mazes.ts and shaped-mazes.ts make the test mazes, plan-for.ts groups them, and maze-format.ts writes them
//   like the teacher's text.
// - stated-answer.ts reads an answer, or learn-answer.ts if `program-answer` is unset.
// - judge-answers.ts decides what is a mistake, and shrink.ts makes a failing maze smaller.
// - like-own.ts tests a program that has its own maze, and gives no verdict when its reading is in doubt.
import { withDiagonals } from '../../core/diagonals/grid.js';
import { MazeError } from '../../core/errors.js';
import type { Grid } from '../../core/maze/grid.js';
import { featureErrorMessage } from '../../lang/en/feature-errors.js';
import { hasSquareMoves } from '../positions.js';
import type { Outcome } from '../program/outcome.js';
import { tilesOf } from '../program/task-for.js';
import { drawsMaze, printedLines } from './answer-text.js';
import type { Assignment } from './assignment.js';
import { truthOf } from './best-path.js';
import { isOverLimit, judgeFor } from './judge-answers.js';
import { bestOf, type TestRun } from './reader.js';
import type { Failure, MistakeKind, MoveRule, TestReport } from './report.js';
import type { TestGroup, TestMaze, TestPlan } from './test-plan.js';

export { exampleAnswer } from './judge-answers.js';

export type RunProgram = (test: TestMaze, workLimit: number) => Promise<Outcome>;

type Run = Pick<TestRun, 'test' | 'outcome'>;

export interface TestOptions {
  /** `share` rises from 0 to 1. */
  onProgress?(share: number): void;
  /** Other moves by which a program may be right. Homework has none. */
  moveRules?: readonly MoveRule[];
  /** Whether yes or no will do even for a solver that finds a best path, because nobody asked the program for more. */
  isLengthOptional?: boolean;
}

export interface ShrinkableReport extends TestReport {
  /** The sizes of the rectangular mazes that were tried, such as "3×4", smallest first. */
  sizes: string[];
  /** Shrinks the failure of a group. The report's own `failure` is already shrunk. */
  shrink(failure: Failure): Promise<Failure>;
}

/** The least limit of work for a run while shrinking, and the most work for all of those runs. */
const [MIN_SHRINK_WORK, MAX_SHRINK_WORK] = [10_000, 1_000_000];
/** Another rule of moves must explain this many wrong answers, and have this many paths, so that it is not luck. */
const MIN_EVIDENCE = 3;
const SHARE_OF_TESTS = 0.8;

/** The mistakes that teach most come first. The last three are the same on any maze, so they are not shrunk. */
const BY_LESSON: MistakeKind[][] = [
  ['missed-path', 'false-path', 'broken-path', 'not-shortest', 'wrong-length'],
  ['error'],
  ['too-much-work'],
  ['no-length', 'no-answer', 'same-answer'],
];
const rankOf = ({ kind }: Failure) => BY_LESSON.findIndex((kinds) => kinds.includes(kind));
const sizeOf = ({ maze }: TestMaze) => maze.cellCount;
const mostTelling = (failures: (Failure | undefined)[]) =>
  bestOf(
    failures.filter((failure) => failure !== undefined),
    (failure) => -rankOf(failure) * 1e9 - sizeOf(failure.test),
  );

export const workLimitFor = ({ maze }: TestMaze): number => 300_000 + 300 * maze.cellCount;

/** A slow but right program, such as one with three nested loops, may grow as its last run did, up to a point. */
function workLimitAfter(last: Run | undefined, test: TestMaze): number {
  const expected = last ? last.outcome.work * (sizeOf(test) / sizeOf(last.test)) ** 3 : 0;
  return Math.min(Math.max(workLimitFor(test), 2 * expected), 20 * workLimitFor(test));
}

/** `grid` cannot show thin walls, so a program that uses it searches the maze's tiles, and answers in them. */
function searchedMaze({ maze }: TestMaze, { notes }: Outcome): Grid {
  const usesGrid = notes.some((note) => note.kind === 'read' && note.from === 'names' && note.name === 'grid');
  const tiles = usesGrid && !maze.tiled && tilesOf(maze);
  return tiles ? withDiagonals(tiles, maze) : maze;
}

/** Runs the mazes of each group from the smallest up, and leaves out those that can no longer change the mark. */
async function runGroups(
  groups: TestGroup[],
  run: (test: TestMaze, workLimit: number) => Promise<Run>,
  onProgress: (share: number) => void,
): Promise<Run[][]> {
  const runs = groups.map((): Run[] => []);
  for (const [index, { mazes }] of groups.entries()) {
    for (const test of mazes.toSorted((a, b) => sizeOf(a) - sizeOf(b))) {
      // Until a program has ended once, two runs over the limit show an endless loop, which need not be paid for again.
      const isEndless = runs.flat().length > 1 && runs.flat().every(isOverLimit);
      const result = await run(test, Math.round(workLimitAfter(runs[index].at(-1), test) / (isEndless ? 10 : 1)));
      const { ending } = result.outcome;
      if (ending.kind === 'syntax-error') return groups.map(() => [result]);
      runs[index].push(result);
      onProgress((index + runs[index].length / mazes.length) / groups.length);
      if (isOverLimit(result) || ending.kind === 'out-of-memory') break;
    }
  }
  return runs;
}

/** Rejects with a MazeError if a run is stopped by the clock or the user, because that says nothing of the program. */
export async function runTests(
  assignment: Assignment,
  plan: TestPlan,
  runProgram: RunProgram,
  { onProgress, moveRules = [], isLengthOptional }: TestOptions = {},
): Promise<ShrinkableReport> {
  async function run(test: TestMaze, workLimit: number): Promise<Run> {
    const outcome = await runProgram(test, workLimit);
    const { kind } = outcome.ending;
    if (kind === 'timeout' || kind === 'stopped')
      throw new MazeError('too-many-steps', featureErrorMessage('programTestUnfinished'));
    return { test, outcome };
  }

  onProgress?.(0);
  const firstRuns = await runGroups(plan.groups, run, (share) => onProgress?.(share * SHARE_OF_TESTS));
  const draws = firstRuns.flat().some(({ test, outcome }) => drawsMaze(outcome.output, test));
  const prepared = ({ test, outcome }: Run, rule: MoveRule): TestRun => ({
    test,
    outcome,
    lines: printedLines(outcome.output, draws ? test : undefined),
    truth: truthOf(assignment, searchedMaze(test, outcome), rule),
  });
  function judged(rule: MoveRule) {
    const byGroup = firstRuns.map((runs) => runs.map((each) => prepared(each, rule)));
    const runs = byGroup.flat();
    const judge = judgeFor(assignment, runs, !isLengthOptional);
    const failures = byGroup.map((some) => some.flatMap((each) => judge.failureOf(each) ?? []));
    return { rule, byGroup, runs, judge, failures };
  }
  let verdict = judged('assignment');
  const isOnSquares = verdict.runs.every(({ test }) => hasSquareMoves(test.maze) && test.maze.levels === 1);
  for (const rule of isOnSquares ? moveRules : []) {
    if (verdict.failures.flat().length < MIN_EVIDENCE) break;
    const other = judged(rule);
    const hasPaths = other.runs.filter(({ truth }) => truth.best).length >= MIN_EVIDENCE;
    if (hasPaths && other.failures.flat().length === 0 && !other.judge.isAlwaysSame) verdict = other;
  }
  const { rule: moves, byGroup, runs, judge, failures } = verdict;

  async function shrink(failure: Failure, onRun?: (count: number) => void): Promise<Failure> {
    const first = runs.find(({ test }) => test === failure.test)?.outcome;
    if (!first || first.ending.kind === 'syntax-error' || rankOf(failure) === BY_LESSON.length - 1) return failure;
    const isEndless = failure.kind === 'too-much-work';
    const limit = Math.max(MIN_SHRINK_WORK, isEndless ? 0 : 2 * first.work);
    const found = new Map<TestMaze, Failure>();
    let [work, count] = [0, 0];
    async function stillFails(test: TestMaze, workLimit: number): Promise<boolean> {
      const result = await run(test, workLimit);
      work += result.outcome.work;
      onRun?.(++count);
      const next = judge.failureOf(prepared(result, moves));
      const isSame = next?.kind === failure.kind && next.line === failure.line;
      if (isSame) found.set(test, next);
      return isSame;
    }
    const test = await plan.shrink(failure.test, async (each) => work < MAX_SHRINK_WORK && stillFails(each, limit));
    // A slow program may pass the small limit and still end, so the full limit has the last word.
    if (isEndless && found.delete(test)) await stillFails(test, workLimitFor(test));
    return found.get(test) ?? failure;
  }

  const groups = plan.groups.map(({ name, mazes }, index) => {
    const isUnearned = judge.isAlwaysSame && failures[index].length === 0;
    const failure = isUnearned ? judge.describe(byGroup[index][0], 'same-answer') : mostTelling(failures[index]);
    return { name, mazeCount: mazes.length, ...(failure && { failure }) };
  });
  const worst = mostTelling(failures.flat());
  const failure = worst && (await shrink(worst, (count) => onProgress?.(1 - (1 - SHARE_OF_TESTS) * 0.97 ** count)));
  const longerPath = worst ? undefined : mostTelling(runs.map(judge.longerPathOf));
  const tried = runs.map(({ test }) => test.maze).sort((a, b) => a.cellCount - b.cellCount);
  onProgress?.(1);
  return {
    score: groups.filter((group) => !group.failure).length,
    outOf: groups.length,
    groups,
    ...(failure && { failure }),
    source: judge.source,
    checked: judge.checked,
    moves,
    ...(longerPath && { longerPath }),
    sizes: [...new Set(tried.filter((maze) => maze.isRectangle).map(({ rows, cols }) => `${rows}×${cols}`))],
    shrink: (each) => shrink(each),
  };
}
