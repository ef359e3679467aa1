/** @csspart lab - The mazes of `exercise="program"`. Each is a `test-maze`. */
import { html, nothing, css } from 'lit';
import { findIn } from '../../../core/algorithm.js';
import { MazeError } from '../../../core/errors.js';
import type { Step } from '../../../core/trace/steps.js';
import { button } from '../../../element/panels/button.js';
import { icon } from '../../../element/panels/icons.js';
import { Command } from '../../../element/session/commands.js';
import { goTo } from '../../../element/session/player.js';
import type { State } from '../../../element/session/state.js';
import { listed } from '../../../element/text/words.js';
import type { View } from '../../../element/view.js';
import type { Work } from '../../../judge/homework/attempt.js';
import { TEST_NAMES, type TestName } from '../../../judge/homework/program-exercise/test-mazes.js';
import { addAnswers, attemptOf, handIn, isReplay, retake } from '../../homework/attempt.js';
import { resultCard } from '../../homework/result-card.js';
import { needsName } from '../../homework/task.js';
import { endingFindings, findingText } from '../findings.js';
import { PROVIDED_NAMES } from '../panels/report.js';
import type { RunController } from '../run-controller.js';
import { sourceOf } from '../source.js';
import { showTemporaryMaze, temporaryTestMaze } from '../temporary-maze.js';
import { hideSolution, putRunOnTimeline } from '../timeline.js';
import {
  type MarkedTest,
  markedTestOf,
  testResultsOf,
  workIn,
  exerciseState,
  openedOf,
  type TestResults,
} from './state.js';

const NAMES = {
  plain: 'labPlain',
  loops: 'labLoops',
  noPath: 'labNoPath',
  onGoal: 'labOnGoal',
  besideGoal: 'labBesideGoal',
  corridor: 'labCorridor',
} as const;

const MARKS = { passed: 'check', failed: ['M6 6l12 12M18 6L6 18'], open: ['M8 12h8'] } as const;

const testingOf = (state: State) => exerciseState.of(state).testing;

/** The test results that produced these answers. A reload loses the results, and keeps only the answers. */
function resultsFor(state: State, { answers }: MarkedTest): TestResults | undefined {
  const results = testResultsOf(state);
  return results?.answers.join() === answers.join() ? results : undefined;
}

const isCall = (step: Step) => step.type === 'SOLVE_TRY' && step.from !== null;

/** Plays a run from the answers, which hold its moves but not its lines or variables. */
const replayAnswers = ({ answers, runs, failures }: MarkedTest, index: number) =>
  new Command('loaded', (state) => {
    const { maze, steps, ambiguity } = runs[index];
    const temporary = temporaryTestMaze(state, maze);
    const replay = { from: 'program' as const, steps, hasCalls: steps.some(isCall), isSure: !ambiguity };
    const fault = failures[index]?.finding;
    return [
      exerciseState.change({ opened: { index, answers, maze: temporary.recordings.maze, replay } }),
      showTemporaryMaze(temporary),
      hideSolution,
      putRunOnTimeline,
      goTo('solve', fault?.step ?? 0, !fault),
    ];
  });

function verdictOf({ state, t }: View, marked: MarkedTest, index: number): string {
  const failure = marked.failures[index];
  if (!failure) return t('labPassed');
  const { kind, finding } = failure;
  if (!finding) return t(kind === 'ownMaze' ? 'labOwnMaze' : kind === 'unsure' ? 'labUnsure' : 'labNoSearch');
  // Only the record holds an error's message.
  const run = resultsFor(state, marked)?.runs[index];
  const ending = run && endingFindings(run.task.source, run.record, finding.step).find((end) => end.kind === kind);
  return t('labFailed', { finding: findingText(t, marked.runs[index].maze, ending ?? finding) });
}

function mazeRow(view: View, controller: RunController, marked: MarkedTest | undefined, name: TestName, index: number) {
  const { state, t, dispatch } = view;
  const failure = marked?.failures[index];
  const mark = !marked || marked.runs[index].ambiguity ? 'open' : failure ? 'failed' : 'passed';
  const opened = openedOf(state);
  const isOpen = opened?.index === index && opened.answers.join() === marked?.answers.join();
  const isDisabled = !marked || testingOf(state) !== undefined;
  function open(): void {
    if (isDisabled) return;
    const results = resultsFor(state, marked);
    if (results) controller.openTest(results, index);
    else dispatch(replayAnswers(marked, index));
  }
  return html`<li>
    <button
      type="button"
      part="test-maze"
      data-mark=${mark}
      aria-current=${isOpen ? 'true' : nothing}
      aria-disabled=${isDisabled ? 'true' : nothing}
      @click=${open}
    >
      ${icon(MARKS[mark])}<b>${t(NAMES[name])}</b>
      <span>${marked ? verdictOf(view, marked, index) : t('labNotRun')}</span>
    </button>
  </li>`;
}

function statusOf({ state, t }: View, marked: MarkedTest | undefined): string {
  const testing = testingOf(state);
  if (testing !== undefined) return t('labTesting', { number: testing + 1, count: TEST_NAMES.length });
  if (!marked) return t('labUntested');
  const { score, outOf } = marked.marking;
  return testResultsOf(state)?.source === sourceOf(state) ? t('labScore', { score, outOf }) : t('labChanged');
}

function tools(view: View, controller: RunController, work: Work, marked: MarkedTest | undefined) {
  const { state, t, dispatch } = view;
  const testing = testingOf(state);
  const isTesting = testing !== undefined;
  const hasAmbiguity = (kind: string) => marked?.runs.some(({ ambiguity }) => ambiguity === kind);
  const submit = ({ answers, marking }: MarkedTest) =>
    new Command('now', (now) => attemptOf(now).answers.length === 0 && [addAnswers(...answers), handIn(marking)]);
  return html`<div class="row">
      ${button({
        name: 'test-all',
        icon: isTesting ? 'stop' : 'play',
        look: 'primary',
        label: t(isTesting ? 'programStop' : 'labTest'),
        onClick: () => (isTesting ? controller.stop() : controller.testAll(work)),
      })}
      ${button({
        name: 'hand-in',
        label: t('labHandIn'),
        isDisabled: isTesting || testResultsOf(state)?.source !== sourceOf(state),
        onClick: () => dispatch(submit(marked!)),
      })}
      ${isTesting ? html`<progress aria-label=${t('labTitle')} max=${TEST_NAMES.length} value=${testing}></progress>` : nothing}
    </div>
    <div role="status">
      <p class="note">${statusOf(view, marked)}</p>
      ${hasAmbiguity('ownMaze') ? html`<p>${t(work.maze.shape === 'square' ? 'labOwnMazeAdvice' : 'labUseNames', { names: listed(t, PROVIDED_NAMES) })}</p>` : nothing}
      ${hasAmbiguity('unsure') ? html`<p>${t('labUnsureAdvice')}</p>` : nothing}
    </div>`;
}

/** The Hand in and Try again buttons disappear when pressed, so the focus moves to the first button in their place. */
function keepFocus({ currentTarget, target }: Event): void {
  const section = currentTarget as HTMLElement;
  setTimeout(() => {
    if (!(target as Element).isConnected) section.querySelector<HTMLElement>('ol ~ * button')?.focus();
  });
}

export function exercisePanel(view: View, controller: RunController) {
  const { state, t, dispatch } = view;
  const work = workIn(state);
  if (!work) return nothing;
  const marked = markedTestOf(state, work);
  if (marked instanceof MazeError) {
    return html`<div class="errors" role="alert">${t('error', { code: marked.code, message: marked.description })}</div>
      ${isReplay(state) ? nothing : button({ name: 'retake', label: t('labStartAgain'), onClick: () => dispatch(retake) })}`;
  }
  const names = marked?.runs.map(({ name }) => name) ?? TEST_NAMES;
  const isHandedIn = attemptOf(state).answers.length > 0;
  const solver = findIn(state.catalog.solvers, work.search.solver);
  const rule = solver && solver.minimizes !== 'nothing' && t('labShortest', { solver: solver.title });
  return html`<section
    class="program-exercise"
    part="lab"
    ?inert=${needsName(state)}
    aria-label=${t('labTitle')}
    @click=${keepFocus}
  >
    <p>${t('labTask')} ${rule || nothing}</p>
    <ol>
      ${names.map((name, index) => mazeRow(view, controller, marked, name, index))}
    </ol>
    ${isHandedIn ? resultCard(view, marked!.marking) : isReplay(state) ? nothing : tools(view, controller, work, marked)}
  </section>`;
}

export const exerciseStyles = css`
  .program-exercise {
    container: program-exercise / inline-size;
    display: grid;
    gap: 0.45em;
    margin-bottom: var(--gap);
    font-size: 0.93em;
  }
  .program-exercise ol {
    border-block: 1px solid var(--_border);
  }
  .program-exercise li > button {
    display: grid;
    grid-template-columns: 1.3em 12em minmax(0, 1fr);
    gap: 0 0.5em;
    align-items: start;
    width: 100%;
    min-height: 24px;
    padding: 0.2em 0.4em;
    border-color: transparent;
    border-radius: 0;
    outline-offset: -2px;
    background: none;
    box-shadow: none;
    font-weight: 400;
    text-align: start;
    overflow-wrap: anywhere;
  }
  .program-exercise li > button[aria-disabled] {
    opacity: 1;
    color: var(--_muted);
  }
  .program-exercise li > button[aria-current] {
    background: color-mix(in srgb, var(--_accent) 12%, var(--_background));
  }
  .program-exercise b {
    font-weight: 600;
  }
  .program-exercise .icon {
    margin-top: 0.1em;
  }
  .program-exercise [data-mark='passed'] .icon {
    color: var(--_start);
  }
  .program-exercise [data-mark='failed'] .icon {
    color: var(--_backtrack);
  }
  .program-exercise progress {
    flex: 1;
    width: 4em;
  }
  @container program-exercise (width < 26em) {
    .program-exercise li > button {
      grid-template-columns: 1.3em minmax(0, 1fr);
    }
    .program-exercise li > button > span {
      grid-column: 2;
    }
  }
`;
