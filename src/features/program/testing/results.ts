/**
 * @csspart test-maze - The result for one group of mazes.
 * @csspart test-result - A test's summary, or its failing maze.
 */
import { css, html, nothing } from 'lit';
import { button } from '../../../element/panels/button.js';
import { icon } from '../../../element/panels/icons.js';
import type { State } from '../../../element/session/state.js';
import type { Translate } from '../../../element/text/translator.js';
import type { View } from '../../../element/view.js';
import { PROGRAM_LANGUAGES } from '../../../judge/program/languages.js';
import type { Data } from '../../../judge/program/outcome.js';
import type { MistakeKind } from '../../../judge/testing/report.js';
import { answerText, type FailureFacts, failureMessage } from '../../../judge/testing/wording.js';
import { isReplay } from '../../homework/attempt.js';
import { findingList } from '../panels/findings.js';
import { progressLine, stageText } from '../panels/progress.js';
import type { RunController } from '../run-controller.js';
import { isCurrent, isRunCurrent } from '../source.js';
import { hasProgramPanel, lastRunOf } from '../state.js';
import { answerLabel, code, literal, sentences, suggestedCall, wantedAnswer, withCode } from './answer-text.js';
import type { ProgramTest } from './program-test.js';
import { groupRow, passText, type Row } from './result-text.js';
import { closeMaze, type OpenedMaze, openedOf, testErrorOf, testOf, testState } from './state.js';

const ICONS = { passed: 'check', failed: ['M6 6l12 12M18 6L6 18'], open: ['M8 12h8'] } as const;

export function resultList({ state }: View, rows: readonly Row[]) {
  const item = ({ title, detail, mark, open }: Row, index: number) => {
    return html`<li>
      <button
        type="button"
        part="test-maze"
        data-mark=${mark}
        tabindex=${open ? nothing : -1}
        aria-current=${openedOf(state)?.row === index ? 'true' : nothing}
        aria-disabled=${open ? nothing : 'true'}
        @click=${() => open?.()}
      >
        ${icon(ICONS[mark])}<b>${title}</b> <span>${detail}</span>
      </button>
    </li>`;
  };
  return html`<ol class="test-groups">
    ${rows.map(item)}
  </ol>`;
}

export const rowsOf = (t: Translate, test: ProgramTest, controller: RunController): Row[] =>
  test.report.groups.map(({ name, mazeCount, failure }, row) => ({
    ...groupRow(t, name, mazeCount, failure?.kind ?? 'passed'),
    open: failure && (() => controller.openGroup(test, row)),
  }));

/** What to do about a program that fails before its search can be judged. */
function adviceFor(t: Translate, { notes, program, setup, report, isLikeOwn }: ProgramTest, kind: MistakeKind) {
  const { assignment } = setup;
  const [read, uncalled] = [notes.get('read'), notes.get('uncalled')];
  if (uncalled?.kind === 'uncalled') {
    const line = PROGRAM_LANGUAGES[program.language].print(suggestedCall(uncalled.functions));
    return withCode(t, 'testAddCall', { line });
  }
  const hasCosts = report.groups.some(({ name }) => name === 'costs');
  const wanted = (kind === 'no-answer' || kind === 'no-length') && [
    html`<b>${answerLabel(t, assignment)}:</b> `,
    wantedAnswer(t, assignment, program.language, hasCosts),
  ];
  if (isLikeOwn || report.score > 0) return wanted;
  const names = assignment.shape === 'square' ? ['grid', 'start', 'goal'] : ['start', 'goals', 'passages(cell)'];
  const howToRead = withCode(t, names[0] === 'grid' ? 'taskUseGrid' : 'taskUseNames', { names, file: 'maze.txt' });
  const readsInput = read?.kind === 'read' && read.from === 'input' && program.input !== undefined;
  return sentences(
    !read && !assignment.call && kind !== 'error' && sentences(t('testUnread'), howToRead),
    readsInput && t('testOwnInput', { field: t('programInputs') }),
    wanted,
  );
}

/** Whether the test's card lists the findings of the last run, so that the panel need not. */
export const listsFindings = (state: State): boolean =>
  Boolean(lastRunOf(state)?.programRun.failure && openedOf(state) && testOf(state));

const failureText = (state: State, t: Translate, failure: FailureFacts): string =>
  t.message(failureMessage(failure, isReplay(state) ? 'teacher' : 'student'));

/** What the edited program answered when it was run on the failing maze, if the test knows where it answers. */
function newAnswerOf(state: State, test: ProgramTest): string | undefined {
  const run = lastRunOf(state);
  if (!run || !isRunCurrent(state, run) || run.record.ending.kind !== 'finished') return undefined;
  if (test.report.source?.from === 'output') return run.output.trim().split('\n').at(-1);
  const { programRun } = run;
  if (programRun.stored || programRun.value === undefined) return undefined;
  return literal(programRun.value, programRun.task.language);
}

function failureLines(view: View, { failure }: OpenedMaze, test: ProgramTest | undefined) {
  if (!failure) return nothing;
  const { state, t } = view;
  const { kind, expected, got } = failure;
  const isOld = test && !isCurrent(state, test.program);
  const run = listsFindings(state) ? lastRunOf(state) : undefined;
  const textOf = (value: Data) => literal(value, test?.program.language ?? 'python');
  const show = (value: Data) => code(answerText(textOf(value)));
  const newAnswer = isOld && newAnswerOf(state, test);
  // An answer that differs may be right too, such as another path, so it is shown without a verdict.
  const isMended = expected !== undefined && newAnswer === textOf(expected);
  const hasGot = got != null && (kind === 'error' ? !run?.findings.length : /path|shortest/.test(kind));
  const answers = sentences(
    expected !== undefined && html`<span>${t('testExpected')} ${show(expected)}</span>`,
    hasGot && !isOld && html`<span>${kind === 'error' ? '' : t('testGot')} ${show(got)}</span>`,
    newAnswer && html`<span>${t('testGot')} ${show(newAnswer)}</span>`,
    isMended && html`<span class="no-fault">${icon('check')}${t('testMended')}</span>`,
  );
  const advice = test && adviceFor(t, test, kind);
  return html`${isOld ? nothing : html`<p class="verdict">${failureText(state, t, failure)}</p>`}
    ${isOld || !advice ? nothing : html`<p>${advice}</p>`} ${run && !isOld ? findingList(view, run) : nothing}
    <p class="test-answers">${answers}</p>`;
}

/** The test's state or result, as a screen reader says it. */
export function spokenTest(state: State, t: Translate): string {
  const [test, error, failure] = [testOf(state), testErrorOf(state), openedOf(state)?.failure];
  if (testState.of(state).isBusy) return stageText(state, t);
  if (error) return t.message(error.description);
  if (test && !isCurrent(state, test.program)) return t('labChanged');
  const score = test ? t('labScore', { score: test.report.score, outOf: test.report.outOf }) : [];
  const rest = failure ? failureText(state, t, failure) : test?.report.failure || !test ? [] : passText(t, test.report);
  return [score, rest].flat().join(' ');
}

/** The back button disappears when it is pressed, so the focus moves to the card. */
function goBack({ dispatch }: View, card: HTMLElement | null | undefined): void {
  card?.focus();
  dispatch(closeMaze);
}

/** `idle` is shown while there is nothing else to say. */
export function testCard(view: View, idle?: string) {
  const { state, t } = view;
  const [test, error, opened] = [testOf(state), testErrorOf(state), openedOf(state)];
  let card: HTMLElement | undefined;
  function content() {
    if (testState.of(state).isBusy) return progressLine(state, t);
    const isOld = test && !isCurrent(state, test.program);
    const back = button({ name: 'test-back', icon: 'back', label: t('testBack'), onClick: () => goBack(view, card) });
    const runsHere = test && hasProgramPanel(state) ? html`<span class="note">${t('testRunsHere')}</span>` : nothing;
    return [
      error ? html`<p class="verdict">${t.message(error.description)}</p>` : nothing,
      isOld ? html`<p class="verdict">${t('labChanged')}</p>` : nothing,
      opened
        ? html`${failureLines(view, opened, test)}
            <div class="row">${back}${runsHere}</div>`
        : error || isOld
          ? nothing
          : summary(),
    ];
  }
  function summary() {
    if (!test || test.report.failure) return html`<p class="note">${test ? t('testChoose') : idle}</p>`;
    const [first, ...rest] = passText(t, test.report);
    return html`<p class="verdict no-fault">${icon('check')}${first}</p>
      <p>${rest.join(' ')}</p>`;
  }
  const remember = ({ currentTarget }: Event) => (card = currentTarget as HTMLElement);
  return html`<div
    class="test-card"
    part="test-result"
    tabindex="-1"
    @click=${{ handleEvent: remember, capture: true }}
  >
    ${content()}
  </div>`;
}

export const hasTestResults = (state: State): boolean =>
  Boolean(testState.of(state).isBusy || testOf(state) || testErrorOf(state));

/** The results of Try other mazes. */
export function testResults(view: View, controller: RunController) {
  if (!hasTestResults(view.state)) return nothing;
  const { state, t } = view;
  const test = testOf(state);
  const stop = button({ name: 'stop', icon: 'stop', label: t('programStop'), onClick: () => controller.stop() });
  return html`<div class="test-results">
    ${testCard(view)}${testState.of(state).isBusy && !hasProgramPanel(state) ? html`<div>${stop}</div>` : nothing}
    ${test ? resultList(view, rowsOf(t, test, controller)) : nothing}
  </div>`;
}

export const testStyles = css`
  .test-results,
  .test-card {
    display: grid;
    gap: 0.4em;
    align-content: start;
    grid-template-columns: minmax(0, 1fr);
    overflow-wrap: anywhere;
  }
  .test-card {
    padding: 0.55em 0.7em;
    border-radius: 0.45em;
    outline: none;
    min-width: 0;
    background: color-mix(in srgb, var(--_accent) 7%, var(--_background));
  }
  .test-answers:not(:has(*)) {
    display: none;
  }
  .test-answers span {
    display: inline-block;
    margin-inline-end: 0.8em;
  }
  .test-answers .no-fault {
    display: inline-flex;
    vertical-align: bottom;
  }
  .test-card .verdict {
    font-weight: 600;
  }
  .test-card .row {
    font-size: 0.9em;
  }
  .test-card .findings li button {
    margin-bottom: 0;
  }
  :is(.test-card, .task) code {
    padding: 0.05em 0.3em;
    border-radius: 0.25em;
    background: color-mix(in srgb, var(--_text) 8%, transparent);
    font: 0.9em var(--mono);
    white-space: pre-wrap;
  }
  .test-groups {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 13em), 1fr));
    gap: 0.1em 0.4em;
  }
  .test-groups button {
    display: grid;
    grid-template-columns: 1.3em minmax(0, 1fr);
    gap: 0 0.4em;
    align-items: start;
    align-content: start;
    width: 100%;
    height: 100%;
    padding: 0.2em 0.4em;
    border-color: transparent;
    outline-offset: -2px;
    background: none;
    box-shadow: none;
    font-weight: 400;
    line-height: 1.25;
    text-align: start;
  }
  .test-groups button[aria-disabled] {
    opacity: 1;
    cursor: default;
  }
  .test-groups b {
    font-weight: 600;
  }
  .test-groups span {
    grid-column: 2;
    color: var(--_muted);
    font-size: 0.9em;
  }
  .test-groups button:not([aria-disabled]) span {
    color: var(--_accent);
    text-decoration: underline;
  }
  .test-groups button[aria-current] {
    border-color: var(--_backtrack);
  }
  .test-groups [data-mark='open'] .icon {
    color: var(--_muted);
  }
  .test-groups [data-mark='passed'] .icon {
    color: var(--_start);
  }
  .test-groups [data-mark='failed'] .icon {
    color: var(--_backtrack);
  }
`;
