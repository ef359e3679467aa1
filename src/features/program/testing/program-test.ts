// One test of one program: it chooses the mazes, runs the program on them in the sandbox, and keeps the report.
import { formatMaze } from '../../../core/formats/write.js';
import type { SolveOptions } from '../../../core/runs/search-run.js';
import type { TestSummary } from '../../../element/session/state.js';
import type { Outcome } from '../../../judge/program/outcome.js';
import type { Note } from '../../../judge/program/record.js';
import type { Assignment } from '../../../judge/testing/assignment.js';
import { testLike, type TracedRun } from '../../../judge/testing/like-own.js';
import { factsOf, planFor } from '../../../judge/testing/plan-for.js';
import { ENDLESS_MOMENTS, type Failure, momentLimitFor } from '../../../judge/testing/report.js';
import { runTests, type ShrinkableReport, type TestOptions } from '../../../judge/testing/run-tests.js';
import type { TestMaze } from '../../../judge/testing/test-plan.js';
import type { PlannedRun } from '../page-run.js';
import { type Program, taskOnTestMaze } from '../program-run.js';
import { openTestRunner, type TestRunner } from '../runner.js';
import type { TestSetup } from '../assignment.js';

type RunnerOptions = Parameters<typeof openTestRunner>[1];

/** Enough for a program to reach the line at which it takes its maze. */
const PROBE_WORK = 20_000;
const IDEAL_WORK = 500;

export class ProgramTest {
  /** Set when `start` has succeeded. */
  report!: ShrinkableReport;
  /** Whether the mazes are like the program's own, and not the assignment's. */
  isLikeOwn = false;
  /** What was noticed in the runs, such as where the program took its maze from. */
  readonly notes = new Map<Note['kind'], Note>();
  /** The id of the variables that hold the program's position, or the empty string if none are certain. */
  position: string | undefined;
  /** The maze on which the program showed most of its search, in a run that is quick to trace. */
  #busiest: { test: TestMaze; score: number } | undefined;
  readonly #shrunk = new Map<Failure | undefined, Failure>();
  #runner: TestRunner | undefined;

  constructor(
    readonly program: Program,
    readonly setup: TestSetup,
    readonly search: SolveOptions,
  ) {}

  readonly #run = async (test: TestMaze, workLimit: number): Promise<Outcome> => {
    const outcome = await this.#runner!.run(taskOnTestMaze(this.program, test, this.search), workLimit);
    for (const note of outcome.notes) this.notes.set(note.kind, note);
    const { ending, work } = outcome;
    const score = ending.kind === 'finished' ? Math.min(work, IDEAL_WORK ** 2 / work) : 1 - 1 / test.maze.cellCount;
    if (score > (this.#busiest?.score ?? -1)) this.#busiest = { test, score };
    return outcome;
  };

  async #withRunner<Result>(options: RunnerOptions, work: () => Promise<Result>): Promise<Result> {
    const runner = (this.#runner = await openTestRunner(this.program.language, options));
    try {
      return await work();
    } finally {
      runner.close();
    }
  }

  /** `trace` runs the program on the page's maze, to learn about a maze of its own. */
  async start(options: RunnerOptions & TestOptions, trace: () => Promise<TracedRun>): Promise<void> {
    const { isStated } = this.setup;
    let assignment: Assignment = { ...this.setup.assignment, call: this.program.call };
    // The page's maze is then no test of the teacher's, and there must be other mazes to try.
    if (!isStated && factsOf(assignment).isTeacherOnly) assignment = { ...assignment, mazeTexts: [], reading: {} };
    this.report = await this.#withRunner(options, async () => {
      this.isLikeOwn =
        !isStated && !takesAnyMaze(await this.#run(factsOf(assignment).example, PROBE_WORK), this.program);
      if (this.isLikeOwn) return testLike(await trace(), assignment, this.#run, options);
      return runTests(assignment, planFor(assignment), this.#run, options);
    });
    const { failure, groups } = this.report;
    if (failure) this.#shrunk.set(groups[this.firstRow].failure!, failure);
  }

  /** The index of the group under which the report's own failure is shown. */
  get firstRow(): number {
    const { failure, groups } = this.report;
    const sizes = groups.map((group) =>
      group.failure && group.failure.kind === failure?.kind ? group.failure.test.maze.cellCount : Infinity,
    );
    const row = sizes.indexOf(Math.min(...sizes));
    return groups[row].failure ? row : groups.findIndex((group) => group.failure);
  }

  async shrinkGroup(row: number, options: RunnerOptions): Promise<void> {
    const failure = this.report.groups[row].failure!;
    if (!this.#shrunk.has(failure))
      this.#shrunk.set(failure, await this.#withRunner(options, () => this.report.shrink(failure)));
  }

  /** A tiny maze has too few moves to tell the position from other numbers, so it is learnt from this run. */
  runToLearnFrom(): PlannedRun {
    const { test } = this.#busiest!;
    const task = { ...taskOnTestMaze(this.program, test, this.search), momentLimit: ENDLESS_MOMENTS };
    return { task, maze: test.maze.plain, test };
  }

  /**
   * A traced run on a group's shrunk maze. `program` may have been edited since the test. Returns undefined if the edit
   * changed the program's own maze, which the failing maze would replace.
   */
  runOn(row: number, program: Program): PlannedRun | undefined {
    const failure = this.#shrunk.get(this.report.groups[row]?.failure);
    if (!failure) return undefined;
    const written = failure.test.source;
    const source = written && withSameChange(this.program.source, written, program.source);
    const files = Object.entries(failure.test.files ?? {}).map(([name, text]) => [
      name,
      withSameChange(this.program.files![name], text, program.files?.[name] ?? ''),
    ]);
    if ((written && !source) || files.some(([, text]) => !text)) return undefined;
    const test = { ...failure.test, source, files: failure.test.files && Object.fromEntries(files) };
    const task = { ...taskOnTestMaze(program, test, this.search), momentLimit: momentLimitFor(failure) };
    const isUnchanged = JSON.stringify(program) === JSON.stringify(this.program);
    const explains = isUnchanged && { failure, moves: this.report.moves };
    const opened = { key: this.setup.key, row, failure };
    const inEditor = { source: program.source, files: program.files };
    return { task, maze: test.maze.plain, test, ...inEditor, opened, position: this.position, ...explains };
  }

  get summary(): TestSummary {
    const { score, outOf, failure } = this.report;
    if (!failure) return { score, outOf };
    const { test, expected, got } = failure;
    // A program's own symbols may mean nothing to the element.
    const maze = this.isLikeOwn ? formatMaze(test.maze.plain, 'ascii') : (test.text ?? formatMaze(test.maze.plain));
    return { score, outOf, failure: structuredClone({ maze, expected, got }) };
  }
}

/** Whether a program uses the provided names, or fails in a way that no maze would change. */
const takesAnyMaze = ({ notes, ending }: Outcome, { call, source }: Program): boolean =>
  ending.kind === 'syntax-error' ||
  ending.kind === 'missing-module' ||
  notes.some(
    (note) =>
      note.kind === 'uncalled' ||
      // A student's call may pass our ends with the program's own maze.
      (note.kind === 'read' &&
        note.from === 'names' &&
        (!call || note.name || /\b(passages|around)\b/.test(`${source} ${call}`))),
  );

/**
 * `changed` is `original` with one part replaced. Makes the same replacement in `edited`, or returns undefined if that
 * part was edited too.
 */
function withSameChange(original: string, changed: string, edited: string): string | undefined {
  if (original === changed) return edited;
  const shorter = Math.min(original.length, changed.length);
  let [head, tail] = [0, 0];
  while (head < shorter && original[head] === changed[head]) head++;
  while (head + tail < shorter && original.at(-1 - tail) === changed.at(-1 - tail)) tail++;
  const partOf = (text: string) => text.slice(head, text.length - tail);
  const placesIn = (text: string) => [text.indexOf(partOf(original)), text.lastIndexOf(partOf(original))];
  // Rows of a maze look alike, so the part grows until it has only one place.
  while (new Set(placesIn(original)).size > 1) [head, tail] = [Math.max(0, head - 1), Math.max(0, tail - 1)];
  const [first, last] = placesIn(edited);
  return first >= 0 && first === last ? edited.replace(partOf(original), () => partOf(changed)) : undefined;
}
