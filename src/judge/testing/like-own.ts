// "Try other mazes" for a program without a stated assignment. The mazes are like the one that it searched in a traced
// run. What that run showed may be misread, so a failure is reported only if nothing puts the reading in doubt.
import { MazeError } from '../../core/errors.js';
import type { Grid } from '../../core/maze/grid.js';
import { featureErrorMessage } from '../../lang/en/feature-errors.js';
import { grouped } from '../../lang/message.js';
import type { InferredSearch } from '../program/infer-search.js';
import { languageOfFile } from '../program/languages.js';
import type { Outcome } from '../program/outcome.js';
import type { OwnMaze } from '../program/own-maze.js';
import type { ProgramRecord } from '../program/record.js';
import type { Task } from '../program/task.js';
import type { Assignment } from './assignment.js';
import {
  addsWalls,
  fitsOtherEnds,
  fitsOtherMoves,
  hasOneAnswer,
  searchesAgain,
  type Trial,
  verdictOf,
} from './like-own/doubts.js';
import { findLiteral, unquoted } from './like-own/literal.js';
import { borderOf, innerPlaces, marginsOf, mazesLike, resized, shrunk } from './like-own/mazes.js';
import { gridOf, hasPath, type Place, placesOf, reachable, type Tiles, tilesOf, withTiles } from './like-own/tiles.js';
import type { Failure, MoveRule } from './report.js';
import { type RunProgram, runTests, type ShrinkableReport, type TestOptions } from './run-tests.js';
import type { TestMaze, TestPlan } from './test-plan.js';

/** A traced run, and its analysis. */
export interface TracedRun {
  task: Task;
  record: ProgramRecord;
  /** The maze that the program searched. */
  maze: Grid;
  own: Pick<OwnMaze, 'name' | 'sure'> | undefined;
  inferred: InferredSearch;
  findings: readonly { kind: string }[];
  areMovesInDoubt: boolean;
}

type Reason =
  `like${'NoMaze' | 'NotWritten' | 'Unsure' | 'Position' | 'Symbols' | 'Moves' | 'Ends' | 'Several' | 'Unused' | 'Slow' | 'NoSearch' | 'Answer'}`;

const MAZE_COUNT = 80;
const MAX_CELLS = 2500;
const PROBE_WORK = 50_000;

const refusal = (reason: Reason) => new MazeError('unsupported', featureErrorMessage(reason));

/** Finds where the program's maze is written: in its source, in its input, in another of its files, or in the text of the page's maze. */
function placeOfMaze({ task, record, own }: TracedRun, tiles: Tiles) {
  const files = Object.entries((own && task.files) ?? {});
  const texts = [
    ['source', own && task.source],
    ['input', own && task.input],
    ...files.map(([name, text]) => ['files', text, name] as const),
    ['text', record.notes.some((note) => note.kind === 'read' && note.from !== 'names') && task.mazeText],
  ] as const;
  for (const [field, text, file] of texts) {
    const isCode = field === 'source' || (file && (languageOfFile(file) || file.endsWith('.json')));
    const literal = text && findLiteral(text, tiles, isCode ? task.language : undefined, own?.name);
    // A file may be there under two paths.
    const names = files.filter(([, each]) => file && each === text).map(([name]) => name);
    if (literal) return { field, literal, names };
  }
  throw refusal('likeNotWritten');
}

/** How other mazes are given to the program, and what its own maze shows about the mazes that it can take. */
function formOf(traced: TracedRun) {
  const { maze, task, record } = traced;
  const isGiven = traced.own || record.notes.some(({ kind }) => kind === 'read');
  if (!isGiven || !maze.tiled || maze.levels > 1 || maze.isGoal(maze.start)) throw refusal('likeNoMaze');
  if (maze.cellCount > MAX_CELLS)
    throw new MazeError('too-large', featureErrorMessage('likeTooLarge', { limit: grouped(MAX_CELLS) }));
  const own = tilesOf(maze);
  const { field, literal, names } = placeOfMaze(traced, own);
  const symbolsOf = (tiles: string) => placesOf(own, tiles).map(([row, col]) => literal.symbols[row][col]);
  const commonest = (symbols: string[]) => {
    const counts = new Map<string, number>();
    for (const symbol of symbols) counts.set(symbol, (counts.get(symbol) ?? 0) + 1);
    return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
  };
  const symbols = Object.fromEntries([...'#.ST'].map((tile) => [tile, commonest(symbolsOf(tile))]));
  if (!symbols['#'] || !symbols['.']) throw refusal('likeUnsure');
  const unmarked = new Set(symbolsOf('#.').map(unquoted));
  const isMarked = ([row, col]: Place) => !unmarked.has(unquoted(literal.symbols[row][col]));
  const elsewhere = [field !== 'source' && task.source, field !== 'input' && task.input, task.args];
  const otherFiles = Object.entries(task.files ?? {}).filter(([name]) => !names.includes(name));
  const otherText = String([elsewhere, otherFiles.map(([, text]) => text)]);
  const numbers = [...literal.numbers, ...(otherText.match(/\d+/g) ?? []).map(Number)];

  function write(tiles: Tiles): TestMaze {
    const cells = tiles.map((line) => line.map((tile) => symbols[tile]));
    const rows = cells.map((line) => line.map(unquoted));
    const text = literal.write(cells);
    const written = field === 'files' ? Object.fromEntries(names.map((name) => [name, text])) : text;
    return { maze: gridOf(tiles), rows, text: task.mazeText, [field]: written };
  }

  return {
    own,
    field,
    write,
    wall: symbols['#'],
    border: borderOf(own),
    margins: marginsOf(own, numbers, isMarked),
    /** A number of this size may be the length of an array. */
    mayGrow: !numbers.some((number) => number > 4 && number < 50),
    unmarkedEnds: [...'ST'].filter((end) => !placesOf(own, end).every(isMarked)).join(''),
    hasOtherFloor: maze.isWeighted() || new Set(symbolsOf('.').map(unquoted)).size > 1,
  };
}

type Form = ReturnType<typeof formOf>;

/** Returns the test of whether the program gives the same verdicts at another size as at its own, on the plainest mazes. */
function sizeCheck({ own, write, border }: Form, run: RunProgram): (tiles: Tiles) => Promise<boolean> {
  const known = new Map<string, string>();
  async function verdictsAt(tiles: Tiles): Promise<string> {
    const key = `${tiles.length} ${tiles[0].length} ${String(placesOf(tiles, 'ST'))}`;
    const open = withTiles(tiles, innerPlaces(tiles, border, '#'), '.');
    // One shortest path and nothing else: each cell of it is the first found beside the one before.
    const order = reachable(open);
    const path = order.filter(([row, col]) => open[row][col] === 'T').slice(0, 1);
    for (const [row, col] of path) {
      const before = order.find((place) => Math.abs(place[0] - row) + Math.abs(place[1] - col) === 1)!;
      if (before !== order[0]) path.push(before);
    }
    const corridor = withTiles(withTiles(open, innerPlaces(open, border, '.'), '#'), path.slice(1), '.');
    if (!known.has(key)) known.set(key, verdictOf(await run(write(corridor), PROBE_WORK)));
    return known.get(key)!;
  }
  return async (tiles) =>
    (tiles.length === own.length && tiles[0].length === own[0].length) ||
    (await verdictsAt(tiles)) === (await verdictsAt(own));
}

async function planLike(form: Form, run: RunProgram, outcomes: Map<TestMaze, Outcome>): Promise<TestPlan> {
  const { own, write, border, margins } = form;
  const staysSquare = own.length === own[0].length;
  const takesSize = sizeCheck(form, run);
  // A detour in every direction needs five rows and five columns inside the border.
  const size = [6 + Number(border[0]), (staysSquare ? 6 : 7) + Number(border[0])];
  const other = margins && resized(own, margins, size);
  const isLarger = other && (other.length > own.length || other[0].length > own[0].length);
  const hasOtherSize =
    other &&
    other.flat().length !== own.flat().length &&
    (!staysSquare || other.length === other[0].length) &&
    (form.mayGrow || !isLarger) &&
    (await takesSize(other));
  const mazes = hasOtherSize
    ? [...mazesLike(own, border, MAZE_COUNT / 2 - 1), ...mazesLike(other, border, MAZE_COUNT / 2)]
    : mazesLike(own, border, MAZE_COUNT - 1);
  // The mazes without a path are a group of their own, so that a program which assumes a path is told only that.
  const groups = (['likeOwn', 'noPath'] as const).map((name) => ({
    name,
    mazes: [own, ...mazes].filter((tiles) => hasPath(tiles) === (name === 'likeOwn')).map(write),
  }));
  if (groups.some((group) => group.mazes.length === 0)) throw refusal('likeUnsure');
  return {
    groups,
    async shrink(failing, stillFails) {
      const ending = outcomes.get(failing)?.ending.kind;
      const onlyFills = ending !== 'finished' && ending !== 'exception';
      const tests = new Map<Tiles, TestMaze>();
      const fails = async (tiles: Tiles) =>
        (await takesSize(tiles)) && stillFails(tests.set(tiles, write(tiles)).get(tiles)!);
      const simplest = await shrunk(tilesOf(failing.maze), { border, margins, staysSquare, onlyFills }, fails);
      return tests.get(simplest) ?? failing;
    },
  };
}

/** Why a failure may not be the program's mistake. Returns undefined if it is. */
function doubtAbout(failure: Failure, traced: TracedRun, form: Form, trials: Trial[]): Reason | undefined {
  const { own, inferred, record, findings } = traced;
  const hasFound = (kind: string) => findings.some((finding) => finding.kind === kind);
  const visits = inferred.moments.filter((_, step) => inferred.steps[step].type === 'SOLVE_TRY');
  if (visits.length === 0) return 'likeNoSearch';
  if (searchesAgain(record.moments, visits[0], visits.at(-1)!)) return 'likeSeveral';
  if (addsWalls(traced.task.source, record.moments.slice(0, visits[0]), form.wall)) return 'likeNotWritten';
  if (failure.kind === 'no-answer') return hasOneAnswer(trials) && inferred.isSure ? undefined : 'likeAnswer';
  if (form.hasOtherFloor) return 'likeSymbols';
  if (hasFound('jump') || traced.areMovesInDoubt || fitsOtherMoves(trials)) return 'likeMoves';
  // A run that has already crashed or gone in circles never showed its goal, and is wrong whatever that is.
  const isKnownFault = findings.length > 0 && (failure.kind === 'error' || failure.kind === 'too-much-work');
  if (own && !(own.sure.walls && own.sure.start && (own.sure.goals || isKnownFault))) return 'likeUnsure';
  if (fitsOtherEnds(trials, form.unmarkedEnds)) return 'likeEnds';
  // A program that tests for no wall does the same on every maze too, but then its traced run shows the mistake.
  const isUnused = new Set(trials.map(({ outcome }) => outcome.work)).size === 1;
  if (isUnused && findings.length === 0) return 'likeUnused';
  // A maze that the page did not have as text was written in a guessed format, which may be why the program crashes.
  if (form.field === 'text' && own && record.ending.kind === 'exception') return 'likeNoSearch';
  if (!inferred.isSure && !(form.field === 'source' && hasFound('error'))) return 'likePosition';
  return failure.kind === 'too-much-work' && !failure.neverStops ? 'likeSlow' : undefined;
}

/**
 * Tests a program on mazes like its own. Rejects with a MazeError that says what to do, if it cannot be given other
 * mazes, or if its answers are wrong only by a reading of the program that is in doubt.
 */
export async function testLike(
  traced: TracedRun,
  assignment: Assignment,
  run: RunProgram,
  options?: TestOptions,
): Promise<ShrinkableReport> {
  const form = formOf(traced);
  const outcomes = new Map<TestMaze, Outcome>();
  const plan = await planLike(form, run, outcomes);
  const remembering: RunProgram = async (test, workLimit) => {
    outcomes.set(test, await run(test, workLimit));
    return outcomes.get(test)!;
  };
  // A step into a wall and out of it again can pass for a diagonal move.
  const entersWall = traced.findings.some(({ kind }) => kind === 'through-wall');
  const moveRules: MoveRule[] = entersWall ? [] : ['down-and-right', 'eight-way'];
  const report = await runTests(assignment, plan, remembering, { ...options, moveRules, isLengthOptional: true });
  if (!report.failure) return report;
  const trials = plan.groups
    .flatMap(({ mazes }) => mazes)
    .filter((test) => outcomes.has(test) && test.maze.rows === traced.maze.rows && test.maze.cols === traced.maze.cols)
    .map((test) => ({ tiles: tilesOf(test.maze), outcome: outcomes.get(test)! }));
  const doubt = doubtAbout(report.failure, traced, form, trials);
  if (doubt) throw refusal(doubt);
  // The mazes were written with one symbol for all walls, which must make no difference on the program's own maze.
  const { maze, task } = traced;
  const asWritten = await run({ maze, text: task.mazeText }, PROBE_WORK);
  const rewritten = await run(form.write(form.own), PROBE_WORK);
  if (verdictOf(asWritten) !== verdictOf(rewritten)) throw refusal('likeNotWritten');
  return report;
}
