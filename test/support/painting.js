// Paints a run with a palette in which each role has a colour of its own, and says which roles each cell was given.
import assert from 'node:assert/strict';
import { bit, NO_SIDE } from '../../src/core/maze/sides.ts';
import { CellPainter } from '../../src/view/cell-painter.ts';
import { WHOLE } from '../../src/view/geometry.ts';
import { AS_IN_CODE } from '../../src/view/numbering.ts';
import { channels, COLOR_NAMES, toColor } from '../../src/view/palette.ts';
import { Scene } from '../../src/view/scene.ts';
import { layoutOf } from '../../src/view/shapes/cell-geometry.ts';
import { sessionWith } from './session.js';

/** The floor is black and no two roles share a hue, so a tint of a role is that role's colour, only darker. */
const HUES = {
  frontier: [0, 240, 240],
  carved: [0, 0, 240],
  trying: [0, 240, 0],
  backtrack: [240, 0, 0],
  'dead-end': [240, 0, 240],
  path: [240, 240, 0],
  uncarved: [240, 120, 0],
  trap: [120, 0, 240],
};
const palette = Object.fromEntries(
  COLOR_NAMES.map((name) => [name, toColor(HUES[name] ?? (name === 'floor' ? [0, 0, 0] : [200, 200, 200]))]),
);
const lettering = { start: 'S', goal: 'T', floor: String, numbering: AS_IN_CODE };

/** Undefined for a grey, and 'other' for any other colour that is no tint of a role. */
export function roleOf(color) {
  const rgb = channels(color);
  const most = Math.max(...rgb);
  if (most - Math.min(...rgb) < 3) return undefined;
  const isTint = (hue) => hue.every((channel, at) => Math.abs((channel * most) / 240 - rgb[at]) < 1.5);
  return Object.keys(HUES).find((role) => isTint(HUES[role])) ?? 'other';
}

/**
 * For each cell: the `roles` of its own shapes, the role on top in its `centre`, the roles of the `bars` along its walls,
 * and its `background` colour. A ribbon that only leads on to a neighbour belongs to that neighbour.
 */
export function paintingOf(playhead, options = {}) {
  const scene = new Scene(playhead, { labels: 'none', ...options });
  const layout = layoutOf(scene.grid, { width: 600, height: 600, ratio: 1 }, WHOLE, false);
  let painted;
  function draw(shape, ...values) {
    const color = values.find((value) => typeof value === 'string' && value.startsWith('#'));
    const role = color && roleOf(color);
    if (shape === 'background') painted.background = color;
    if (!role || shape === 'text' || (shape === 'arms' && values[0] && !(values[0] & bit(NO_SIDE)))) return;
    if (shape === 'bar') return painted.bars.push(role);
    painted.roles.add(role);
    painted.centre = role;
  }
  const shapes = new Proxy({}, { get: (own, name) => own[name] ?? draw.bind(null, name) });
  const painter = new CellPainter(undefined, { scene, layout, palette, lettering }, shapes);
  return Array.from({ length: scene.grid.cellCount }, (_, cell) => {
    painted = { roles: new Set(), centre: undefined, bars: [] };
    painter.paint(cell);
    return painted;
  });
}

/** The state of a session at the first step of its run. */
export function stateAtStart(settings) {
  const driver = sessionWith({ ...settings, step: 0 });
  driver.finishWork();
  assert.deepEqual(driver.messages, []);
  return driver.state;
}

/** The settings that a solver needs before it will run. */
export const needsOf = (solver) => (solver === 'jps' ? { diagonals: 'safe' } : {});
