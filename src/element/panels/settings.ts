import { html, nothing } from 'lit';
import type { Algorithm } from '../../core/algorithm.js';
import { generators } from '../../core/generators/index.js';
import { MAX_CELLS, MAX_CHANGES } from '../../core/limits.js';
import { solvers } from '../../core/solvers/index.js';
import type { Context } from '../context.js';
import { SOLVE_SETTINGS } from '../state/options.js';
import { attributeOf, type Changes, type SettingName } from '../state/settings.js';
import type { StringKey } from '../text/strings.js';
import { titleOf } from '../text/words.js';
import { button } from './button.js';
import { input, select, sheet } from './fields.js';
import { undoButtons } from './tools.js';

const SIZES = [10, 15, 20, 30, 40] as const;

export function settingsPanel(context: Context) {
  const { session, editor, t } = context;
  const { values, source } = session;
  // What was chosen for one size may not fit the next.
  const resize = (size: Changes) =>
    editor.generate({ ...size, start: undefined, goal: undefined, wallCount: undefined });
  const field = (name: SettingName & StringKey) => ({
    name: attributeOf(name),
    label: t(name),
    value: String(name === 'seed' ? (source.isGiven ? '' : source.seed) : (values[name] ?? '')),
    onChange(value: string) {
      if (SOLVE_SETTINGS.some((setting) => setting === name))
        session.write({ [name]: value, ...(name === 'solver' && { compare: undefined }) });
      else if (['rows', 'cols', 'levels'].includes(name)) resize({ [name]: value });
      else editor.generate({ [name]: value });
    },
  });
  const algorithms = (name: 'generator' | 'solver', table: Map<string, Algorithm>) =>
    select({
      ...field(name),
      choices: [...table].map(([key, algorithm]) => [key, titleOf(t, { name: key, algorithm })]),
    });
  const preset = SIZES.find((size) => size === values.rows && size === values.cols && !source.isGiven);
  const newMaze = () => {
    editor.generate({});
    session.pickNewMaze();
  };

  return sheet(
    'settings',
    t('settings'),
    html`<div class="fields">
      ${source.isGiven ? html`<p class="wide note">${t('replacesGiven')}</p>` : nothing}
      <div class="wide">
        ${select({
          name: 'size',
          label: t('size'),
          value: String(preset ?? ''),
          choices: [...SIZES.map((size): [string, string] => [String(size), t(`size${size}`)]), ['', t('sizeCustom')]],
          onChange: (size) =>
            size ? resize({ rows: size, cols: size }) : context.keys.focusSoon('[part~=rows-field]'),
        })}
      </div>
      ${input(field('seed'))}
      <div class="row">
        ${button({ name: 'new-maze', label: t('newMaze'), onClick: newMaze })}
        ${session.settings.lists('panels', 'edit') || !editor.past.length ? nothing : undoButtons(context)[0]}
      </div>
      ${(['rows', 'cols'] as const).map((name) => input(field(name), [1, MAX_CELLS, 1]))}
      ${algorithms('generator', generators)} ${algorithms('solver', solvers)}
      ${select({
        ...field('buildFrom'),
        choices: [
          ['corner', t('fromCorner')],
          ['random', t('fromRandom')],
        ],
      })}
      ${input(field('order'))} ${(['loops', 'traps'] as const).map((name) => input(field(name), [0, 1, 0.05]))}
      ${input(field('changes'), [0, MAX_CHANGES, 1])} ${input(field('levels'), [1, MAX_CELLS, 1])}
      ${generators.get(values.generator)?.leavesLoops ? input(field('wallCount'), [0, MAX_CELLS, 1]) : nothing}
      ${
        values.levels > 1
          ? select({
              ...field('view'),
              choices: [
                ['floors', t('viewFloors')],
                ['stacked', t('viewStacked')],
              ],
              onChange: (view) => session.write({ view }),
            })
          : nothing
      }
    </div>`,
  );
}
