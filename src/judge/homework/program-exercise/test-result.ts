// Stores the result of testing a program as an attempt's answers. It holds verdicts and not runs, so that later
// releases can improve the test mazes without changing old marks.
//
// In a code of version 4:
// - The task also has `program-call` and `program-answer`. It has no `seed` if the element picked the maze.
// - The task's `checksum` is a CRC-32 that stands for `program-tests`, `program-files`, a call of over 200 characters,
//   and a `text` or `mask` of over 1,000 with the attributes that describe it. So different assignments are different
//   tasks.
// - The answers are the number 2, the number of groups, three numbers for each group, and then any failing maze.
// - A group's numbers are its place in `GROUP_NAMES`, how many mazes it has, and 0 for a pass or else its mistake's
//   place in `MISTAKE_KINDS`, counted from 1.
// - The failing maze is the UTF-8 of a JSON object, one byte for each answer. If it deflates to over 1,200 bytes,
//   `path` is left out. If that is not enough, another failing maze is stored, or none.
//
// That object has these fields:
// - `maze` is maze JSON, `diagonals` its rule for diagonal moves, and `mistake` a kind such as `missed-path`.
// - `moves` are those of a best path, and `cost` its cost if that counts. Both are absent if there is no path.
// - `got` is the program's answer or error, cut to 80 characters, and `line` is the line of an error.
// - `length` is the length or cost that the program gave, and `path` its path as rows and columns.
// - `neverStops` is true if the maze is so small that a program which passes the limit on work surely never stops.
//
// In versions 1 to 3, the answers hold the program's moves on five mazes that follow from the seed. version-3/ marks
// and replays those.
import { deflateSync, strFromU8, strToU8 } from 'fflate';
import { withDiagonals } from '../../../core/diagonals/grid.js';
import { MazeError } from '../../../core/errors.js';
import { readJson, writeJson } from '../../../core/formats/json.js';
import { featureErrorMessage } from '../../../lang/en/feature-errors.js';
import { type Failure, MISTAKE_KINDS, type MistakeKind, type TestReport } from '../../testing/report.js';
import { GROUP_NAMES, type GroupName } from '../../testing/test-plan.js';
import { answerText, type FailureFacts } from '../../testing/wording.js';
import type { Marking } from '../attempt.js';

/** `got` is the program's answer as one short line. `path` is left out if it is too long to store. */
export type StoredFailure = FailureFacts & Pick<Failure, 'path' | 'line' | 'neverStops'>;

export interface TestResult {
  marking: Marking;
  /** A group without a mistake earns its point. */
  groups: { name: GroupName; mazeCount: number; mistake?: MistakeKind }[];
  /** The smallest failing maze. It is also missing if every failing maze was too large to store. */
  failure?: StoredFailure;
}

/** The answers in codes up to version 3 begin with 0 or 1. */
const FORM = 2;
/** With the task, this much fits the 4,096 characters that SCORM stores. */
const MAX_PACKED_BYTES = 1200;
const MAX_BYTES = 10_000;

export const hasOldForm = (answers: readonly number[]): boolean => answers[0] < FORM;

function bytesOf(
  { test: { maze }, kind, best, got, length, line, neverStops }: Failure,
  path?: number[][],
): Uint8Array {
  // Leaving out the seed makes equal mazes equal texts.
  const stored = { ...JSON.parse(writeJson(maze.plain)), seed: undefined };
  const facts = { mistake: kind, ...best, got: answerText(got) || undefined, length, line, neverStops, path };
  return strToU8(JSON.stringify({ maze: stored, diagonals: maze.diagonals, ...facts }));
}

/** The first failure that is small enough to store. */
function failureBytes(failures: Failure[]): Uint8Array | never[] {
  const fits = (bytes: Uint8Array) => bytes.length <= MAX_BYTES && deflateSync(bytes).length <= MAX_PACKED_BYTES;
  const small = failures.filter(({ test }) => test.maze.cellCount < MAX_BYTES);
  return small.flatMap((failure) => [bytesOf(failure, failure.path), bytesOf(failure)]).find(fits) ?? [];
}

export function answersOf({ groups, failure }: Pick<TestReport, 'groups' | 'failure'>): number[] {
  const verdicts = groups.flatMap(({ name, mazeCount, failure }) => [
    GROUP_NAMES.indexOf(name),
    mazeCount,
    failure ? MISTAKE_KINDS.indexOf(failure.kind) + 1 : 0,
  ]);
  const failures = [failure, ...groups.map((group) => group.failure)].filter((each) => each !== undefined);
  return [FORM, groups.length, ...verdicts, ...failureBytes(failures)];
}

export function refuse(): never {
  throw new MazeError('bad-option', featureErrorMessage('answersNotOfProgram'));
}

const numberIn = (value: unknown) => (Number.isFinite(value) ? (value as number) : undefined);

const isPath = (value: unknown): value is number[][] =>
  Array.isArray(value) && value.every((cell) => Array.isArray(cell) && cell.every(Number.isFinite));

/** Throws any kind of error on bytes that hold no failure. */
function failureIn(bytes: readonly number[]): StoredFailure {
  if (bytes.length > MAX_BYTES || bytes.some((byte) => byte > 255)) refuse();
  const { maze, diagonals, mistake, got, path, neverStops, ...numbers } = JSON.parse(strFromU8(Uint8Array.from(bytes)));
  const { grid, starts, goals } = readJson(JSON.stringify(maze));
  grid.start = starts[0].cell;
  grid.goals = [goals[0], ...goals.slice(1)].map(({ cell }) => cell);
  const moves = numberIn(numbers.moves);
  return {
    test: { maze: withDiagonals(grid.seal(), { diagonals }) },
    kind: MISTAKE_KINDS.find((kind) => kind === mistake) ?? refuse(),
    best: moves === undefined ? undefined : { moves, cost: numberIn(numbers.cost) },
    got: answerText(got) || undefined,
    length: numberIn(numbers.length),
    line: numberIn(numbers.line),
    neverStops: neverStops === true,
    path: isPath(path) ? path : undefined,
  };
}

/** Throws a `MazeError` on answers that no test could have given. There are no groups until the work is handed in. */
export function testResultIn(answers: readonly number[]): TestResult {
  const [form = FORM, count = 0] = answers;
  if (form !== FORM || count > GROUP_NAMES.length || (answers.length > 0 && count === 0)) refuse();
  const groups = Array.from({ length: count }, (_, index) => {
    const [name, mazeCount, verdict] = answers.slice(2 + 3 * index, 5 + 3 * index);
    const mistake = verdict === 0 ? undefined : (MISTAKE_KINDS[verdict - 1] ?? refuse());
    return { name: GROUP_NAMES[name] ?? refuse(), mazeCount, mistake };
  });
  if (new Set(groups.map(({ name }) => name)).size < count) refuse();
  const mistakes = groups.flatMap(({ mistake }, index) => (mistake ? { kind: mistake, question: index + 1 } : []));
  const marking = { score: count - mistakes.length, outOf: count, isFinished: count > 0, mistakes };
  const bytes = answers.slice(2 + 3 * count);
  if (bytes.length === 0) return { marking, groups };
  try {
    return mistakes.length > 0 ? { marking, groups, failure: failureIn(bytes) } : refuse();
  } catch {
    return refuse();
  }
}
