import { html, nothing, noChange } from 'lit';
import type { SymbolKey, Role } from '../../../core/formats/symbol-key.js';
import { button } from '../../../element/panels/button.js';
import { select } from '../../../element/panels/fields.js';
import { pageSourceOf } from '../../../element/session/queries.js';
import type { State } from '../../../element/session/state.js';
import type { Translate } from '../../../element/text/translator.js';
import { listed, series } from '../../../element/text/words.js';
import type { View } from '../../../element/view.js';
import type { PositionVariables } from '../../../judge/program/infer-search.js';
import type { OwnMaze } from '../../../judge/program/own-maze.js';
import type { Note } from '../../../judge/program/record.js';
import type { Task } from '../../../judge/program/task.js';
import { keyTable, withRole } from '../../given-maze/symbol-key.js';
import { timeText } from '../../homework/saved-work-card.js';
import { isProgramExercise } from '../exercise/state.js';
import type { RunController } from '../run-controller.js';
import { isRunCurrent, sourceOf } from '../source.js';
import { panelState, lastRunOf, type AnalyzedRun, shownRunOf } from '../state.js';
import { literal } from '../testing/answer-text.js';
import { hasTestResults, listsFindings } from '../testing/results.js';
import { testOf } from '../testing/state.js';
import { replayRun } from '../timeline.js';
import { findingList } from './findings.js';

const PROVIDED_NAMES = ['start', 'goals', 'passages(cell)', 'visited'];

const hasSquares = (state: State): boolean => (pageSourceOf(state)?.recordings.maze.shape ?? 'square') === 'square';

const noteLine = (text: string | false | undefined) => (text ? html`<p class="note">${text}</p>` : nothing);

function positionName(t: Translate, { names, within, isRowFirst }: PositionVariables): string {
  const key = `program${within ? '' : 'Top'}${isRowFirst ? 'Row' : 'Column'}First` as const;
  return t(key, { names: series(t, names), within });
}

/** Whether the program computes neighbours itself, in a maze where the usual four directions are wrong. */
const hasOwnMoves = ({ world, source }: Task) => world.around !== undefined && !/\b(passages|around)\b/.test(source);

function noteText(t: Translate, note: Note, { own, programRun }: AnalyzedRun): string | false {
  if (note.kind === 'skipped') return t('programSkipped', note);
  if (note.kind === 'uncalled') return t('programUncalled', { functions: listed(t, note.functions) });
  if (own || note.kind !== 'read') return false;
  if (note.from === 'names') return hasOwnMoves(programRun.task) && t('programFixedMoves');
  if (note.from === 'file') return t('programReadFile', { name: note.name ?? '' });
  return programRun.task.input === undefined && t('programReadInput');
}

function positionMenu({ t }: View, run: AnalyzedRun, controller: RunController) {
  const { position, candidates, isSure } = run.inferred;
  if (!position) return nothing;
  const choose = (id: string) => controller.choose(run, { position: id });
  return html`<div class="row choice">
    ${select({
      name: 'position',
      label: t('programPosition'),
      value: position.id,
      choices: candidates.map((each) => [each.id, positionName(t, each)]),
      onChange: choose,
    })}
    ${isSure ? nothing : button({ name: 'confirm', label: t('programConfirm'), onClick: () => choose(position.id) })}
  </div>`;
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
function uncertaintyText(t: Translate, { inferred, own, record, findings }: AnalyzedRun): string | false {
  if (own?.isSure === false) return t('programMazeUnsure');
  if (inferred.position) return !inferred.isSure && t('programUnsure');
  if (record.ending.kind === 'stopped' && record.moments.length === 0) return t('sayOwnHalted');
  return findings.length === 0 && !record.notes.some(({ kind }) => kind === 'uncalled') && t('programNoPosition');
}

/** What was checked in a run that has no findings. */
function noFaultText(t: Translate, { isSure, record, inferred, programRun }: AnalyzedRun): string | undefined {
  if (!isSure || programRun.failure || programRun.moves === 'eight-way') return undefined;
  if (record.ending.kind === 'stopped') return t('programNoFaultYet');
  const hasPath = inferred.steps.some((step) => step.type === 'SOLVE_PATH' && step.cells.length > 0);
  return [t('programNoFault'), ...(hasPath ? [t('programPathChecked')] : [])].join(' ');
}

function callValue(t: Translate, { programRun: { task, value } }: AnalyzedRun) {
  if (value === undefined) return nothing;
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
  return count > 0 ? t('programFindingCount', { count }) : (noFaultText(t, run) ?? (uncertaintyText(t, run) || ''));
}

export function runReport(view: View, controller: RunController) {
  const { state, t, dispatch } = view;
  const run = lastRunOf(state);
  const source = sourceOf(state);
  if (!run) {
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
  const isUntested = run.findings.length === 0 && testOf(state)?.program.source !== source;
  const testButton = t(isProgramExercise(state) ? 'labTest' : 'testOthers');
  return html`${isRunCurrent(state, run) ? nothing : html`<p class="hint">${t('programChanged')}</p>`}
  ${shownRunOf(state) ? nothing : button({ name: 'replay', icon: 'play', label: t('programReplay'), onClick: () => dispatch(replayRun) })}
  ${listsFindings(state) ? nothing : findingList(view, run, noFaultText(t, run))}
  ${uncertainty ? html`<p>${uncertainty}</p>` : nothing} ${callValue(t, run)}
  ${noteLine(isUntested && run.isSure && t('programTryMore', { button: testButton }))}
  ${[...new Set(run.record.notes.map((note) => noteText(t, note, run)))].map(noteLine)}
  ${positionMenu(view, run, controller)} ${givenText(t, run)}
  ${run.own ? ownMazeCard(view, run.own, (roles) => controller.choose(run, { roles })) : nothing}`;
}

const symbolKeys = new WeakMap<OwnMaze, SymbolKey>();

function symbolKeyOf(own: OwnMaze): SymbolKey {
  const cells = own.rows.flat();
  const entries = [...own.roles].map(([symbol, role]) => ({
    symbol,
    role,
    count: cells.filter((each) => each === symbol).length,
  }));
  const entryAt = (cell: number) => entries.find(({ symbol }) => symbol === cells[cell])!;
  return { rows: own.rows.length, cols: own.rows[0].length, levels: 1, entries, entryAt };
}

/**
 * Says that the maze is the program's own, and shows how its symbols were read. The card opens if that is uncertain. It
 * never closes by itself, since the student may want to change several symbols.
 */
function ownMazeCard({ t }: View, own: OwnMaze, onChoose: (roles: ReadonlyMap<string, Role>) => void) {
  if (!symbolKeys.has(own)) symbolKeys.set(own, symbolKeyOf(own));
  const { name, roles, isSure } = own;
  const accept = button({ name: 'own-maze-accept', label: t('ownMazeAccept'), onClick: () => onChoose(roles) });
  return html`<details class="own-maze" .open=${isSure ? noChange : true}>
    <summary>${name ? t('ownMazeHeld', { name }) : t('ownMazeRead')}</summary>
    <div>
      ${isSure ? nothing : accept}${keyTable(t, {
        name: 'own-maze',
        key: symbolKeys.get(own)!,
        roles,
        allowsCosts: false,
        onChoose: (symbol, role) => onChoose(withRole(roles, symbol, role) as ReadonlyMap<string, Role>),
      })}
    </div>
  </details>`;
}
