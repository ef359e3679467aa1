// Handles Run, the test and Stop, one at a time, and puts the result on the timeline.
import type { ReactiveController, ReactiveElement } from 'lit';
import { withDiagonals } from '../../core/diagonals/grid.js';
import { MazeError } from '../../core/errors.js';
import { Command, type Effect, emit, notify, setByControl } from '../../element/session/commands.js';
import { goTo } from '../../element/session/player.js';
import { pageSourceOf } from '../../element/session/queries.js';
import type { State, TestSummary } from '../../element/session/state.js';
import type { Translate } from '../../element/text/translator.js';
import type { Store } from '../../element/view.js';
import type { AnalysisOptions, Choices } from '../../judge/program/analyze.js';
import { inferSearch } from '../../judge/program/infer-search.js';
import { otherLanguageFor, PROGRAM_LANGUAGES, type ProgramLanguage } from '../../judge/program/languages.js';
import { tilesOf } from '../../judge/program/task-for.js';
import { errorMessage } from '../../lang/en/errors.js';
import { featureErrorMessage } from '../../lang/en/feature-errors.js';
import { isReplay } from '../homework/attempt.js';
import { maySearch, needText } from './ask/need.js';
import type { TestSetup } from './assignment.js';
import { choicesFor, namesOf, summariesOf, unaided } from './choices/analysis.js';
import { choicesState } from './choices/state.js';
import { findingText } from './findings.js';
import { type PlannedRun, runOnPage, valueOfCall } from './page-run.js';
import { analyzeRun } from './analyze-run.js';
import { inSlices, type AnyRun, type ProgramRun } from './program-run.js';
import { runInSandbox } from './runner.js';
import { followLanguage, isLanguageFixed, isListing, programOf } from './source.js';
import { referenceOptionsOf, searchOptionsOf, panelState, hasProgramPanel, tabOf } from './state.js';
import { type AnalyzedRun, moveRulesOf, type Stage, testSearchOf } from './state.js';
import { showTemporaryMaze, readTemporaryMaze, temporaryTestMaze } from './temporary-maze.js';
import { ProgramTest } from './testing/program-test.js';
import { closeMaze, openedOf, setupKeyOf, setupOf, testOf, testState } from './testing/state.js';
import { hideSolution, openTab, putRunOnTimeline, goToFinding } from './timeline.js';
import { currentRecordOf, playRecordAgain, removeRecordedRun, runOfRecord, showsPageRecord } from './record/play.js';
import { recordState } from './record/state.js';

/** `stop` ends the program and keeps what was recorded. `cancel` also discards the result. */
type Signals = Record<'stop' | 'cancel', AbortSignal>;

/** The traced run before a test need only show the maze and the moves, and must not wait long for an endless loop. */
const MOMENTS_BEFORE_TEST = 200_000;

let runCount = 0;

function usableSetupOf(state: State): TestSetup {
  const setup = setupOf(state);
  if (setup instanceof MazeError) throw setup;
  return setup;
}

const unfinished = () => new MazeError('too-many-steps', featureErrorMessage('programTestUnfinished'));

export class RunController implements ReactiveController {
  #job: Record<keyof Signals, AbortController> | undefined;
  /** The page's `program` when a failing maze was opened. A new one from the page runs on the page's maze again. */
  #pageProgram: string | undefined;

  constructor(
    private readonly host: ReactiveElement,
    private readonly store: Store,
    private readonly translator: () => Translate,
  ) {
    host.addController(this);
  }

  hostUpdated(): void {
    const { runRequest, testRequest, isWaiting, progress, dirty } = this.store.state;
    if (isWaiting || progress !== undefined || dirty === 'settings') return;
    this.#followRecord();
    if (runRequest) runRequest.done ??= this.#startJob((signals) => this.#run(signals)).then(() => {});
    if (testRequest && this.host.isConnected) testRequest.done ??= this.#test();
    const { request } = choicesState.of(this.store.state);
    if (!request) return;
    this.#apply(choicesState.change({ request: undefined }));
    void this.#startJob(({ cancel }) => this.#choose(request.run, request.choices, cancel));
  }

  hostDisconnected(): void {
    // An element that is moved while it reads a record must read it again.
    if (this.#job && !panelState.of(this.store.state).run) this.#apply(playRecordAgain);
    this.cancel();
  }

  /** Plays the record of the files in the editor, and removes the run of a record whose files have been changed. */
  #followRecord(): void {
    const { state } = this.store;
    const file = currentRecordOf(state);
    if (file === recordState.of(state).played || !pageSourceOf(state) || !this.host.isConnected) return;
    this.cancel();
    this.#apply(recordState.change({ played: file }), removeRecordedRun, choicesState.change({ tool: undefined }));
    if (!file) return;
    void this.#startJob(async ({ cancel }) => {
      const run = await this.#show(runOfRecord(this.store.state, file), cancel);
      if (run) this.#emit(run);
      else this.#apply(playRecordAgain);
    });
  }

  stop(): void {
    const { state } = this.store;
    if (panelState.of(state).busy?.stage === 'running' && !testState.of(state).isBusy) this.#job?.stop.abort();
    else this.cancel();
  }

  /** Ends the current job, and discards its result. */
  cancel(): void {
    if (!this.#job) return;
    this.#job.cancel.abort();
    this.#job.stop.abort();
    this.#finishJob();
  }

  /** Remembers a choice of the student's, and analyzes the run again. */
  async #choose(run: AnalyzedRun, { search = run.searchIndex, ...choices }: Choices, cancel: AbortSignal) {
    this.#apply(choicesState.change({ search: { index: search, names: namesOf(run) } }));
    if (Object.keys(choices).length > 0) {
      const { evidence } = await inSlices(unaided(run.programRun, search), cancel);
      const { answers } = choicesState.of(this.store.state);
      this.#apply(choicesState.change({ answers: [{ choices, evidence }, ...answers] }));
    }
    this.#emit(await this.#show(run.programRun, cancel));
  }

  /** Goes on with a run that waited for the student. If a new search follows, that one is shown. */
  resume(run: AnalyzedRun, planned: PlannedRun): void {
    void this.#startJob(async (signals) => {
      const next = await this.#show(await this.#record(planned, signals), signals.cancel);
      const search = run.searches.length;
      if (next && maySearch(run) && next.searches.length > search) await this.#choose(next, { search }, signals.cancel);
      else this.#emit(next);
    });
  }

  /** Shrinks the failing maze of a group, and plays the program on it. */
  openGroup(test: ProgramTest, row: number): void {
    void this.#startJob((signals) => this.#openGroup(test, row, signals));
  }

  #apply(...effects: Effect[]): void {
    this.store.dispatch(new Command('now', () => effects));
  }

  #setStage(cancel: AbortSignal, stage: Stage, share?: number): void {
    if (!cancel.aborted) this.#apply(panelState.change({ busy: { stage, share }, failure: undefined }));
  }

  /** The options for a runner. `stage` is what follows the loading. */
  #runnerOptions(language: ProgramLanguage, { stop, cancel }: Signals, stage: Stage) {
    this.#setStage(cancel, stage);
    const onLoading = (share: number) =>
      share < 1 && PROGRAM_LANGUAGES[language].isSlowToLoad
        ? this.#setStage(cancel, 'loading', share)
        : this.#setStage(cancel, stage);
    return { signal: stop, onLoading };
  }

  #finishJob(): void {
    this.#job = undefined;
    this.#apply(panelState.change({ busy: undefined }), testState.change({ isBusy: false }));
  }

  /** Cancels the current job and starts another. If the job fails, its error goes to `showError`, and is returned. */
  async #startJob(job: (signals: Signals) => Promise<void>, showError = this.#showError) {
    this.cancel();
    const { stop, cancel } = (this.#job = { stop: new AbortController(), cancel: new AbortController() });
    let failure: MazeError | undefined;
    try {
      await job({ stop: stop.signal, cancel: cancel.signal });
    } catch (error) {
      const message = featureErrorMessage('otherError', { error: String(error) });
      failure = error instanceof MazeError ? error : new MazeError('algorithm-failed', message, { cause: error });
    }
    if (cancel.signal.aborted) return undefined;
    if (failure) showError(failure);
    this.#finishJob();
    await this.host.updateComplete;
    return failure;
  }

  readonly #showError = (failure: MazeError): void => {
    if (hasProgramPanel(this.store.state)) this.#apply(panelState.change({ failure }), errorEvent(failure));
    else this.#apply(notify(failure));
  };

  async #run(signals: Signals): Promise<void> {
    this.#apply(followLanguage);
    const { state } = this.store;
    const page = pageSourceOf(state);
    if (!page) return;
    const setup = usableSetupOf(state);
    const [program, test, opened] = [programOf(state, setup), testOf(state), openedOf(state)];
    const isOnFailure = test && opened && this.#pageProgram === state.fromPage.program;
    const planned: PlannedRun = (isOnFailure && test.runOn(opened.row, program)) || {
      ...runOnPage(program, setup, page, searchOptionsOf(state)),
      moves: test?.program.source === program.source ? test.report.moves : undefined,
    };
    this.#apply(testState.change({ isBeforeRun: !planned.opened, error: undefined }));
    const programRun = await this.#inEitherLanguage(await this.#record(planned, signals), signals);
    this.#emit(await this.#show(programRun, signals.cancel));
  }

  /** A syntax error may only mean that the language was guessed wrongly. */
  async #inEitherLanguage(run: ProgramRun, signals: Signals): Promise<ProgramRun> {
    const { task, record } = run;
    const isUnread = ({ ending }: ProgramRun['record']) => ending.kind === 'syntax-error';
    const mayChange = isUnread(record) && record.moments.length === 0 && !isLanguageFixed(this.store.state);
    const language = mayChange && otherLanguageFor(task.source, task.language);
    const other = language && (await this.#record({ ...run, task: { ...task, language } }, signals));
    if (!other || isUnread(other.record) || signals.stop.aborted) return run;
    this.#apply(setByControl({ programLanguage: language }));
    return other;
  }

  #emit(run: AnalyzedRun | undefined): void {
    if (run) this.#apply(emit({ type: 'maze-run', detail: detailOf(this.translator(), run) }));
  }

  async #test(): Promise<TestSummary | MazeError> {
    this.#apply(followLanguage);
    const { state } = this.store;
    const key = setupKeyOf(state);
    let summary: TestSummary | undefined;
    const failure = await this.#startJob(
      async (signals) => {
        // Until the test ends, its error is that it has not ended.
        const error = { key, error: unfinished() };
        this.#apply(closeMaze, testState.change({ test: undefined, isBusy: true, isBeforeRun: false, error }));
        if (hasProgramPanel(state) && tabOf(state) !== 'program') this.#apply(openTab('program'));
        const test = await this.#startTest(state, signals);
        signals.cancel.throwIfAborted();
        if (setupKeyOf(this.store.state) !== key) throw unfinished();
        ({ summary } = test);
        this.#apply(testState.change({ test, error: undefined }));
        if (test.report.failure) await this.#openGroup(test, test.firstRow, signals);
      },
      (error) => this.#apply(testState.change({ error: { key, error } }), errorEvent(error)),
    );
    return summary ?? failure ?? unfinished();
  }

  async #startTest(state: State, signals: Signals): Promise<ProgramTest> {
    const { cancel } = signals;
    const page = pageSourceOf(state);
    if (state.refusedMaze) throw state.refusedMaze.error;
    if (!page || isReplay(state)) throw new MazeError('unsupported', errorMessage('testUnavailable'));
    const setup = usableSetupOf(state);
    const [program, search] = [programOf(state, setup), searchOptionsOf(state)];
    const last = panelState.of(state).run;
    const test = new ProgramTest(program, setup, testSearchOf(state));
    if (last?.source === program.source) test.position = last.choices.position;
    const trace = async () => {
      const planned = runOnPage(program, setup, page, search);
      const task = { ...planned.task, seed: undefined, answers: undefined, momentLimit: MOMENTS_BEFORE_TEST };
      // The run is shown, so that the student can confirm its maze if the test needs that.
      const run = await this.#show(await this.#record({ ...planned, task }, signals), cancel);
      if (!run) throw unfinished();
      test.position = run.choices.position;
      return { ...run, task };
    };
    await test.start(
      {
        ...this.#runnerOptions(program.language, signals, 'testing'),
        onProgress: (share) => this.#setStage(cancel, 'testing', share),
        moveRules: moveRulesOf(state),
        // The listings of the deepening searches return only true or false.
        isLengthOptional: isListing(state),
      },
      trace,
    );
    if (test.report.failure && program.isCallGuessed)
      throw new MazeError('unsupported', featureErrorMessage('programCallUnconfirmed'));
    return test;
  }

  async #openGroup(test: ProgramTest, row: number, signals: Signals): Promise<void> {
    this.#apply(testState.change({ isBusy: true, isBeforeRun: false }));
    await test.shrinkGroup(row, this.#runnerOptions(test.program.language, signals, 'shrinking'));
    test.position ??= await this.#positionIn(test.runToLearnFrom(), signals);
    const programRun = await this.#record(test.runOn(row, test.program)!, signals);
    this.#pageProgram = this.store.state.fromPage.program;
    await this.#show(programRun, signals.cancel);
  }

  async #positionIn({ task, maze }: PlannedRun, signals: Signals): Promise<string> {
    const record = await runInSandbox(task, this.#runnerOptions(task.language, signals, 'reading'));
    const job = inferSearch(record, withDiagonals(maze, searchOptionsOf(this.store.state)));
    // The failing maze must be shown even if this analysis fails.
    const inferred = await inSlices(job, signals.cancel).catch(() => signals.cancel.throwIfAborted());
    return (inferred?.isSure && inferred.position?.id) || '';
  }

  async #record(planned: PlannedRun, signals: Signals): Promise<ProgramRun> {
    const { task } = planned;
    const pageMaze = pageSourceOf(this.store.state)?.recordings.maze;
    this.#apply(choicesState.change({ tool: undefined }));
    const options = this.#runnerOptions(task.language, signals, 'running');
    const record = await runInSandbox(task, options);
    const value = task.call && record.ending.kind === 'finished' ? await valueOfCall(task, options.signal) : undefined;
    const usesGrid = record.notes.some((note) => note.kind === 'read' && note.from === 'names' && note.name);
    return { ...planned, maze: (usesGrid && tilesOf(planned.maze)) || planned.maze, record, value, pageMaze };
  }

  /** Returns undefined if the run has become out of date. */
  async #show(programRun: AnyRun, cancel: AbortSignal) {
    cancel.throwIfAborted();
    this.#setStage(cancel, 'reading');
    const { record, task, opened, failure, pageMaze, source = task.source } = programRun;
    let temporary = programRun.maze === pageMaze ? undefined : temporaryTestMaze(this.store.state, programRun.maze);
    const maze = temporary?.recordings.maze ?? programRun.maze;
    const mazeOf: AnalysisOptions['mazeOf'] = (own) =>
      (temporary = readTemporaryMaze(this.store.state, own)).recordings.maze;
    const showMaze = () => [
      testState.change({ opened: opened && { ...opened, maze: temporary?.recordings.maze ?? maze } }),
      showTemporaryMaze(temporary),
      hideSolution,
    ];
    // The page's maze or the assignment may have changed while the program ran.
    const isOutOfDate = (state = this.store.state) =>
      pageSourceOf(state)?.recordings.maze !== pageMaze || (opened && opened.key !== setupKeyOf(state));
    // The failing maze is shown first, so that it stays if the analysis fails or is stopped.
    if (failure && !isOutOfDate()) this.#apply(showMaze());
    const reference = referenceOptionsOf(this.store.state);
    const choices = await inSlices(choicesFor(this.store.state, programRun), cancel);
    const analysis = await inSlices(analyzeRun({ ...programRun, maze }, { ...choices, reference, mazeOf }), cancel);
    const summaries = await inSlices(summariesOf(programRun, analysis), cancel);
    if (isOutOfDate()) return undefined;
    const output = record.moments.map((moment) => moment.output ?? '').join('');
    const run: AnalyzedRun = { ...analysis, id: ++runCount, source, record, programRun, choices, summaries, output };
    const { findings, inferred } = run;
    const hasVisits = inferred.steps.some(({ type }) => type === 'SOLVE_TRY');
    // No student asked for the page's own record, so it waits as any other animation does.
    const plays = !showsPageRecord(this.store.state) || this.store.state.values.autoplay;
    this.#apply(
      panelState.change({ run, selected: undefined }),
      showMaze(),
      putRunOnTimeline,
      (failure || !hasVisits) && findings.length > 0 ? goToFinding(findings[0]) : goTo('solve', 0, plays),
    );
    return run;
  }
}

const errorEvent = ({ code, message }: MazeError) => emit({ type: 'maze-error', detail: { code, message } });

const detailOf = (t: Translate, run: AnalyzedRun) => ({
  visits: run.inferred.steps.flatMap((step) => (step.type === 'SOLVE_TRY' ? step.cell : [])),
  findings: run.findings.map((found) => {
    const { kind, step, cells } = found;
    return { kind, step, message: findingText(t, run.maze, found), cells: [...cells] };
  }),
  output: run.output,
  ...(run.need && { note: needText(t, run) }),
});
