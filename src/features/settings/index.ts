/**
 * A form with a field for every setting that declares one.
 *
 * @csspart settings - The settings.
 */
import { html, nothing } from 'lit';
import { input, select, panelBody } from '../../element/panels/fields.js';
import { generate, history, undoButtons } from '../../element/undo/history.js';
import { withSearchFitted } from '../../element/undo/fit-search.js';
import { resize } from '../shapes/reshape.js';
import { button } from '../../element/panels/button.js';
import { Command, pickNewMaze, focusOn } from '../../element/session/commands.js';
import { hasPanel, isGiven } from '../../element/session/queries.js';
import type { View } from '../../element/view.js';
import { declaredFields } from './fields.js';
import { hasNoChoice } from './shape.js';
import { styles } from './styles.js';
import type { Feature } from '../../element/feature.js';
import { panelStrings } from '../../lang/en/panels.js';
import { feature as algorithms } from '../algorithms/index.js';
import { feature as shapes } from '../shapes/index.js';

const SIZES = [10, 15, 20, 30, 40] as const;

const newMaze = withSearchFitted(new Command('prepared', () => [generate({}), pickNewMaze]));

function sizeAndSeed({ state, t, dispatch }: View) {
  const { values, source } = state;
  const preset = SIZES.find((size) => size === values.rows && size === values.cols);
  const presets = html`<div class="wide">
    ${select({
      name: 'size',
      label: t('size'),
      value: String(preset ?? ''),
      choices: [...SIZES.map((size): [string, string] => [String(size), t(`size${size}`)]), ['', t('sizeCustom')]],
      onChange: (size) => dispatch(size ? resize({ rows: size, cols: size }) : focusOn('[part~=rows-field]')),
    })}
  </div>`;
  return html`${hasNoChoice(state, 'cols') ? nothing : presets}
  ${input({
    name: 'seed',
    label: t('seed'),
    value: values.seed ?? source?.classSeed ?? source?.seed ?? '',
    onChange: (seed) => dispatch(withSearchFitted(generate({ seed }))),
  })}`;
}

function settingsPanel(view: View) {
  const { state, t, dispatch } = view;
  return panelBody(
    'settings',
    t('settings'),
    html`<div class="fields">
      ${isGiven(state) ? html`<p class="wide note">${t('replacesGiven')}</p>` : sizeAndSeed(view)}
      <div class="row ${isGiven(state) ? 'wide' : ''}">
        ${button({ name: 'new-maze', label: t('newMaze'), onClick: () => dispatch(newMaze) })}
        ${hasPanel(state, 'edit') || !history.of(state).past.length ? nothing : undoButtons(view)[0]}
      </div>
      ${declaredFields(view)}
    </div>`,
  );
}

export const feature: Feature<'settings'> = {
  name: 'settings',
  requires: [algorithms, shapes],
  panel: { role: 'form' },
  strings: panelStrings,
  styles: [styles],
  mount: () => ({ tabs: (view) => [{ id: 'settings', title: view.t('settings'), body: () => settingsPanel(view) }] }),
};
