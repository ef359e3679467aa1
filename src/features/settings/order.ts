// The field for the order of directions. It shows and takes the letters of the reader's language, as the call stack
// does, while the setting keeps the English ones.
import { EIGHT_SIDES } from '../../core/diagonals/grid.js';
import { MazeError, resultOrError } from '../../core/errors.js';
import { DOWN, UP } from '../../core/maze/sides.js';
import { badOption, readOrder, USUAL_ORDER } from '../../core/options.js';
import { directionOf, shortName } from '../../core/shapes/compass.js';
import { SHAPES } from '../../core/shapes/index.js';
import { lacksCompass, orderNamesOf } from '../../core/shapes/orders.js';
import { type Field, input } from '../../element/panels/fields.js';
import { notify } from '../../element/session/commands.js';
import type { View } from '../../element/view.js';
import { optionMessage } from '../../lang/en/options.js';
import { letterOf } from '../algorithms/side-letters.js';
import { currentMazeKind } from './shape.js';

/** Each direction's name in the setting, and its letter on screen. */
type Letters = Map<string, string>;

function withEnglishNames(typed: string, letters: Letters): string {
  const names = new Map([...letters].map(([name, letter]) => [letter.toUpperCase(), name]));
  const nameOf = (letter: string) => names.get(letter) ?? (letters.has(letter) ? letter : undefined);
  return typed.toUpperCase().replace(/[^\s,/]+/g, (word) => {
    const spelled = [...word].map(nameOf);
    // Any other word, such as NORTH, stays as it is.
    return nameOf(word) ?? (spelled.every(Boolean) ? spelled.join('') : word);
  });
}

export function orderField({ state, t, dispatch }: View, field: Field) {
  const { shape, diagonals } = currentMazeKind(state);
  const grid = diagonals && shape === 'square' ? { sides: EIGHT_SIDES } : SHAPES[shape];
  const names = orderNamesOf(grid);
  const letters: Letters = new Map([...grid.sides, UP, DOWN].map((side) => [directionOf(side), letterOf(t, side)]));
  const withLetters = (order: string) =>
    order.replace(order.includes(' ') ? /\S+/g : /./g, (name) => letters.get(shortName(name)) || name);
  // The usual order is spelled out in the maze's own directions, so that there is something to rearrange.
  const usual = names.join('') === USUAL_ORDER ? USUAL_ORDER : names.join(' ');

  function isAllowed(order: string): boolean {
    if (!order.includes(' ')) return !lacksCompass(grid);
    return String(order.split(' ').map(shortName).sort()) === String([...names].sort());
  }
  function onChange(typed: string) {
    if (!typed.trim()) return field.onChange('');
    const order = resultOrError(() => readOrder(withEnglishNames(typed, letters), 'order'));
    if (!(order instanceof MazeError) && isAllowed(order)) return field.onChange(order);
    const directions = withLetters(names.join(' '));
    dispatch(notify(badOption('order', optionMessage('takesDirections', { directions }), typed)));
  }
  return input({ ...field, value: withLetters(field.value === USUAL_ORDER ? usual : field.value), onChange });
}
