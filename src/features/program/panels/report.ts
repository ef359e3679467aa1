/** @csspart output - What the program printed. */
import { html, nothing } from 'lit';
import type { Note } from '../../../judge/program/record.js';
import type { Task } from '../../../judge/program/task.js';
import type { PositionVariables } from '../../../judge/program/infer-search.js';
import { timeText } from '../../homework/saved-work-card.js';
import { select } from '../../../element/panels/fields.js';
import { button } from '../../../element/panels/button.js';
import { pageSourceOf } from '../../../element/session/queries.js';
import type { State } from '../../../element/session/state.js';
import type { Translate } from '../../../element/text/translator.js';
import { listed, series } from '../../../element/text/words.js';
import type { View } from '../../../element/view.js';
import { replayRun } from '../commands.js';
import type { Conductor } from '../conductor.js';
import { ownMazeCard } from '../own-maze-card.js';
import { sourceOf } from '../source.js';
import { desk, lastRunOf, type ProgramRun, runOf } from '../state.js';
import { findingList } from './findings.js';

export const PROVIDED = ['start', 'goals', 'passages(cell)', 'visited'];

const hasSquares = (state: State): boolean => (pageSourceOf(state)?.recordings.maze.shape ?? 'square') === 'square';

const noteLine = (text: string | false | undefined) => (text ? html`<p class="note">${text}</p>` : nothing);

function positionName(t: Translate, { names, within, isRowFirst }: PositionVariables): string {
  const key = `program${within ? '' : 'Top'}${isRowFirst ? 'Row' : 'Column'}First` as const;
  return t(key, { names: series(t, names), within });
}

/** It works out the neighbours for itself, in a maze where the usual four are wrong. */
const hasOwnMoves = ({ world, source }: Task) => world.around !== undefined && !/\b(passages|around)\b/.test(source);

function noteText(t: Translate, note: Note, { own, trial }: ProgramRun): string | false {
  if (note.kind === 'skipped') return t('programSkipped', note);
  if (note.kind === 'uncalled') return t('programUncalled', { functions: listed(t, note.functions) });
  if (own) return false;
  if (note.from === 'names') return hasOwnMoves(trial.task) && t('programFixedMoves');
  if (note.from === 'file') return t('programReadFile', { name: note.name ?? '' });
  return trial.task.input === undefined && t('programReadInput');
}

function positionMenu({ t }: View, run: ProgramRun, conductor: Conductor) {
  const { position, candidates, isSure } = run.inferred;
  if (!position) return nothing;
  const choose = (id: string) => conductor.choose(run, { position: id });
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

/** The symbols are guessed from the source, so a student whose program fails a test can check them. */
function givenText(t: Translate, { trial, record }: ProgramRun) {
  if (!trial.test || !record.notes.some((note) => note.kind === 'read' && note.from !== 'names')) return nothing;
  return html`<details class="output">
    <summary>${t('labGivenText')}</summary>
    <pre>${trial.task.mazeText}</pre>
  </details>`;
}

/** Why nothing is claimed, unless a finding or a note has said it. */
function doubtOf(t: Translate, { inferred, own, record, findings }: ProgramRun): string | false {
  if (own?.isSure === false) return t('programMazeUnsure');
  if (inferred.position) return !inferred.isSure && t('programUnsure');
  if (record.ending.kind === 'stopped' && record.moments.length === 0) return t('sayOwnHalted');
  return findings.length === 0 && !record.notes.some(({ kind }) => kind === 'uncalled') && t('programNoPosition');
}

function allClearOf(t: Translate, { isSure, record }: ProgramRun): string | undefined {
  return isSure ? t(record.ending.kind === 'stopped' ? 'programNoFaultYet' : 'programNoFault') : undefined;
}

/** What a screen reader hears of the last run. */
export function summaryOf(state: State, t: Translate): string {
  const run = lastRunOf(state);
  if (!run) return '';
  const count = run.findings.length;
  return count > 0 ? t('programFindingCount', { count }) : (allClearOf(t, run) ?? (doubtOf(t, run) || ''));
}

export function runReport(view: View, conductor: Conductor) {
  const { state, t, dispatch } = view;
  const run = lastRunOf(state);
  const source = sourceOf(state);
  if (!run) {
    const { restored } = desk.of(state);
    return [
      noteLine(restored?.source === source && t('programRestored', { time: timeText(restored.savedAt) })),
      html`<p>${t('programWelcome')}</p>`,
      noteLine(t(hasSquares(state) ? 'programProvided' : 'programProvidedNames', { names: listed(t, PROVIDED) })),
      noteLine(t('programKeys')),
    ];
  }
  const doubt = doubtOf(t, run);
  // An error that only follows from a fault is no finding, but the program did end with it.
  const { ending } = run.record;
  const isReported = run.findings.some(({ kind }) => kind === 'error');
  return html`${run.source === source ? nothing : html`<p class="hint">${t('programChanged')}</p>`}
    ${runOf(state) ? nothing : button({ name: 'replay', icon: 'play', label: t('programReplay'), onClick: () => dispatch(replayRun) })}
    ${findingList(view, run, allClearOf(t, run))} ${doubt ? html`<p>${doubt}</p>` : nothing}
    ${[...new Set(run.record.notes.map((note) => noteText(t, note, run)))].map(noteLine)}
    ${positionMenu(view, run, conductor)} ${givenText(t, run)}
    ${run.own ? ownMazeCard(view, run.own, (roles) => conductor.choose(run, { roles })) : nothing}
    <div class="output" role="group" aria-label=${t('programOutput')}>
      <b>${t('programOutput')}</b>
      ${run.output ? html`<pre part="output" tabindex="0">${run.output}</pre>` : noteLine(t('programNoOutput'))}
      ${ending.message && !isReported ? html`<pre>${ending.message}</pre>` : nothing}
    </div>`;
}
