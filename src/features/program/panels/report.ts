import { html, nothing } from 'lit';
import { button } from '../../../element/panels/button.js';
import { pageSourceOf } from '../../../element/session/queries.js';
import type { State } from '../../../element/session/state.js';
import type { Translate } from '../../../element/text/translator.js';
import { listed } from '../../../element/text/words.js';
import type { View } from '../../../element/view.js';
import type { Note } from '../../../judge/program/record.js';
import type { Task } from '../../../judge/program/task.js';
import { timeText } from '../../homework/saved-work-card.js';
import { maySearch, needText } from '../ask/need.js';
import { corrections, questionCard, questionText, searchMenu } from '../choices/view.js';
import { isProgramExercise } from '../exercise/state.js';
import { isRunCurrent, languageOf, sourceOf } from '../source.js';
import { panelState, lastRunOf, type AnalyzedRun, shownRunOf } from '../state.js';
import { literal } from '../testing/answer-text.js';
import { hasTestResults, listsFindings } from '../testing/results.js';
import { testErrorOf, testOf } from '../testing/state.js';
import { replayRun } from '../timeline.js';
import { findingList } from './findings.js';
import { isOtherLanguage } from '../../../judge/program/languages.js';
import { currentRecordOf, playRecordAgain } from '../record/play.js';
import { pageRecordOf, recordState } from '../record/state.js';

const PROVIDED_NAMES = ['start', 'goals', 'passages(cell)', 'visited'];

const hasSquares = (state: State): boolean => (pageSourceOf(state)?.recordings.maze.shape ?? 'square') === 'square';

const noteLine = (text: string | false | undefined) => (text ? html`<p class="note">${text}</p>` : nothing);

/** Whether the program computes neighbours itself, in a maze where the usual four directions are wrong. */
const hasOwnMoves = ({ world, source }: Task) => world.around !== undefined && !/\b(passages|around)\b/.test(source);

function noteText(t: Translate, note: Note, { own, programRun, need }: AnalyzedRun): string | false {
  if (note.kind === 'skipped') return need?.key !== 'needLibrary' && t('programSkipped', note);
  if (note.kind === 'uncalled') return !need && t('programUncalled', { functions: listed(t, note.functions) });
  if (own || need?.hidesFindings || note.kind !== 'read') return false;
  if (programRun.stored) return false;
  if (note.from === 'names') return hasOwnMoves(programRun.task) && t('programFixedMoves');
  if (note.from === 'file') return t('programReadFile', { name: note.name ?? '' });
  return programRun.task.input === undefined && t('programReadInput');
}

/** The text of a test's maze, as the program read it. */
function givenText(t: Translate, { programRun, record }: AnalyzedRun) {
  if (
    programRun.test?.text === undefined ||
    !record.notes.some((note) => note.kind === 'read' && note.from !== 'names')
  )
    return nothing;
  return html`<details class="output">
    <summary>${t('testGivenText')}</summary>
    <pre>${programRun.task.mazeText}</pre>
  </details>`;
}

/** Says why the run could not be checked, unless a finding or a note already says so. */
function uncertaintyText(t: Translate, { inferred, own, record, findings, need }: AnalyzedRun): string | false {
  if (need || inferred.position?.names.length || inferred.isSure || own?.isSure === false) return false;
  if (record.ending.kind === 'stopped' && record.moments.length === 0) return t('sayOwnHalted');
  if (inferred.position) return t('programOnlyReads');
  return (
    findings.length === 0 &&
    !record.notes.some(({ kind }) => kind === 'uncalled') &&
    t('programNoPosition', { trace: t('traceTab') })
  );
}

/** What was checked in a run that has no findings. */
function noFaultText(t: Translate, run: AnalyzedRun): string | undefined {
  const { isSure, areMovesInDoubt, record, inferred, programRun } = run;
  if (!isSure || run.need || areMovesInDoubt || programRun.failure || programRun.moves === 'eight-way')
    return undefined;
  if (record.ending.kind === 'stopped') return t('programNoFaultYet');
  const hasPath = inferred.steps.some((step) => step.type === 'SOLVE_PATH' && step.cells.length > 0);
  return [t('programNoFault'), ...(hasPath ? [t('programPathChecked')] : [])].join(' ');
}

function callValue(t: Translate, { programRun }: AnalyzedRun) {
  if (programRun.stored || programRun.value === undefined) return nothing;
  const { task, value } = programRun;
  return html`<div class="output">
    <b>${t('programCallValue', { call: task.call! })}</b>
    <pre>${literal(value, task.language)}</pre>
  </div>`;
}

/** The result of the last run, for a screen reader. */
export function summaryOf(state: State, t: Translate): string {
  const run = lastRunOf(state);
  if (!run) return '';
  const count = run.findings.length;
  if (run.need) return `${count > 0 ? `${t('programFindingCount', { count })}. ` : ''}${needText(t, run)}`;
  return count > 0
    ? t('programFindingCount', { count })
    : (questionText(t, run) ?? noFaultText(t, run) ?? (uncertaintyText(t, run) || ''));
}

export function runReport(view: View) {
  const { state, t, dispatch } = view;
  const run = lastRunOf(state);
  const source = sourceOf(state);
  if (!run) {
    if (currentRecordOf(state)) {
      const onClick = () => dispatch(playRecordAgain);
      return panelState.of(state).busy
        ? nothing
        : button({ name: 'replay', icon: 'play', label: t('programReplay'), onClick });
    }
    if (languageOf(state) === 'java')
      return noteLine((recordState.of(state).opened ?? pageRecordOf(state)) && t('recordChanged'));
    if (isOtherLanguage(source)) return html`<p>${t('programOtherLanguage')}</p>`;
    if (hasTestResults(state) && !isProgramExercise(state)) return nothing;
    const { restored } = panelState.of(state);
    return [
      noteLine(restored?.source === source && t('programRestored', { time: timeText(restored.savedAt) })),
      html`<p>${t('programWelcome')}</p>`,
      noteLine(
        !isProgramExercise(state) &&
          t(hasSquares(state) ? 'programProvided' : 'programProvidedNames', {
            names: listed(t, hasSquares(state) ? ['grid', ...PROVIDED_NAMES] : PROVIDED_NAMES),
          }),
      ),
      noteLine(t('programKeys')),
    ];
  }
  const uncertainty = !run.programRun.failure && uncertaintyText(t, run);
  const isUntested =
    !run.programRun.stored && !run.need && run.findings.length === 0 && testOf(state)?.program.source !== source;
  const testButton = t(isProgramExercise(state) ? 'labTest' : 'testOthers');
  return html`${isRunCurrent(state, run) ? nothing : html`<p class="hint">${t('programChanged')}</p>`}
  ${shownRunOf(state) ? nothing : button({ name: 'replay', icon: 'play', label: t('programReplay'), onClick: () => dispatch(replayRun) })}
  ${searchMenu(view, run)} ${listsFindings(state) ? nothing : findingList(view, run, noFaultText(t, run))}
  ${questionCard(view, run)} ${uncertainty ? html`<p>${uncertainty}</p>` : nothing} ${callValue(t, run)}
  ${noteLine(isUntested && run.isSure && !testErrorOf(state) && t('programTryMore', { button: testButton }))}
  ${[...new Set(run.record.notes.map((note) => noteText(t, note, run)))].map(noteLine)}
  ${run.need && !maySearch(run) ? nothing : corrections(view, run)} ${givenText(t, run)}`;
}
