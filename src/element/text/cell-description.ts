import type { Cell } from '../../core/maze/maze.js';
import type { Labels } from '../../view/labels.js';
import { CellState } from '../../view/cell-styles.js';
import type { Scene } from '../../view/scene.js';
import type { StringKey, Translate } from './translator.js';
import { listed, placeName, sideName, series } from './words.js';

const STATES: Partial<Record<CellState, StringKey>> = {
  [CellState.Solid]: 'stateWall',
  [CellState.Uncarved]: 'stateUncarved',
  [CellState.Finished]: 'legendCarved',
  [CellState.Carved]: 'legendCarved',
  [CellState.RandomWalk]: 'legendRandomWalk',
  [CellState.Queued]: 'legendFrontier',
  [CellState.Explored]: 'legendTried',
  [CellState.Filled]: 'legendDeadEnd',
  [CellState.DeadEnd]: 'legendDeadEnd',
  [CellState.Walked]: 'legendWalked',
  [CellState.Trying]: 'legendTrying',
  [CellState.Path]: 'legendPath',
};

const NUMBERS: Partial<Record<Labels, StringKey>> = { estimate: 'stateEstimate', total: 'stateTotal' };

/** What the cell cursor says: where it is, which sides are open, and what state the cell is in. */
export function describeCell(t: Translate, scene: Scene, cell: Cell): string {
  const { grid } = scene;
  const open = grid.sides.filter((side) => grid.isOpen(cell, side)).map((side) => sideName(t, side));
  const untouched = scene.playhead.trace.run.algorithm.unmarks ? 'stateUnmarked' : 'stateUnvisited';
  const label = scene.label(cell);
  const states = [
    cell === grid.start && t('legendStart'),
    grid.isGoal(cell) && t('legendGoal'),
    t(scene.route?.sides(cell) ? 'legendPath' : (STATES[scene.state(cell)] ?? untouched)),
    label !== undefined && t(NUMBERS[scene.options.labels] ?? 'stateNumber', { label }),
    cell === scene.head && t('stateCurrent'),
    grid.cost(cell) !== 1 && t('stateCost', { cost: grid.cost(cell) }),
  ];
  return t('cellSpoken', {
    cell: placeName(t, grid, cell),
    sides: open.length > 0 ? t('sidesOpen', { directions: listed(t, open) }) : t('sidesClosed'),
    state: series(
      t,
      states.filter((state) => state !== false),
    ),
  });
}
