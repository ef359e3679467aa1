import { html, nothing } from 'lit';
import { parseMaze, type Reading } from '../../core/formats/parse.js';
import { solveMaze } from '../../core/solve.js';
import type { Context } from '../context.js';
import { READ_SETTINGS, subset } from '../state/options.js';
import { attributeOf } from '../state/settings.js';
import { placeName, series, sizeName } from '../text/words.js';
import { button } from './button.js';
import { input, select, sheet } from './fields.js';

/** More than this makes a text box slow. */
const LONGEST_SHOWN = 100_000;
const MOST_CELLS_CHECKED = 100_000;
const swapsThatHelp = new WeakMap<Reading, boolean>();

const swapButton = ({ editor, t }: Context, wallSymbols: string, name: string) =>
  button({ name, label: t('swap'), onClick: () => editor.change({ wallSymbols }) });

/** For a grid of 0 and 1 that has a path only when they are swapped. */
export function swapHint(context: Context) {
  const { source, values } = context.session;
  const { given } = source;
  if (!given?.isBinary || !given.swap || given.maze.cellCount > MOST_CELLS_CHECKED || source.error) return nothing;
  if (!swapsThatHelp.has(given)) {
    swapsThatHelp.set(given, false);
    try {
      const swapped = () => parseMaze(given.text, { ...subset(values, READ_SETTINGS), wallSymbols: given.swap });
      swapsThatHelp.set(given, !solveMaze(given.maze).path && solveMaze(swapped()).path !== null);
    } catch {
      // Swapped, an end is on a wall: that is no help.
    }
  }
  if (!swapsThatHelp.get(given)) return nothing;
  return html`<p class="hint row" part="hint">
    ${context.t('swapHint', { wall: given.swap })} ${swapButton(context, given.swap, 'swap-hint')}
  </p>`;
}

function readingLine({ t }: Context, { maze, notation, wall, start, goal }: Reading): string {
  const clauses = [
    t(notation === 'tiles' ? 'readTiles' : notation === 'costs' ? 'readCosts' : 'readWalls', {
      size: sizeName(maze),
    }),
    ...(wall ? [t('readWall', { symbol: wall.trim() || t('space') })] : []),
    t('readStart', { symbol: start || placeName(t, maze, maze.start) }),
    t('readGoal', { symbol: goal || placeName(t, maze, maze.goals[0]), count: maze.goals.length }),
  ];
  return series(t, clauses);
}

export function mazeTextPanel(context: Context) {
  const { session, editor, intake, t } = context;
  const { values, source } = session;
  const { given, text = '', error } = source;
  const field = (name: 'wallSymbols' | 'start' | 'goal') =>
    input({
      name: attributeOf(name),
      label: t(name),
      value: values[name] ?? '',
      onChange: (value) => editor.change({ [name]: value }),
    });
  const choose = () => {
    const picker = Object.assign(document.createElement('input'), { type: 'file' });
    picker.onchange = () => intake.open(picker.files?.[0]);
    picker.click();
  };
  const onChange = ({ target }: Event) => {
    const { value } = target as HTMLTextAreaElement;
    if (value.trim()) editor.change({ text: value, ...(!given && !error && { start: undefined, goal: undefined }) });
  };
  return sheet(
    'maze-text',
    t('edit'),
    html` <p part="reading" role="status">${given && !error ? readingLine(context, given) : ''}</p>
      <label class="field">
        <span>${t('pasteHere')}</span>
        <textarea
          part="field text-field"
          rows="4"
          wrap="off"
          spellcheck="false"
          .value=${text.length > LONGEST_SHOWN ? '' : text}
          @change=${onChange}
        ></textarea>
      </label>
      <div class="row">
        ${button({ name: 'open', label: t('open'), onClick: choose })}
        ${given?.swap && !error ? swapButton(context, given.swap, 'swap') : nothing}
      </div>
      <div class="fields">
        ${field('start')}${field('goal')}${field('wallSymbols')}
        ${select({
          name: 'costs',
          label: t('numbersAre'),
          value: String(values.costs),
          choices: [
            ['undefined', t('numbersAuto')],
            ['true', t('numbersCosts')],
            ['false', t('numbersWalls')],
          ],
          onChange: (costs) => editor.change({ costs: costs === 'undefined' ? undefined : costs }),
        })}
      </div>`,
  );
}
