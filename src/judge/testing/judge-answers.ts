// Compares a program's answers with the truth.
import type { Data } from '../program/outcome.js';
import type { AnswerKind, Assignment } from './assignment.js';
import { isBestLength, lengthOfPath, numbersOf, type Truth, truthOf } from './best-path.js';
import { cellsOf } from './grids.js';
import { learntReader } from './learn-answer.js';
import type { AnswerReader, TestRun } from './reader.js';
import type { Failure, MistakeKind, TestReport } from './report.js';
import { statedReader } from './stated-answer.js';
import type { TestMaze } from './test-plan.js';

/** On a maze with this many open cells or fewer, no search needs as much work as the limit allows. */
const MAX_TINY_CELLS = 10;
const isTiny = ({ maze }: TestMaze) =>
  cellsOf(maze).filter((cell) => !maze.plain.isSolid(cell)).length <= MAX_TINY_CELLS;

export interface Judge extends Pick<TestReport, 'source' | 'checked'> {
  /** Whether the program says yes on every maze, or never does. */
  isAlwaysSame: boolean;
  failureOf(run: TestRun): Failure | undefined;
  /** A legal path that is not a best one, whether or not that is a mistake. */
  longerPathOf(run: TestRun): Failure | undefined;
  /** Describes a run as a mistake of the given kind. */
  describe(run: TestRun, kind: MistakeKind): Failure;
}

function rightAnswer({ answer, minimizes }: Assignment, { maze, best }: Truth, givesPath?: boolean): Data {
  const kind: AnswerKind = answer ?? (givesPath ? 'path' : minimizes === 'nothing' ? 'found' : 'moves');
  if (kind === 'found') return best !== undefined;
  return kind === 'path' ? (best?.cells ?? []).map((cell) => numbersOf(maze, cell)) : rounded(best?.length ?? -1);
}

const rounded = (length: number) => Number(length.toFixed(6));

/** A right answer for a maze, in the form that the assignment asks for. */
export const exampleAnswer = (assignment: Assignment, { maze }: TestMaze): Data =>
  rightAnswer(assignment, truthOf(assignment, maze));

export const isOverLimit = ({ outcome }: Pick<TestRun, 'outcome'>): boolean =>
  outcome.ending.kind === 'too-long' || outcome.ending.kind === 'too-loud';

/** Settles from `runs` how the program's answers are read. Later runs are read in the same way. */
export function judgeFor(assignment: Assignment, runs: TestRun[], isLengthRequired: boolean): Judge {
  const { answer: asked, minimizes } = assignment;
  const reader: AnswerReader = asked
    ? statedReader(assignment, asked, runs)
    : learntReader(assignment, runs, isLengthRequired);
  const isMeasured = asked ? asked === 'path' : isLengthRequired || reader.givesPath || reader.givesLength;
  const needsBest = asked === 'moves' || (minimizes !== 'nothing' && Boolean(isMeasured));

  function mistakeIn(run: TestRun, mustBeBest: boolean): MistakeKind | undefined {
    const { truth } = run;
    const answer = reader.read(run);
    if (!answer) return isOverLimit(run) ? 'too-much-work' : 'error';
    const { hasPath, path, length } = answer;
    if (hasPath === undefined) return 'no-answer';
    if (!hasPath) return truth.best && 'missed-path';
    if (!truth.best) return 'false-path';
    if (path) {
      const own = lengthOfPath(truth, path);
      if (own === undefined) return 'broken-path';
      if (mustBeBest && own > truth.best.length + 1e-6) return 'not-shortest';
    }
    if (length !== undefined) return isBestLength(truth, length) ? undefined : 'wrong-length';
    return !path && (needsBest || asked === 'path') ? 'no-length' : undefined;
  }

  function describe(run: TestRun, kind: MistakeKind): Failure {
    const { test, truth, outcome } = run;
    const { best } = truth;
    const { got, path, length } = reader.read(run) ?? { got: outcome.ending.message ?? outcome.ending.kind };
    const own = kind === 'wrong-length' || !path ? length : lengthOfPath(truth, path);
    return {
      test,
      kind,
      best: best && { moves: best.cells.length - 1, ...(truth.isByCost && { cost: rounded(best.length) }) },
      expected: rightAnswer(assignment, truth, reader.givesPath && kind !== 'wrong-length'),
      got,
      ...(own !== undefined && { length: rounded(own) }),
      ...(path && { path }),
      ...(kind === 'error' && { line: outcome.ending.line }),
      ...(kind === 'too-much-work' && { neverStops: isTiny(test) }),
    };
  }

  const says = runs.map((run) => reader.read(run)?.hasPath);
  const isAlwaysYes = !says.includes(false) && runs.some(({ truth }, index) => !truth.best && says[index]);
  return {
    source: reader.source,
    checked: { path: reader.givesPath ?? false, shortest: needsBest },
    isAlwaysSame: isAlwaysYes || (!says.includes(true) && runs.some(({ truth }) => truth.best)),
    describe,
    failureOf(run) {
      const kind = mistakeIn(run, needsBest);
      return kind && describe(run, kind);
    },
    longerPathOf: (run) => (mistakeIn(run, true) === 'not-shortest' ? describe(run, 'not-shortest') : undefined),
  };
}
