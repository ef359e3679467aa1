/** @csspart lab - The mazes of `exercise="program"`. Each is a `test-maze`. */
import { html, nothing } from 'lit';
import { findIn } from '../../../core/algorithm.js';
import { MazeError } from '../../../core/errors.js';
import type { Work } from '../../../judge/homework/attempt.js';
import { TEST_NAMES, type TestName } from '../../../judge/homework/program/mazes.js';
import { addAnswers, attemptOf, handIn, isReplay, retake } from '../../homework/attempt.js';
import { resultCard } from '../../homework/result-card.js';
import { needsName } from '../../homework/student/student.js';
import { button } from '../../../element/panels/button.js';
import { icon, type Shape } from '../../../element/panels/icons.js';
import { Command } from '../../../element/session/command.js';
import type { State } from '../../../element/session/state.js';
import { listed } from '../../../element/text/words.js';
import type { View } from '../../../element/view.js';
import type { Conductor } from '../conductor.js';
import { endingFinding, wordsFor } from '../findings.js';
import { PROVIDED } from '../panels/report.js';
import { sourceOf } from '../source.js';
import { replayAnswers } from './commands.js';
import { type Sheet, sheetOf, testedOf, workIn } from './marking.js';
import { lab, openedOf, type Tested } from './state.js';

const NAMES = {
  plain: 'labPlain',
  loops: 'labLoops',
  noPath: 'labNoPath',
  onGoal: 'labOnGoal',
  besideGoal: 'labBesideGoal',
  corridor: 'labCorridor',
} as const;

const MARKS: Record<string, Shape> = {
  passed: ['M5 13l4.5 4.5L19 7'],
  failed: ['M6 6l12 12M18 6L6 18'],
  open: ['M8 12h8'],
};

const testingOf = (state: State) => lab.of(state).testing;

/** The test behind these answers, which is gone after a reload. */
function testBehind(state: State, { answers }: Sheet): Tested | undefined {
  const tested = testedOf(state);
  return tested?.answers.join() === answers.join() ? tested : undefined;
}

function verdictOf({ state, t }: View, sheet: Sheet, index: number): string {
  const failure = sheet.failures[index];
  if (!failure) return t('labPassed');
  const { kind, finding } = failure;
  if (!finding) return t(kind === 'ownMaze' ? 'labOwnMaze' : kind === 'unsure' ? 'labUnsure' : 'labNoSearch');
  // Only the record has the words of an error.
  const run = testBehind(state, sheet)?.runs[index];
  const ending = run && endingFinding(run.task.source, run.record, finding.step).find((end) => end.kind === kind);
  return t('labFailed', { finding: wordsFor(t, sheet.runs[index].maze, ending ?? finding) });
}

function mazeRow(view: View, conductor: Conductor, sheet: Sheet | undefined, name: TestName, index: number) {
  const { state, t, dispatch } = view;
  const failure = sheet?.failures[index];
  const mark = !sheet || sheet.runs[index].doubt ? 'open' : failure ? 'failed' : 'passed';
  const opened = openedOf(state);
  const isOpen = opened?.index === index && opened.answers.join() === sheet?.answers.join();
  const isIdle = !sheet || testingOf(state) !== undefined;
  function open(): void {
    if (isIdle) return;
    const tested = testBehind(state, sheet);
    if (tested) conductor.openTest(tested, index);
    else dispatch(replayAnswers(sheet, index));
  }
  return html`<li>
    <button
      type="button"
      part="test-maze"
      data-mark=${mark}
      aria-current=${isOpen ? 'true' : nothing}
      aria-disabled=${isIdle ? 'true' : nothing}
      @click=${open}
    >
      ${icon(MARKS[mark])}<b>${t(NAMES[name])}</b>
      <span>${sheet ? verdictOf(view, sheet, index) : t('labNotRun')}</span>
    </button>
  </li>`;
}

function statusOf({ state, t }: View, sheet: Sheet | undefined): string {
  const testing = testingOf(state);
  if (testing !== undefined) return t('labTesting', { number: testing + 1, count: TEST_NAMES.length });
  if (!sheet) return t('labUntested');
  const { score, outOf } = sheet.marking;
  return testedOf(state)?.source === sourceOf(state) ? t('labScore', { score, outOf }) : t('labChanged');
}

function tools(view: View, conductor: Conductor, work: Work, sheet: Sheet | undefined) {
  const { state, t, dispatch } = view;
  const testing = testingOf(state);
  const isTesting = testing !== undefined;
  const hasDoubt = (kind: string) => sheet?.runs.some(({ doubt }) => doubt === kind);
  const submit = ({ answers, marking }: Sheet) =>
    new Command('now', (now) => attemptOf(now).answers.length === 0 && [addAnswers(...answers), handIn(marking)]);
  return html`<div class="row">
      ${button({
        name: 'test-all',
        icon: isTesting ? ['', 'M7 7h10v10H7z'] : 'play',
        look: 'primary',
        label: t(isTesting ? 'programStop' : 'labTest'),
        onClick: () => (isTesting ? conductor.stop() : conductor.testAll(work)),
      })}
      ${button({
        name: 'hand-in',
        label: t('labHandIn'),
        isIdle: isTesting || testedOf(state)?.source !== sourceOf(state),
        onClick: () => dispatch(submit(sheet!)),
      })}
      ${isTesting ? html`<progress aria-label=${t('labTitle')} max=${TEST_NAMES.length} value=${testing}></progress>` : nothing}
    </div>
    <div role="status">
      <p class="note">${statusOf(view, sheet)}</p>
      ${hasDoubt('ownMaze') ? html`<p>${t(work.maze.shape === 'square' ? 'labOwnMazeAdvice' : 'labUseNames', { names: listed(t, PROVIDED) })}</p>` : nothing}
      ${hasDoubt('unsure') ? html`<p>${t('labUnsureAdvice')}</p>` : nothing}
    </div>`;
}

/** Hand in and Try again each take their own button away. The focus goes to the first that takes its place. */
function keepFocus({ currentTarget, target }: Event): void {
  const section = currentTarget as HTMLElement;
  setTimeout(() => {
    if (!(target as Element).isConnected) section.querySelector<HTMLElement>('ol ~ * button')?.focus();
  });
}

export function labPanel(view: View, conductor: Conductor) {
  const { state, t, dispatch } = view;
  const work = workIn(state);
  if (!work) return nothing;
  const sheet = sheetOf(state, work);
  if (sheet instanceof MazeError) {
    return html`<div class="errors" role="alert">${t('error', { code: sheet.code, message: sheet.description })}</div>
      ${isReplay(state) ? nothing : button({ name: 'retake', label: t('labStartAgain'), onClick: () => dispatch(retake) })}`;
  }
  const names = sheet?.runs.map(({ name }) => name) ?? TEST_NAMES;
  const isHandedIn = attemptOf(state).answers.length > 0;
  const solver = findIn(state.catalog.solvers, work.search.solver);
  const rule = solver && solver.minimizes !== 'nothing' && t('labShortest', { solver: solver.title });
  return html`<section
    class="lab"
    part="lab"
    ?inert=${needsName(state)}
    aria-label=${t('labTitle')}
    @click=${keepFocus}
  >
    <p>${t('labTask')} ${rule || nothing}</p>
    <ol>
      ${names.map((name, index) => mazeRow(view, conductor, sheet, name, index))}
    </ol>
    ${isHandedIn ? resultCard(view, sheet!.marking) : isReplay(state) ? nothing : tools(view, conductor, work, sheet)}
  </section>`;
}
