/**
 * The edit panel: the maze's text, and the settings with which it is read.
 *
 * @csspart text-message - The message under the text box.
 */
import { html, nothing } from 'lit';
import type { Reading } from '../../core/formats/parse.js';
import { drafts } from '../../element/undo/unsaved.js';
import { input, select, panelBody } from '../../element/panels/fields.js';
import { changeText, swapButton } from '../../element/undo/history.js';
import { givenKey, givenKeyTable } from '../given-maze/key-state.js';
import { keyPreview, setAsideLines } from '../given-maze/symbol-key.js';
import { button } from '../../element/panels/button.js';
import { attributeOf } from '../../element/settings/setting.js';
import type { Translate } from '../../element/text/translator.js';
import { placeName, series, sizeName } from '../../element/text/words.js';
import type { View } from '../../element/view.js';
import { chooseFile, type MazeImporter, loadPasted } from './importer.js';
import { outlinePanel } from './outline.js';
import { live } from 'lit/directives/live.js';
import { consumeEvent } from '../../element/controllers/keys.js';
import { applyDraft, discardDraft, isAnotherMaze, restoreDraft, setDraft } from './draft.js';

function readingLine(t: Translate, { maze, notation, wall, start, goal }: Reading): string {
  const clauses = [
    t(notation === 'tiles' ? 'readTiles' : notation === 'costs' ? 'readCosts' : 'readWalls', {
      size: maze.isRectangle ? sizeName(maze) : maze.cellCount,
    }),
    ...(wall ? [t('readWall', { symbol: wall.trim() || t('space') })] : []),
    t('readStart', { symbol: start || placeName(t, maze, maze.start) }),
    t('readGoal', { symbol: goal || placeName(t, maze, maze.goals[0]), count: maze.goals.length }),
  ];
  return series(t, clauses);
}

/** The symbol key, unless it is already shown above the maze. */
function panelKey(view: View) {
  const { state, t } = view;
  const given = givenKey(state);
  if (given?.place !== 'panel') return nothing;
  return html`<div class="panel-key" role="group" aria-label=${t('keyTitle')}>
    <p class="note">${t('keyTitle')}</p>
    ${givenKeyTable(view, given)} ${state.refusedMaze ? keyPreview(t, given.key, given.roles) : nothing}
  </div>`;
}

export function editPanel(view: View, importer: MazeImporter) {
  const { state, t, dispatch } = view;
  const { values, source, refusedMaze: error } = state;
  const isTyping = Boolean(drafts.of(state).draft);
  const given = error || isTyping ? undefined : source?.given;
  // The start and goal fields hold attribute values, so their labels say so if the screen numbers cells differently.
  const countsOtherwise = t.numbering.isXY || t.numbering.first > 0;
  const field = (name: 'wallSymbols' | 'startSymbols' | 'goalSymbols' | 'start' | 'goal') =>
    input({
      name: attributeOf(name),
      label: t(countsOtherwise && (name === 'start' || name === 'goal') ? `${name}InCode` : name),
      value: values[name] ?? '',
      onChange: (value) => dispatch(changeText({ [name]: value })),
    });
  // Only a rectangle of squares is read from symbols. A draft or a refused text may turn out to be one.
  const mayHaveSymbols = isTyping || error?.key !== undefined || source?.recordings.maze.isRectangle !== false;
  const symbolFields = html`${field('startSymbols')}${field('goalSymbols')}${field('wallSymbols')}
  ${select({
    name: 'costs',
    label: t('numbersAre'),
    value: String(values.costs),
    choices: [
      ['undefined', t('numbersAuto')],
      ['true', t('numbersCosts')],
      ['false', t('numbersWalls')],
    ],
    onChange: (costs) => dispatch(changeText({ costs: costs === 'undefined' ? undefined : costs })),
  })}`;
  const choose = () => chooseFile((file) => importer.open(t, file));
  return panelBody(
    'maze-text',
    t('edit'),
    html` <p part="reading" role="status">${source?.given && !error ? readingLine(t, source.given) : ''}</p>
      ${textBox(view, button({ name: 'open', label: t('open'), onClick: choose }))}
      ${isTyping ? nothing : panelKey(view)}
      ${given?.swap ? html`<div class="row">${swapButton(view, { wallSymbols: given.swap }, 'swap')}</div>` : nothing}
      ${setAsideLines(t, given?.setAside)}
      <div class="fields">${field('start')}${field('goal')}${mayHaveSymbols ? symbolFields : nothing}</div>
      ${outlinePanel(view)}`,
  );
}

/** More characters than this make a text box slow. */
const MAX_SHOWN_LENGTH = 100_000;

/** `openButton` is placed in the row of the Apply button. */
function textBox({ state, t, dispatch }: View, openButton: unknown) {
  const { requestedText = '', refusedMaze } = state;
  const { draft, former } = drafts.of(state);
  const text = draft?.text ?? (requestedText.length > MAX_SHOWN_LENGTH ? '' : requestedText);
  const error = draft ? draft.error : refusedMaze?.key ? refusedMaze.error : undefined;
  const message = error ? t('error', { code: error.code, message: error.description }) : draft ? t('notApplied') : '';
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return;
    consumeEvent(event);
    dispatch(applyDraft);
  };
  const onPaste = (event: ClipboardEvent) => {
    const pasted = event.clipboardData?.getData('text/plain');
    if (draft || !pasted || !isAnotherMaze(state, pasted)) return;
    consumeEvent(event);
    dispatch(loadPasted(pasted));
  };
  return html`<label class="field">
      <span>${t('pasteHere')}</span>
      <textarea
        part="field text-field"
        rows="4"
        wrap="off"
        spellcheck="false"
        aria-describedby="text-message"
        aria-invalid=${error ? 'true' : nothing}
        .value=${live(text.replace(/\r\n?/g, '\n'))}
        @input=${({ target }: Event) => dispatch(setDraft((target as HTMLTextAreaElement).value))}
        @keydown=${onKeyDown}
        @paste=${onPaste}
      ></textarea>
    </label>
    <div class="row">
      ${button({
        name: 'apply',
        look: draft && 'primary',
        label: t('apply'),
        isDisabled: !draft?.text.trim(),
        onClick: () => dispatch(applyDraft),
      })}
      ${draft ? button({ name: 'discard', label: t('discard'), onClick: () => dispatch(discardDraft) }) : nothing}
      ${openButton}
      ${former && !draft ? button({ name: 'restore', label: t('restoreTyped'), onClick: () => dispatch(restoreDraft) }) : nothing}
    </div>
    <p id="text-message" part="text-message" class=${error ? 'field-error' : 'note'}>${message}</p>`;
}
