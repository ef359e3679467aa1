import { html, nothing } from 'lit';
import type { Reading } from '../../core/formats/parse.js';
import { drafts } from '../../element/undo/unsaved.js';
import { input, select, sheet } from '../../element/panels/fields.js';
import { reread, swapButton } from '../../element/undo/history.js';
import { chooseRole, givenKey } from '../given-maze/symbol-key/given.js';
import { keyPreview } from '../given-maze/symbol-key/preview.js';
import { setAsideLines } from '../given-maze/symbol-key/set-aside.js';
import { keyTable } from '../given-maze/symbol-key/table.js';
import { button } from '../../element/panels/button.js';
import { attributeOf } from '../../element/settings/setting.js';
import type { Translate } from '../../element/text/translator.js';
import { placeName, series, sizeName } from '../../element/text/words.js';
import type { View } from '../../element/view.js';
import { chooseFile, type Intake } from './intake.js';
import { outlinePanel } from './outline.js';
import { textBox } from './text-box.js';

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

/** The key, unless the element is asking for it above the maze. */
function panelKey({ state, t, dispatch }: View) {
  const given = givenKey(state);
  if (given?.place !== 'panel') return nothing;
  const { key, roles, offersCosts } = given;
  return html`<div class="panel-key" role="group" aria-label=${t('keyTitle')}>
    <p class="note">${t('keyTitle')}</p>
    ${keyTable(t, {
      name: 'panel',
      key,
      roles,
      offersCosts,
      onChoose: (symbol, role) => dispatch(chooseRole(state.offeredText!, symbol, role)),
    })}
    ${state.refusedMaze ? keyPreview(t, key, roles) : nothing}
  </div>`;
}

export function mazeTextPanel(view: View, intake: Intake) {
  const { state, t, dispatch } = view;
  const { values, source, refusedMaze: error } = state;
  const isTyping = Boolean(drafts.of(state).draft);
  const given = error || isTyping ? undefined : source?.given;
  // These two fields hold attributes, so they say so where the reader counts otherwise.
  const countsOtherwise = t.numbering.isXY || t.numbering.first > 0;
  const field = (name: 'wallSymbols' | 'startSymbols' | 'goalSymbols' | 'start' | 'goal') =>
    input({
      name: attributeOf(name),
      label: t(countsOtherwise && (name === 'start' || name === 'goal') ? `${name}InCode` : name),
      value: values[name] ?? '',
      onChange: (value) => dispatch(reread({ [name]: value })),
    });
  // Symbols are read only in a rectangle of squares, which a text that is not yet the maze may turn out to be.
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
    onChange: (costs) => dispatch(reread({ costs: costs === 'undefined' ? undefined : costs })),
  })}`;
  const choose = () => chooseFile((file) => intake.open(file));
  return sheet(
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
