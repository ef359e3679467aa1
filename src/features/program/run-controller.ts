// Handles Run, Stop and the test of an exercise, and puts the result on the timeline.
import type { ReactiveController, ReactiveElement } from 'lit';
import { MazeError } from '../../core/errors.js';
import type { Grid } from '../../core/maze/grid.js';
import { Command, type Effect, emit, notify } from '../../element/session/commands.js';
import { goTo } from '../../element/session/player.js';
import { pageSourceOf } from '../../element/session/queries.js';
import type { State } from '../../element/session/state.js';
import type { Translate } from '../../element/text/translator.js';
import type { Store } from '../../element/view.js';
import type { Work } from '../../judge/homework/attempt.js';
import { answersOf } from '../../judge/homework/program-exercise/answers.js';
import { runTests } from '../../judge/homework/program-exercise/run-tests.js';
import { PROGRAM_LANGUAGES } from '../../judge/program/languages.js';
import { featureErrorMessage } from '../../lang/en/feature-errors.js';
import { attemptOf } from '../homework/attempt.js';
import { attemptKey, exerciseState, type TestResults } from './exercise/state.js';
import { findingText } from './findings.js';
import { type AnalysisOptions, inSlices, analyze, prepareTask, type ProgramRun } from './program-run.js';
import { runInSandbox } from './runner.js';
import { languageOf, sourceOf } from './source.js';
import { referenceOptionsOf, searchOptionsOf, panelState, hasProgramPanel, type AnalyzedRun } from './state.js';
import { showTemporaryMaze, readTemporaryMaze, temporaryTestMaze } from './temporary-maze.js';
import { hideSolution, putRunOnTimeline, goToFinding } from './timeline.js';

let runCount = 0;

export class RunController implements ReactiveController {
  /** The current job. `stop` ends the program and keeps what was recorded. `cancel` also discards the result. */
  #job: { stop: AbortController; cancel: AbortController } | undefined;

  constructor(
    private readonly host: ReactiveElement,
    private readonly store: Store,
    private readonly translator: () => Translate,
  ) {
    host.addController(this);
  }

  hostUpdated(): void {
    const { runRequest, isWaiting, progress, dirty } = this.store.state;
    if (!runRequest || runRequest.done || isWaiting || progress !== undefined || dirty === 'settings') return;
    runRequest.done = this.#startJob((stop, cancel) => this.#run(stop, cancel));
  }

  hostDisconnected(): void {
    this.cancel();
  }

  stop(): void {
    const { state } = this.store;
    // An unfinished test of an exercise cannot be marked, so Stop cancels it.
    if (panelState.of(state).busy?.stage === 'running' && exerciseState.of(state).testing === undefined)
      this.#job?.stop.abort();
    else this.cancel();
  }

  /** Ends the current job, and discards its result. */
  cancel(): void {
    if (!this.#job) return;
    this.#job.cancel.abort();
    this.#job.stop.abort();
    this.#finishJob();
  }

  /** Analyzes a run again, with other position variables or other meanings for its maze's symbols. */
  choose(run: AnalyzedRun, choices: AnalyzedRun['choices']): void {
    void this.#startJob((_, cancel) => this.#show(run.programRun, { ...run.choices, ...choices }, cancel));
  }

  /** Runs the program on every maze of an exercise. */
  testAll(work: Work): void {
    void this.#startJob(async (stop, cancel) => {
      const { state } = this.store;
      this.#apply(exerciseState.change({ testing: 0 }), panelState.change({ busy: { stage: 'running' } }));
      const runs = await runTests(work, {
        position: panelState.of(state).run?.choices.position,
        run: ({ maze }, testing) => {
          cancel.throwIfAborted();
          this.#apply(exerciseState.change({ testing }));
          return this.#record(state, maze, undefined, stop, cancel);
        },
        finish: (job) => inSlices(job, cancel),
      });
      const results = { key: attemptKey(attemptOf(state)), source: sourceOf(state), runs, answers: answersOf(runs) };
      this.#apply(exerciseState.change({ results }));
    });
  }

  /** Puts one run of a test on the timeline. */
  openTest({ runs, answers }: TestResults, index: number): void {
    const { task, maze, record, position, ambiguity } = runs[index];
    const test = { index, answers, hasOwnMaze: ambiguity === 'ownMaze' };
    void this.#startJob((_, cancel) => this.#show({ task, maze, record, test }, { position }, cancel));
  }

  #apply(...effects: Effect[]): void {
    this.store.dispatch(new Command('now', () => effects));
  }

  #finishJob(): void {
    this.#job = undefined;
    this.#apply(panelState.change({ busy: undefined }), exerciseState.change({ testing: undefined }));
  }

  /** Cancels the current job and starts another. If the job fails, its error is shown. */
  async #startJob(job: (stop: AbortSignal, cancel: AbortSignal) => Promise<void>): Promise<void> {
    this.cancel();
    const { stop, cancel } = (this.#job = { stop: new AbortController(), cancel: new AbortController() });
    try {
      await job(stop.signal, cancel.signal);
    } catch (error) {
      if (cancel.signal.aborted) return;
      const failure =
        error instanceof MazeError
          ? error
          : new MazeError('algorithm-failed', featureErrorMessage('otherError', { error: String(error) }), {
              cause: error,
            });
      const detail = { code: failure.code, message: failure.message };
      if (hasProgramPanel(this.store.state))
        this.#apply(panelState.change({ failure }), emit({ type: 'maze-error', detail }));
      else this.#apply(notify(failure));
    }
    if (cancel.signal.aborted) return;
    this.#finishJob();
    await this.host.updateComplete;
  }

  async #run(stop: AbortSignal, cancel: AbortSignal): Promise<void> {
    const { state } = this.store;
    const page = pageSourceOf(state);
    if (!page) return;
    const programRun = await this.#record(state, page.recordings.maze, page.given?.text, stop, cancel);
    if (!cancel.aborted) await this.#show(programRun, {}, cancel);
  }

  async #record(
    state: State,
    maze: Grid,
    text: string | undefined,
    stop: AbortSignal,
    cancel: AbortSignal,
  ): Promise<ProgramRun> {
    const { programArgs: args, programInput: input } = state.values;
    const program = { source: sourceOf(state), language: languageOf(state), args, input };
    const report = (stage: 'loading' | 'running', share?: number) =>
      cancel.aborted || this.#apply(panelState.change({ busy: { stage, share }, failure: undefined }));
    report('running');
    const task = prepareTask(program, maze, text, searchOptionsOf(state));
    const record = await runInSandbox(task, {
      signal: stop,
      onLoading: (share) =>
        report(share < 1 && PROGRAM_LANGUAGES[task.language].isSlowToLoad ? 'loading' : 'running', share),
    });
    return { task, maze, record };
  }

  async #show(programRun: ProgramRun, choices: AnalyzedRun['choices'], cancel: AbortSignal): Promise<void> {
    this.#apply(panelState.change({ busy: { stage: 'reading' } }));
    const { test } = programRun;
    let temporary = test && temporaryTestMaze(this.store.state, programRun.maze);
    const maze = temporary?.recordings.maze ?? programRun.maze;
    const mazeOf: AnalysisOptions['mazeOf'] = (own) =>
      (temporary = readTemporaryMaze(this.store.state, own)).recordings.maze;
    const search = referenceOptionsOf(this.store.state);
    const analysis = await inSlices(analyze({ ...programRun, maze }, { ...choices, search, mazeOf }), cancel);
    // The student may have built another maze while the program ran.
    if (!test && pageSourceOf(this.store.state)?.recordings.maze !== programRun.maze) return;
    const { record, task } = programRun;
    const output = record.moments.map((moment) => moment.output ?? '').join('');
    const run = { ...analysis, id: ++runCount, source: task.source, record, programRun, choices, output };
    const { findings, inferred } = run;
    const hasVisits = inferred.steps.some(({ type }) => type === 'SOLVE_TRY');
    this.#apply(
      panelState.change({ run, selected: undefined }),
      test && exerciseState.change({ opened: { ...test, maze: run.maze } }),
      showTemporaryMaze(temporary),
      hideSolution,
      putRunOnTimeline,
      (test || !hasVisits) && findings.length > 0 ? goToFinding(findings[0]) : goTo('solve', 0, true),
      emit({ type: 'maze-run', detail: detailOf(this.translator(), run) }),
    );
  }
}

const detailOf = (t: Translate, { inferred, findings, maze, output }: AnalyzedRun) => ({
  visits: inferred.steps.flatMap((step) => (step.type === 'SOLVE_TRY' ? step.cell : [])),
  findings: findings.map((found) => {
    const { kind, step, cells } = found;
    return { kind, step, message: findingText(t, maze, found), cells: [...cells] };
  }),
  output,
});
