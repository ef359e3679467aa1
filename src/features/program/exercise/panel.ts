/** @csspart lab - A program exercise's assignment and tests. */
import { html, nothing, css } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { MazeError, resultOrError } from '../../../core/errors.js';
import { button } from '../../../element/panels/button.js';
import { Command } from '../../../element/session/commands.js';
import type { State } from '../../../element/session/state.js';
import type { View } from '../../../element/view.js';
import { answersOf, type OldResult, type TestResult } from '../../../judge/homework/program-exercise/result.js';
import { factsOf, type MazeFacts, planFor } from '../../../judge/testing/plan-for.js';
import type { TestGroup } from '../../../judge/testing/test-plan.js';
import { addAnswers, attemptOf, handIn, isReplay, retake } from '../../homework/attempt.js';
import { resultCard } from '../../homework/result-card.js';
import { needsName } from '../../homework/task.js';
import { errorLine } from '../panels/findings.js';
import type { TestSetup } from '../assignment.js';
import type { RunController } from '../run-controller.js';
import { isCurrent, isJavaExercise, languageOf } from '../source.js';
import { groupRow, type Row } from '../testing/result-text.js';
import { hasTestResults, resultList, rowsOf, spokenTest, testCard } from '../testing/results.js';
import { openedOf, setupOf, testOf, testState } from '../testing/state.js';
import { requestTest } from '../timeline.js';
import { oldRows } from './old-result.js';
import { handedInOf, openStoredFailure } from './state.js';
import { statement } from './statement.js';
import { mainNameOf } from '../files/tabs.js';
import { withCode } from '../testing/answer-text.js';

const mazesBySetup = new WeakMap<TestSetup, { facts: MazeFacts; groups: TestGroup[] } | MazeError>();

/** The test mazes, or why the teacher's cannot be used. */
export function testMazesOf(setup: TestSetup) {
  const { assignment } = setup;
  const read = () => ({ facts: factsOf(assignment), groups: planFor(assignment).groups });
  if (!mazesBySetup.has(setup)) mazesBySetup.set(setup, resultOrError(read));
  return mazesBySetup.get(setup)!;
}

/** The last test, if it is of the program as it is now. Only such a test may be handed in. */
function currentTestOf(state: State) {
  const test = testOf(state);
  return test && isCurrent(state, test.program) ? test : undefined;
}

const submit = new Command('now', (state) => {
  const test = currentTestOf(state);
  if (!test || attemptOf(state).answers.length > 0) return;
  const announce = new Command('now', (after) => {
    const result = handedInOf(after);
    return result && !(result instanceof MazeError) && handIn(result.marking);
  });
  return [addAnswers(...answersOf(test.report)), announce];
});

function handedInRows(view: View, controller: RunController, result: TestResult | OldResult): Row[] {
  const { state, t, dispatch } = view;
  if (!('groups' in result)) return oldRows(view, result);
  const test = testOf(state);
  const verdicts = (kinds: unknown[] = []) => kinds.join();
  const isSame =
    verdicts(test?.report.groups.map(({ failure }) => failure?.kind)) ===
    verdicts(result.groups.map(({ mistake }) => mistake));
  if (test && isSame) return rowsOf(t, test, controller);
  const stored = openStoredFailure(result);
  return result.groups.map(({ name, mazeCount, mistake }, row) => ({
    ...groupRow(t, name, mazeCount, mistake ?? 'passed'),
    open: row === stored?.row ? () => dispatch(stored.command) : undefined,
  }));
}

/** The buttons keep their labels, so that Hand in does not move under the pointer when a test ends. */
function tools({ state, t, dispatch }: View, controller: RunController) {
  const { isBusy } = testState.of(state);
  const report = currentTestOf(state)?.report;
  return html`<div class="row">
    ${button({
      name: 'test-all',
      icon: 'play',
      look: 'primary',
      label: t('labTest'),
      isDisabled: isBusy,
      onClick: () => dispatch(requestTest),
    })}
    ${button({ name: 'hand-in', label: t('labHandIn'), isDisabled: !report, onClick: () => dispatch(submit) })}
    ${isBusy ? button({ name: 'stop', icon: 'stop', label: t('programStop'), onClick: () => controller.stop() }) : nothing}
    <strong>${report ? t('labScore', { score: report.score, outOf: report.outOf }) : nothing}</strong>
  </div>`;
}

/** The Hand in and Try again buttons disappear when pressed, so the focus moves to the first button in their place. */
function keepFocus({ currentTarget, target }: Event): void {
  const place = currentTarget as HTMLElement;
  setTimeout(() => {
    if (!(target as Element).isConnected) place.querySelector('button')?.focus();
  });
}

/** The page cannot test Java, so it has no mark and no result code. The teacher marks the file with the command. */
function javaExercise({ state, t }: View, setup: TestSetup) {
  const mazes = testMazesOf(setup);
  if (mazes instanceof MazeError) return nothing;
  return html`<section class="program-exercise" part="lab" ?inert=${needsName(state)} aria-label=${t('taskTitle')}>
    ${guard([t, setup.key], () => statement(t, setup, mazes.facts, 'java'))}
    <p class="test-tools">${withCode(t, 'javaHandIn', { file: mainNameOf(state) })}</p>
  </section>`;
}

export function exercisePanel(view: View, controller: RunController) {
  const { state, t, dispatch } = view;
  const setup = setupOf(state);
  if (!state.source || setup instanceof MazeError) return nothing;
  if (isJavaExercise(state) && !isReplay(state)) return javaExercise(view, setup);
  const result = handedInOf(state);
  if (result instanceof MazeError) {
    const again = button({ name: 'retake', label: t('labStartAgain'), onClick: () => dispatch(retake) });
    return [errorLine(t, result), isReplay(state) ? nothing : again];
  }
  // A result code does not hold the teacher's mazes, so a replay cannot state the assignment.
  const mazes = isReplay(state) ? undefined : testMazesOf(setup);
  if (mazes instanceof MazeError) return nothing;
  const test = testOf(state);
  const untested = () => mazes?.groups.map((group) => groupRow(t, group.name, group.mazes.length)) ?? [];
  const rows = result ? handedInRows(view, controller, result) : test ? rowsOf(t, test, controller) : untested();
  // Java that was pasted into this exercise cannot be tested, so the task is not given in its terms.
  const language = languageOf(state) === 'java' ? 'python' : languageOf(state);
  return html`<section class="program-exercise" part="lab" ?inert=${needsName(state)} aria-label=${t('labTitle')}>
    ${mazes ? guard([t, setup.key, language], () => statement(t, setup, mazes.facts, language)) : nothing}
    <div class="test-tools" @click=${keepFocus}>
      ${result ? resultCard(view, result.marking) : mazes ? tools(view, controller) : nothing}
    </div>
    ${resultList(view, rows)}
    <div class="visually-hidden" role="status">${spokenTest(state, t)}</div>
  </section>`;
}

/** The card that speaks of the maze on screen, which follows it directly. */
export function exerciseCard(view: View) {
  const { state, t } = view;
  const result = handedInOf(state);
  const hasFailure = result && 'groups' in result && result.failure;
  const idle = !result ? t('labUntested') : hasFailure ? t('testChoose') : undefined;
  const isEmpty = !idle && !hasTestResults(state) && !openedOf(state);
  return isEmpty || isJavaExercise(state) || needsName(state) || !state.source ? nothing : testCard(view, idle);
}

export const exerciseStyles = css`
  .program-exercise {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5em;
    margin-bottom: var(--gap);
    font-size: 0.93em;
  }
  /* There is room for a failure from the start, so that the maze stays where it is. */
  .top > .test-card {
    align-content: center;
    min-height: 8em;
    font-size: 0.93em;
  }
  .top > .test-card > .note {
    text-align: center;
  }
  .task + .test-tools {
    padding-top: 0.6em;
    border-top: 1px solid var(--_border);
  }
`;
