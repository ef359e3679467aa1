// The fields whose look or whose use depends on the shape of the cells.
import { html } from 'lit';
import type { Ground } from '../../core/algorithm.js';
import type { ShapeName } from '../../core/maze/maze.js';
import { USUAL_ORDER } from '../../core/options.js';
import { SHAPES } from '../../core/shapes/index.js';
import { orderNamesOf } from '../../core/shapes/orders.js';
import { type Field, select } from '../../element/kit/fields.js';
import { groundOf, hasRings, reshape } from '../../element/kit/reshape.js';
import type { State } from '../../element/session/state.js';
import type { SettingName } from '../../element/settings/values.js';
import { capitalized } from '../../element/text/strings/phrase.js';
import type { View } from '../../element/view.js';

/** The maze that is asked for, even while it cannot be made. */
export const groundIn = ({ source, refusedMaze, values }: State): Ground =>
  source && !refusedMaze ? source.recordings.maze : groundOf(values);

/** Whether the shape or the outline leaves a setting nothing to decide. One that is at odds with them stays within reach. */
export function isSettled({ values }: State, name: SettingName): boolean {
  const { shape, mask, levels } = values;
  if (name === 'rows') return Boolean(mask);
  if (name === 'cols') return Boolean(mask) || hasRings(shape);
  if (name === 'mask') return !mask && hasRings(shape);
  return name === 'levels' && levels === 1 && !groundOf(values).isRectangle;
}

/** The usual order is spelled out in the maze's own directions, so that there is something to rearrange. */
export function orderText(state: State): string {
  const { order } = state.values;
  const names = orderNamesOf(SHAPES[groundIn(state).shape]);
  return order === USUAL_ORDER && names.join('') !== order ? names.join(' ') : order;
}

export function shapeField({ state, t, dispatch }: View, field: Field) {
  const shapes = Object.keys(SHAPES) as ShapeName[];
  return html`<div class="wide">
    ${select({
      ...field,
      choices: shapes.map((shape) => [shape, t(`shape${capitalized(shape)}`)]),
      onChange: (shape) => dispatch(reshape(shape as ShapeName, state.values.mask)),
    })}
  </div>`;
}

export const maskField = ({ state, dispatch }: View, { label, value }: Field) =>
  html`<label class="field wide">
    <span>${label}</span>
    <textarea
      part="field mask-field"
      rows=${value ? 6 : 3}
      wrap="off"
      spellcheck="false"
      placeholder=${'.###.\n##.##\n#...#'}
      .value=${value}
      @change=${({ target }: Event) => dispatch(reshape(state.values.shape, (target as HTMLTextAreaElement).value))}
    ></textarea>
  </label>`;
