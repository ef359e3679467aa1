// Carries out Run and Stop, and puts the result on the timeline.
import type { ReactiveController, ReactiveElement } from 'lit';
import { MazeError } from '../../core/errors.js';
import type { Work } from '../../judge/homework/attempt.js';
import { examine } from '../../judge/homework/program/examine.js';
import type { Grid } from '../../core/maze/grid.js';
import { PROGRAM_LANGUAGES } from '../../judge/program/languages.js';
import { attemptOf } from '../homework/attempt.js';
import { featureErrorMessage } from '../../lang/en/feature-errors.js';
import { lend, loanOf } from './temporary-maze.js';
import { Command, type Effect } from '../../element/session/command.js';
import { tell, notify } from '../../element/session/commands.js';
import { goTo } from '../../element/session/player.js';
import { pageSourceOf } from '../../element/session/queries.js';
import type { Loan, State } from '../../element/session/state.js';
import type { Translate } from '../../element/text/translator.js';
import type { Store } from '../../element/view.js';
import { hideSolution, stageRun, turnTo } from './commands.js';
import { wordsFor } from './findings.js';
import { loanOfTest } from './lab/commands.js';
import { keyOf, testedWith } from './lab/marking.js';
import { lab, type Tested } from './lab/state.js';
import { referenceOf, searchOf } from './reference.js';
import { Runner } from './runner.js';
import { languageOf, sourceOf } from './source.js';
import { desk, hasDesk, type ProgramRun } from './state.js';
import { type Choices, inSlices, judge, prepareTask, type Trial } from './trial.js';

let runCount = 0;

export class Conductor implements ReactiveController {
  /** Python is loaded once, and kept. */
  #runner: Runner | undefined;
  /** The work in hand. `stop` ends the program and keeps what it did; `drop` throws all of it away. */
  #work: { stop: AbortController; drop: AbortController } | undefined;

  constructor(
    private readonly host: ReactiveElement,
    private readonly store: Store,
    private readonly voice: () => Translate,
  ) {
    host.addController(this);
  }

  hostUpdated(): void {
    const { runRequest, isWaiting, progress, due } = this.store.state;
    if (!runRequest || runRequest.done || isWaiting || progress !== undefined || due === 'settings') return;
    runRequest.done = this.#attend((stop, drop) => this.#run(stop, drop));
  }

  hostDisconnected(): void {
    this.#drop();
  }

  stop(): void {
    const { state } = this.store;
    // Part of a test is of no use.
    if (desk.of(state).work?.stage === 'running' && lab.of(state).testing === undefined) this.#work?.stop.abort();
    else this.#drop();
  }

  /** Ends any run, and shows nothing of it. */
  cancel(): void {
    this.#drop();
  }

  /** Reads the same run again, with another position or another key to its maze. */
  choose(run: ProgramRun, choices: ProgramRun['choices']): void {
    void this.#attend((_, drop) => this.#show(run.trial, { ...run.choices, ...choices }, drop));
  }

  /** Runs the program on every maze of an exercise. */
  testAll(work: Work): void {
    void this.#attend(async (stop, drop) => {
      const { state } = this.store;
      this.#apply(lab.change({ testing: 0 }), desk.change({ work: { stage: 'running' } }));
      const runs = await examine(work, {
        position: desk.of(state).run?.choices.position,
        run: ({ maze }, testing) => {
          drop.throwIfAborted();
          this.#apply(lab.change({ testing }));
          return this.#record(state, maze, undefined, stop, drop);
        },
        finish: async (job) => {
          const result = await inSlices(job, drop);
          drop.throwIfAborted();
          return result!;
        },
      });
      this.#apply(lab.change({ tested: testedWith(keyOf(attemptOf(state)), sourceOf(state), runs) }));
    });
  }

  /** Puts one run of a test on the timeline. */
  openTest({ runs, answers }: Tested, index: number): void {
    const { task, maze, record, position, doubt } = runs[index];
    const test = { index, answers, hasOwnMaze: doubt === 'ownMaze' };
    void this.#attend((_, drop) => this.#show({ task, maze, record, test }, { position }, drop));
  }

  #apply(...effects: Effect[]): void {
    this.store.dispatch(new Command('now', () => effects));
  }

  #drop(): void {
    if (!this.#work) return;
    this.#work.drop.abort();
    this.#work.stop.abort();
    this.#rest();
  }

  #rest(): void {
    this.#work = undefined;
    this.#apply(desk.change({ work: undefined }), lab.change({ testing: undefined }));
  }

  /** Does one piece of work, in place of any other. */
  async #attend(work: (stop: AbortSignal, drop: AbortSignal) => Promise<void>): Promise<void> {
    this.#drop();
    const { stop, drop } = (this.#work = { stop: new AbortController(), drop: new AbortController() });
    try {
      await work(stop.signal, drop.signal);
    } catch (error) {
      if (drop.signal.aborted) return;
      const refusal =
        error instanceof MazeError
          ? error
          : new MazeError('algorithm-failed', featureErrorMessage('otherError', { error: String(error) }), {
              cause: error,
            });
      const detail = { code: refusal.code, message: refusal.message };
      if (hasDesk(this.store.state)) this.#apply(desk.change({ refusal }), tell({ type: 'maze-error', detail }));
      else this.#apply(notify(refusal));
    }
    if (drop.signal.aborted) return;
    this.#rest();
    await this.host.updateComplete;
  }

  async #run(stop: AbortSignal, drop: AbortSignal): Promise<void> {
    const { state } = this.store;
    const page = pageSourceOf(state);
    if (!page) return;
    const trial = await this.#record(state, page.recordings.maze, page.given?.text, stop, drop);
    if (!drop.aborted) await this.#show(trial, {}, drop);
  }

  async #record(
    state: State,
    maze: Grid,
    text: string | undefined,
    stop: AbortSignal,
    drop: AbortSignal,
  ): Promise<Trial> {
    const { programArgs: args, programInput: input } = state.values;
    const program = { source: sourceOf(state), language: languageOf(state), args, input };
    const report = (stage: 'loading' | 'running', share?: number) =>
      drop.aborted || this.#apply(desk.change({ work: { stage, share }, refusal: undefined }));
    report('running');
    const task = prepareTask(program, maze, text, searchOf(state));
    const record = await (this.#runner ??= new Runner()).run(task, {
      signal: stop,
      onLoading: (share) =>
        report(share < 1 && PROGRAM_LANGUAGES[task.language].isSlowToLoad ? 'loading' : 'running', share),
    });
    return { task, maze, record };
  }

  async #show(trial: Trial, choices: ProgramRun['choices'], drop: AbortSignal): Promise<void> {
    this.#apply(desk.change({ work: { stage: 'reading' } }));
    const { test } = trial;
    let loan: Loan | undefined = test && loanOfTest(this.store.state, trial.maze);
    const maze = loan?.recordings.maze ?? trial.maze;
    const mazeOf: Choices['mazeOf'] = (own) => (loan = loanOf(this.store.state, own)).recordings.maze;
    const search = referenceOf(this.store.state);
    const judged = await judge({ ...trial, maze }, { ...choices, search, mazeOf }, drop);
    // A run belongs to its maze, and the reader may have built another meanwhile.
    if (!judged || !(test || isOffered(this.store.state, trial))) return;
    const { record, task } = trial;
    const output = record.moments.map((moment) => moment.output ?? '').join('');
    const run = { ...judged, id: ++runCount, source: task.source, record, trial, choices, output };
    const { findings, inferred } = run;
    const hasVisits = inferred.steps.some(({ type }) => type === 'SOLVE_TRY');
    this.#apply(
      desk.change({ run, chosen: undefined }),
      test && lab.change({ opened: { ...test, maze: run.maze } }),
      lend(loan),
      hideSolution,
      stageRun,
      (test || !hasVisits) && findings.length > 0 ? turnTo(findings[0]) : goTo('solve', 0, true),
      tell({ type: 'maze-run', detail: detailOf(this.voice(), run) }),
    );
  }
}

const isOffered = (state: State, { maze }: Trial): boolean => pageSourceOf(state)?.recordings.maze === maze;

const detailOf = (t: Translate, { inferred, findings, maze, output }: ProgramRun) => ({
  visits: inferred.steps.flatMap((step) => (step.type === 'SOLVE_TRY' ? step.cell : [])),
  findings: findings.map((found) => {
    const { kind, step, cells } = found;
    return { kind, step, message: wordsFor(t, maze, found), cells: [...cells] };
  }),
  output,
});
