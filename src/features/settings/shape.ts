// The fields whose appearance or use depends on the shape of the cells.
import { html } from 'lit';
import { findIn, type MazeKind, suits } from '../../core/algorithm.js';
import type { ShapeName } from '../../core/maze/maze.js';
import { readDiagonals } from '../../core/runs/search-run.js';
import { SHAPES } from '../../core/shapes/index.js';
import { type Field, select } from '../../element/panels/fields.js';
import { mazeKindOf, hasRings, reshape } from '../shapes/reshape.js';
import { setByControl } from '../../element/session/commands.js';
import type { State } from '../../element/session/state.js';
import type { SettingName } from '../../element/settings/table.js';
import { capitalized } from '../../lang/phrase.js';
import type { View } from '../../element/view.js';

/** The kind of the maze on screen, or of the requested maze if that could not be made. */
export function currentMazeKind({ source, refusedMaze, values }: State, diagonals = values.diagonals): MazeKind {
  const { shape, levels, isRectangle } = source && !refusedMaze ? source.recordings.maze : mazeKindOf(values);
  return { shape, levels, isRectangle, diagonals: diagonals === 'none' ? undefined : diagonals };
}

/** Whether the kind of maze or of move leaves nothing to choose for a setting. False if its value conflicts with them. */
export function hasNoChoice(state: State, name: SettingName): boolean {
  const { values } = state;
  const kind = currentMazeKind(state);
  if (name === 'diagonals') return !kind.diagonals && (kind.shape !== 'square' || kind.levels > 1);
  const { shape, mask, levels } = values;
  if (name === 'rows') return Boolean(mask);
  if (name === 'cols') return Boolean(mask) || hasRings(shape);
  if (name === 'mask') return !mask && hasRings(shape);
  return name === 'levels' && levels === 1 && (!mazeKindOf(values).isRectangle || Boolean(kind.diagonals));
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

/** A solver or an order that cannot be used with the new moves is reset to its default. */
export function diagonalsField({ state, t, dispatch }: View, field: Field) {
  const { solver, order } = state.values;
  const chosen = findIn(state.catalog.solvers, solver);
  return select({
    ...field,
    choices: (['none', 'safe', 'any'] as const).map((rule) => [rule, t(`diagonals${capitalized(rule)}`)]),
    onChange(value) {
      const diagonals = readDiagonals(value, 'diagonals');
      const isUnsuited = chosen && !suits(chosen, currentMazeKind(state, diagonals));
      const hasCorners = diagonals === 'none' && order.includes(' ') && currentMazeKind(state).shape === 'square';
      dispatch(
        setByControl({ diagonals, ...(isUnsuited && { solver: undefined }), ...(hasCorners && { order: undefined }) }),
      );
    },
  });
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
